import type { Note } from './synth';

const EIGHTH_SECONDS = 60 / 104 / 2;
const BAR_SECONDS = 8 * EIGHTH_SECONDS;

const CHORDS = {
  Am: [45, 57, 60, 64],
  F: [41, 57, 60, 65],
  C: [48, 55, 60, 64],
  G: [43, 55, 59, 62],
  Dm: [50, 57, 62, 65],
};

/** Sixteen bars on the pentatonic scale. Each has a chord and eight eighths of melody; a dot lets the note ring. */
const BARS: [keyof typeof CHORDS, string][] = [
  ['Am', '76 . 74 76 81 . 79 .'],
  ['F', '76 . . 72 74 . 72 69'],
  ['C', '67 . 72 . 76 . 74 72'],
  ['G', '74 . . . . . 67 69'],
  ['Am', '72 . 69 72 76 . 79 .'],
  ['F', '81 . . 79 76 . 72 .'],
  ['G', '74 . 76 74 67 . 72 .'],
  ['Am', '69 . . . . . . .'],
  ['F', '81 . 84 . 81 79 . 76'],
  ['C', '79 . . 76 79 . 84 .'],
  ['Dm', '86 . 84 81 . 79 81 .'],
  ['Am', '76 . . . . 72 74 76'],
  ['F', '81 . 79 . 76 . 72 .'],
  ['C', '76 . 79 76 74 . 72 .'],
  ['G', '74 . 67 . 74 76 74 .'],
  ['Am', '69 . . . . . 72 74'],
];

const ARPEGGIO = [1, 2, 3, 2, 1, 3, 2, 3];

export const MUSIC_SECONDS = BARS.length * BAR_SECONDS;

/** The notes of each bar. */
export function musicBars(): Note[][] {
  return BARS.map(([name, melody], bar) => {
    const chord = CHORDS[name];
    return melody.split(' ').flatMap((step, eighth): Note[] => {
      const at = bar * BAR_SECONDS + eighth * EIGHTH_SECONDS;
      const notes: Note[] = [
        { at, length: 0.35, pitch: chord[ARPEGGIO[eighth] ?? 1] ?? 0, volume: 0.07, brightness: 0.3 },
      ];
      if (eighth % 3 === 0) notes.push({ at, length: 0.7, pitch: chord[0] ?? 0, volume: 0.24, brightness: 0.35 });
      if (step !== '.') notes.push({ at, length: 0.9, pitch: Number(step), volume: 0.17, brightness: 0.55 });
      return notes;
    });
  });
}
