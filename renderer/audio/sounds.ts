import type { GameEvent } from '../../shared/engine/events';
import type { Position } from '../../shared/engine/position';
import { featsOf } from '../../shared/engine/stats';
import type { Note } from './synth';

function run(pitches: number[], gap: number, length: number, more: Partial<Note> = {}): Note[] {
  const { at = 0 } = more;
  return pitches.map((pitch, index) => ({
    length,
    pitch,
    volume: 0.22,
    brightness: 0.6,
    ...more,
    at: at + index * gap,
  }));
}

const BELL = { ratio: 3.5, brightness: 0.5, volume: 0.16 };
const BRASS = { ratio: 1, brightness: 1.2, decay: 1.2, volume: 0.16 };

/** All are written in the pentatonic scale of C, and played in the tune's key. A laptop plays little below 300 Hz, so even a thud has most of its sound above that. */
export const SOUNDS = {
  shift: [{ at: 0, length: 0.045, pitch: 72, volume: 0.09 }],
  turn: [{ at: 0, length: 0.07, pitch: 84, volume: 0.11, brightness: 0.4 }],
  spin: run([86, 93], 0.03, 0.09, { volume: 0.14 }),
  hold: run([74, 69], 0.04, 0.08, { volume: 0.16 }),
  lock: [
    { at: 0, length: 0.09, pitch: 52, to: 40, volume: 0.16 },
    { at: 0, length: 0.1, pitch: 67, volume: 0.32, brightness: 0.7, noise: 0.25 },
  ],
  single: run([76, 79], 0.04, 0.16),
  double: run([72, 76, 81], 0.04, 0.2),
  triple: run([72, 76, 79, 84], 0.04, 0.24),
  quad: [
    ...run([72, 76, 79, 84, 88], 0.035, 0.34),
    { at: 0, length: 0.3, pitch: 60, to: 48, volume: 0.22, noise: 0.6 },
  ],
  spinClear: [
    { at: 0, length: 0.1, pitch: 69, to: 93, volume: 0.14, brightness: 1 },
    ...run([81, 84, 88], 0.05, 0.36, { ...BELL, at: 0.08 }),
  ],
  perfect: [
    ...run([72, 79, 84, 88, 91, 96, 100], 0.055, 0.6, BELL),
    ...run([72, 76, 79], 0, 0.7, { ...BRASS, volume: 0.1, at: 0.3 }),
  ],
  combo: run([84], 0, 0.22, { ...BELL, at: 0.05 }),
  levelUp: run([67, 72, 74, 79], 0.07, 0.22, { ...BRASS, at: 0.18 }),
  garbage: [{ at: 0, length: 0.22, pitch: 50, to: 60, volume: 0.36, brightness: 2.2, ratio: 1.5, noise: 0.25 }],
  count: run([69], 0, 0.12),
  go: run([81], 0, 0.25),
  solved: run([76, 84], 0.07, 0.25),
  missed: run([67, 64], 0.08, 0.16, { volume: 0.14 }),
  win: [...run([67, 72, 76], 0.1, 0.18, BRASS), ...run([72, 76, 79, 84], 0, 0.8, { ...BRASS, volume: 0.12, at: 0.32 })],
  record: [
    ...run([72, 72, 72, 79], 0.09, 0.16, BRASS),
    ...run([84, 88, 91, 96, 91, 96], 0.07, 0.5, { ...BELL, at: 0.36 }),
  ],
  lose: run([76, 72, 69, 64], 0.11, 0.4),
  menuMove: run([88], 0, 0.035, { volume: 0.08, brightness: 0.2 }),
  menuChoose: run([79, 86], 0.035, 0.07, { volume: 0.11 }),
  menuBack: run([79, 72], 0.035, 0.07, { volume: 0.11 }),
} satisfies Record<string, Note[]>;
export type Sound = keyof typeof SOUNDS;

const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_COMBO = 8;
/** The semitones up to a step of the scale. */
const stepUp = (step: number): number => 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] as number);
const PLAIN = { held: 'hold', garbageRose: 'garbage' } as const;

/** `position` is as the event left it. */
export function soundsOf(event: GameEvent, position: Position): [sound: Sound, semitones?: number][] {
  // The well is an instrument: each column has its note, and so has each way that a piece faces.
  if (event.type === 'shifted') return [['shift', stepUp(Math.max(0, position.piece?.x ?? 0))]];
  if (event.type === 'turned')
    return [event.spin === 'none' ? ['turn', stepUp(position.piece?.rotation ?? 0)] : ['spin']];
  if (event.type !== 'locked') return event.type in PLAIN ? [[PLAIN[event.type as keyof typeof PLAIN]]] : [];
  const feats = featsOf(event, position);
  const plain = (['lock', 'single', 'double', 'triple'] as const)[event.lines] ?? 'quad';
  const sounds: [Sound, number?][] = [[event.perfect ? 'perfect' : feats.includes('spin') ? 'spinClear' : plain]];
  if (event.combo > 0) sounds.push(['combo', stepUp(Math.min(event.combo, HIGHEST_COMBO) - 1)]);
  if (feats.includes('levelUp')) sounds.push(['levelUp']);
  return sounds;
}
