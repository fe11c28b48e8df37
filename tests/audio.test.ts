import { describe, expect, test } from 'vitest';
import { INSTRUMENTS } from '../renderer/audio/instruments';
import { secondsOf, stepsIn, strokesAt } from '../renderer/audio/music';
import { SOUNDS, soundsOf } from '../renderer/audio/sounds';
import { renderNotes, SAMPLE_RATE } from '../renderer/audio/synth';
import { CHORDS, TUNES } from '../renderer/audio/tunes';
import { createPosition } from '../shared/engine/position';
import { modern } from '../shared/rules/modern';

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const energy = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);

/** What a small speaker leaves: a second-order high-pass at 300 Hz. */
function onLaptop(samples) {
  const step = 2 * Math.sin((Math.PI * 300) / SAMPLE_RATE);
  let [low, band] = [0, 0];
  return samples.map((sample) => {
    low += step * band;
    const high = sample - low - Math.SQRT2 * band;
    band += step * high;
    return high;
  });
}

test('a note has its pitch', () => {
  const samples = renderNotes([{ at: 0, length: 1, pitch: 69, volume: 1 }]);
  expect(samples.filter((sample, index) => sample > 0 && samples[index - 1] < 0).length).toBeCloseTo(440, -1);
});

test.each(Object.entries(SOUNDS))('%s is audible on a laptop, does not clip, and ends in silence', (_name, notes) => {
  const samples = renderNotes(notes);
  expect([peak(samples) > 0.05, peak(samples) < 1, peak(samples.slice(-3)) < 0.001]).toEqual([true, true, true]);
  expect(energy(onLaptop(samples)) / energy(samples)).toBeGreaterThan(0.4);
});

test('each kind of clear has its own sound, a combo climbs, and a new level is heard', () => {
  const position = { ...createPosition(modern, 1), levelsUp: true, lines: 8 };
  const heard = (lock, lines = 8) =>
    soundsOf({ type: 'locked', spin: 'none', combo: 0, ...lock }, { ...position, lines });
  const clears = [0, 1, 2, 3, 4]
    .map((lines) => ({ lines }))
    .concat({ lines: 2, spin: 'full' }, { lines: 4, perfect: true });
  expect(clears.map((lock) => heard(lock).join())).toEqual([
    'lock',
    'single',
    'double',
    'triple',
    'quad',
    'spinClear',
    'perfect',
  ]);
  expect([1, 2, 30].map((combo) => heard({ lines: 1, combo })[1])).toEqual([
    ['combo', 0],
    ['combo', 2],
    ['combo', 16],
  ]);
  expect(heard({ lines: 2 }, 11)).toEqual([['double'], ['levelUp']]);
});

test('there are three tunes', () => {
  expect(new Set(TUNES.map(({ strains }) => strains.join())).size).toBe(3);
});

describe.each(TUNES.map((tune, index) => [index + 1, tune]))('tune %i', (_number, tune) => {
  const steps = [...Array(stepsIn(tune)).keys()];
  const seconds = (inDanger) => steps.reduce((sum, step) => sum + secondsOf(tune, step, inDanger), 0);
  const strokes = (inDanger, some = steps) => some.flatMap((step) => strokesAt(tune, step, inDanger));

  test('is written in whole bars', () => {
    for (const strain of tune.strains) expect(strain).toHaveLength(8);
    for (const bar of tune.strains.flat())
      expect(bar).toMatch(new RegExp(`^(${Object.keys(CHORDS).join('|')})( (\\d\\d|\\.)){8}$`));
    for (const pattern of Object.values(tune.patterns)) expect(pattern).toMatch(/^[0-3x.]{16}$/);
  });

  test('lasts two minutes, in sections that differ, with drums and both sides', () => {
    expect(seconds(false)).toBeGreaterThanOrEqual(120);
    const sections = tune.form.map((_, index) =>
      JSON.stringify(strokes(false, steps.slice(128 * index, 128 * (index + 1)))),
    );
    expect(new Set(sections).size).toBeGreaterThanOrEqual(5);
    const band = [...new Set(strokes(false).map(({ instrument }) => instrument))];
    expect(band).toEqual(expect.arrayContaining(['kick', 'snare', 'hat', 'bass']));
    const pans = band.map((name) => INSTRUMENTS[name].pan);
    expect([Math.min(...pans) < -0.5, Math.max(...pans) > 0.5]).toEqual([true, true]);
  });

  test('is faster and busier in danger', () => {
    expect(seconds(true)).toBeLessThan(0.9 * seconds(false));
    expect(strokes(true).length).toBeGreaterThan(1.4 * strokes(false).length);
  });
});

/** The MIDI note, from 48 up, that has the most energy in a sound that is raised by some semitones. */
function noteHeard(notes, semitones) {
  const samples = renderNotes(notes);
  const energyAt = (pitch) => {
    const step = (2 * Math.PI * 440 * 2 ** ((pitch - semitones - 69) / 12)) / SAMPLE_RATE;
    return Math.hypot(
      ...[Math.sin, Math.cos].map((wave) => samples.reduce((sum, sample, at) => sum + sample * wave(step * at), 0)),
    );
  };
  const energies = Array.from({ length: 70 }, (_, above) => energyAt(48 + above));
  return 48 + energies.indexOf(Math.max(...energies));
}

describe.each(TUNES.map((tune, index) => [index + 1, tune]))('beside tune %i', (_number, tune) => {
  const melody = tune.strains.flat().flatMap((bar) => bar.split(' ').slice(1).map(Number).filter(Boolean));
  const scale = new Set(melody.map((pitch) => pitch % 12));
  const heard = (event, piece) =>
    soundsOf(event, { ...createPosition(modern, 1), piece }).map(([sound, semitones = 0]) =>
      noteHeard(SOUNDS[sound], semitones + tune.key),
    );
  const locked = (more) => ({ type: 'locked', lines: 1, spin: 'none', combo: 0, ...more });

  test('moves, turns, locks and clears sound notes of its melody', () => {
    const notes = [
      ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((x) => heard({ type: 'shifted' }, { x })),
      ...[0, 1, 2, 3].flatMap((rotation) => heard({ type: 'turned', spin: 'none' }, { rotation })),
      ...[0, 1, 2, 3, 4].flatMap((lines) => heard(locked({ lines }))),
      ...[{ spin: 'full' }, { perfect: true }].flatMap((more) => heard(locked(more))),
    ];
    expect([scale.size <= 8, notes.filter((pitch) => !scale.has(pitch % 12))]).toEqual([true, []]);
  });

  test('a combo climbs its scale', () => {
    const notes = [1, 2, 3, 4, 5, 6, 7, 8].map((combo) => heard(locked({ combo }))[1]);
    expect(notes.filter((pitch, step) => !scale.has(pitch % 12) || pitch <= notes[step - 1])).toEqual([]);
  });

  test('each second level adds a layer', () => {
    const strokesOn = (level) =>
      [...Array(stepsIn(tune)).keys()].flatMap((step) => strokesAt(tune, step, false, level));
    const counts = [1, 2, 3, 5, 7, 9, 11, 13].map(
      (level) => strokesOn(level).filter(({ instrument }) => !instrument.startsWith('pad')).length,
    );
    expect(counts.filter((count, step) => count <= counts[step - 1])).toEqual([]);
  });
});
