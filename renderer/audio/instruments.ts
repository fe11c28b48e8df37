import type { Note } from './synth';

export interface Instrument {
  /** One stroke. Other pitches are this one, played faster or slower. */
  readonly stroke: readonly Note[];
  /** From −1, left, to 1. */
  readonly pan: number;
  /** The share that goes to the echo. */
  readonly echo?: number;
}

function voice(pitch: number, length: number, volume: number, more: Partial<Note>): Note {
  return { at: 0, length, pitch, volume, ...more };
}

const PAD = { ratio: 1, brightness: 0.7, attack: 0.35, decay: 0.8 };

export const INSTRUMENTS = {
  zither: {
    stroke: [voice(72, 1.1, 0.2, { ratio: 1, brightness: 1.3, decay: 4 }), voice(84, 0.12, 0.06, { brightness: 1 })],
    pan: 0.15,
    echo: 0.3,
  },
  flute: {
    stroke: [voice(76, 0.9, 0.15, { ratio: 1, brightness: 0.35, attack: 0.05, decay: 0.9, noise: 0.03 })],
    pan: -0.15,
    echo: 0.35,
  },
  chip: {
    stroke: [
      voice(72, 0.5, 0.09, { brightness: 1.1, decay: 1.2 }),
      voice(72.08, 0.5, 0.06, { ratio: 1, brightness: 1.4, decay: 1.2 }),
    ],
    pan: 0.1,
    echo: 0.3,
  },
  bell: { stroke: [voice(79, 1.3, 0.14, { ratio: 3.5, brightness: 0.45, decay: 3.5 })], pan: -0.2, echo: 0.4 },
  keys: {
    stroke: [voice(64, 1, 0.075, { ratio: 1, brightness: 0.8, decay: 2.5 }), voice(88, 0.1, 0.012, {})],
    pan: 0.5,
    echo: 0.15,
  },
  pluck: { stroke: [voice(64, 0.3, 0.085, { brightness: 0.7, decay: 3 })], pan: -0.55, echo: 0.25 },
  padLeft: { stroke: [voice(59.94, 2.2, 0.03, PAD)], pan: -0.9 },
  padRight: { stroke: [voice(60.06, 2.2, 0.03, PAD)], pan: 0.9 },
  // Its overtones carry it on small speakers.
  bass: { stroke: [voice(43, 0.45, 0.2, { ratio: 1, brightness: 1.5, decay: 1.4 })], pan: 0 },
  kick: {
    stroke: [
      voice(53, 0.17, 0.36, { to: 26, attack: 0.001 }),
      voice(74, 0.025, 0.1, { to: 60, noise: 0.3, attack: 0.001 }),
    ],
    pan: 0,
  },
  snare: { stroke: [voice(57, 0.16, 0.2, { to: 52, noise: 0.7, attack: 0.001, decay: 3 })], pan: -0.1, echo: 0.1 },
  hat: { stroke: [voice(110, 0.045, 0.07, { noise: 1, attack: 0.001 })], pan: 0.45 },
  block: {
    stroke: [voice(83, 0.06, 0.12, { ratio: 1.4, brightness: 0.6, attack: 0.001, decay: 4 })],
    pan: -0.4,
    echo: 0.2,
  },
  tom: { stroke: [voice(58, 0.22, 0.22, { to: 48, brightness: 0.5, noise: 0.12, attack: 0.001 })], pan: 0.3 },
  cymbal: {
    stroke: [voice(105, 1.1, 0.07, { ratio: 1.41, brightness: 3, noise: 0.85, attack: 0.001, decay: 3 })],
    pan: -0.35,
  },
} satisfies Record<string, Instrument>;
export type InstrumentName = keyof typeof INSTRUMENTS;
