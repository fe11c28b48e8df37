import { expect, test } from 'vitest';
import { MUSIC_SECONDS, musicBars } from '../renderer/audio/music';
import { SOUNDS } from '../renderer/audio/sounds';
import { addNote, renderNotes, SAMPLE_RATE } from '../renderer/audio/synth';

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test('a note has its pitch', () => {
  const samples = renderNotes([{ at: 0, length: 1, pitch: 69, volume: 1 }]);
  expect(samples.filter((sample, index) => sample > 0 && samples[index - 1] < 0).length).toBeCloseTo(440, -1);
});

test.each(Object.entries(SOUNDS))('%s is audible, does not clip, and ends in silence', (_name, notes) => {
  const samples = renderNotes(notes);
  expect([peak(samples) > 0.05, peak(samples) < 1, peak(samples.slice(-3)) < 0.001]).toEqual([true, true, true]);
});

test('the music sounds in every second, does not clip, and loops without a click', () => {
  const samples = new Float32Array(Math.round(MUSIC_SECONDS * SAMPLE_RATE));
  for (const note of musicBars().flat()) addNote(samples, note);
  for (let at = 0; at < samples.length - SAMPLE_RATE; at += SAMPLE_RATE)
    expect(peak(samples.subarray(at, at + SAMPLE_RATE))).toBeGreaterThan(0.05);
  expect(peak(samples)).toBeLessThan(1);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.05);
});
