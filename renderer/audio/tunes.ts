import type { InstrumentName } from './instruments';

/** Eight bars. Each has a chord and eight eighths of melody, as MIDI numbers; a dot lets the note ring. */
type Strain = readonly `${Chord} ${string}`[];

/** The bass note, and three notes above it. */
export const CHORDS = {
  Am: [45, 57, 60, 64],
  Bb: [46, 58, 62, 65],
  Bm: [47, 59, 62, 66],
  B: [47, 59, 63, 66],
  C: [48, 55, 60, 64],
  D: [50, 57, 62, 66],
  Dm: [50, 57, 62, 65],
  Em: [40, 55, 59, 64],
  F: [41, 57, 60, 65],
  G: [43, 55, 59, 62],
  Gm: [43, 55, 58, 62],
};
export type Chord = keyof typeof CHORDS;

export interface TunePart {
  readonly strain: 0 | 1 | 2;
  /** Without one, the melody rests. */
  readonly lead?: InstrumentName;
  /** 0 has no drums, 1 light ones, and 2 all of them. */
  readonly drive: 0 | 1 | 2;
}

export interface Tune {
  readonly beatsPerMinute: number;
  /** The semitones from C to the first note of its major scale. The game's sounds move with it. */
  readonly key: number;
  /** The share of a sixteenth by which every second one comes late. */
  readonly swing: number;
  readonly strains: readonly [Strain, Strain, Strain];
  readonly form: readonly TunePart[];
  readonly comping: InstrumentName;
  /** Sixteenths. A digit picks a note of the chord, and `x` strikes a drum or the whole chord. */
  readonly patterns: Readonly<Record<'comping' | 'bass' | 'kick' | 'snare' | 'hat' | 'block', string>>;
}

const lanterns: Tune = {
  beatsPerMinute: 104,
  key: 0,
  swing: 0,
  strains: [
    [
      'Am 76 . 74 76 81 . 79 .',
      'F 76 . . 72 74 . 72 69',
      'C 67 . 72 . 76 . 74 72',
      'G 74 . . . . . 67 69',
      'Am 72 . 69 72 76 . 79 .',
      'F 81 . . 79 76 . 72 .',
      'G 74 . 76 74 67 . 72 .',
      'Am 69 . . . . . . .',
    ],
    [
      'F 81 . 84 . 81 79 . 76',
      'C 79 . . 76 79 . 84 .',
      'Dm 86 . 84 81 . 79 81 .',
      'Am 76 . . . . 72 74 76',
      'F 81 . 79 . 76 . 72 .',
      'C 76 . 79 76 74 . 72 .',
      'G 74 . 67 . 74 76 74 .',
      'Am 69 . . . . . 72 74',
    ],
    [
      'Dm 74 . . . 81 . . .',
      'Am 76 . . . . . 72 .',
      'Dm 74 . . 76 74 . 69 .',
      'Em 67 . . . . . . .',
      'F 69 . . 72 . . 76 .',
      'G 74 . . 76 . . 79 .',
      'Am 81 . . . 84 . 81 .',
      'G 79 . . . 74 . . .',
    ],
  ],
  form: [
    { strain: 0, drive: 1 },
    { strain: 0, lead: 'zither', drive: 1 },
    { strain: 1, lead: 'zither', drive: 2 },
    { strain: 2, lead: 'flute', drive: 0 },
    { strain: 0, lead: 'flute', drive: 2 },
    { strain: 1, lead: 'zither', drive: 2 },
    { strain: 2, lead: 'bell', drive: 1 },
  ],
  comping: 'pluck',
  patterns: {
    comping: '1.2.3.2.1.3.2.3.',
    bass: '0.....0.....0...',
    kick: 'x.....x...x.....',
    snare: '....x.......x...',
    hat: 'x.x.x.x.x.x.x.x.',
    block: '...x......x...x.',
  },
};

const nightTrain: Tune = {
  beatsPerMinute: 126,
  key: -5,
  swing: 0,
  strains: [
    [
      'Em 71 . . 76 . . 79 78',
      'C 76 . . 72 . . 67 .',
      'G 71 . . 74 . . 79 81',
      'D 78 . . . 74 . . .',
      'Em 71 . . 76 . . 79 81',
      'C 83 . . 79 . . 76 .',
      'D 81 . 78 . 74 . 78 .',
      'Em 76 . . . . . . .',
    ],
    [
      'C 79 79 . 76 . 79 84 .',
      'D 81 81 . 78 . 74 . .',
      'Bm 78 78 . 74 . 78 83 .',
      'Em 79 . 78 76 . . 71 .',
      'Am 72 . 76 . 81 . 83 84',
      'C 83 . 79 . 76 . 79 .',
      'B 78 . . 75 . . 71 .',
      'B 75 . 78 . 83 . . .',
    ],
    [
      'Am 81 . . . . . 76 .',
      'Em 79 . . . . . . .',
      'Am 81 . . . 84 . 83 .',
      'G 79 . . . 74 . . .',
      'C 76 . . . . . 79 .',
      'D 78 . . . 81 . . .',
      'C 79 . . . 76 . 72 .',
      'B 71 . . . . . . .',
    ],
  ],
  form: [
    { strain: 2, drive: 1 },
    { strain: 0, lead: 'chip', drive: 2 },
    { strain: 1, lead: 'chip', drive: 2 },
    { strain: 0, lead: 'bell', drive: 1 },
    { strain: 2, lead: 'flute', drive: 0 },
    { strain: 2, lead: 'chip', drive: 1 },
    { strain: 0, lead: 'chip', drive: 2 },
    { strain: 1, lead: 'zither', drive: 2 },
  ],
  comping: 'pluck',
  patterns: {
    comping: '1.31.32.1.31.32.',
    bass: '..0...0...0..00.',
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: '..x...x...x...xx',
    block: '.......x.x......',
  },
};

const teaHouse: Tune = {
  beatsPerMinute: 88,
  key: 5,
  swing: 0.28,
  strains: [
    [
      'F . 72 74 77 81 . 79 77',
      'Dm 74 . . . . 72 69 72',
      'Gm 74 . 77 . 79 77 74 .',
      'C 72 . . . . . . .',
      'F . 72 74 77 81 . 84 81',
      'Am 79 . 76 . . 72 76 .',
      'Bb 77 . 74 . 70 . 74 72',
      'F 77 . . . . . . .',
    ],
    [
      'Bb 86 . . 84 82 . 77 .',
      'Am 84 . . 81 76 . . .',
      'Gm 82 . . 81 79 . 74 77',
      'F 81 . . . . . 77 81',
      'Bb 86 . . 84 82 . 86 .',
      'Am 84 . 81 . 79 . 76 .',
      'Gm 79 . 82 . 81 79 . 74',
      'C 79 . . . 76 . . .',
    ],
    [
      'Dm 69 . . 74 . . 77 .',
      'Bb 74 . . . . . . .',
      'F 69 . . 72 . . 77 .',
      'C 76 . . . . . 72 .',
      'Dm 74 . . 77 . . 81 .',
      'Bb 82 . . . 77 . . .',
      'Gm 79 . 77 . 74 . 70 .',
      'C 72 . . . . . . .',
    ],
  ],
  form: [
    { strain: 2, drive: 1 },
    { strain: 0, lead: 'bell', drive: 2 },
    { strain: 1, lead: 'flute', drive: 2 },
    { strain: 2, lead: 'zither', drive: 0 },
    { strain: 0, lead: 'flute', drive: 1 },
    { strain: 1, lead: 'bell', drive: 2 },
  ],
  comping: 'keys',
  patterns: {
    comping: 'x.....x......x..',
    bass: '0......0..0...0.',
    kick: 'x......x..x.....',
    snare: '....x.......x...',
    hat: 'x.xxx.x.x.xxx.xx',
    block: '.........x.....x',
  },
};

export const TUNES: readonly Tune[] = [lanterns, nightTrain, teaHouse];
