import type { GameEvent } from '../../shared/engine/events';
import type { Note } from './synth';

function run(pitches: number[], gap: number, length: number, volume = 0.22): Note[] {
  return pitches.map((pitch, index) => ({ at: index * gap, length, pitch, volume, brightness: 0.6 }));
}

export const SOUNDS = {
  shift: [{ at: 0, length: 0.03, pitch: 81, to: 76, volume: 0.1 }],
  turn: [{ at: 0, length: 0.05, pitch: 74, to: 81, volume: 0.14, brightness: 0.4 }],
  spin: run([86, 93], 0.03, 0.09, 0.14),
  hold: run([69, 64], 0.04, 0.08, 0.16),
  lock: [{ at: 0, length: 0.1, pitch: 52, to: 36, volume: 0.45, brightness: 0.5 }],
  clear: run([72, 76, 79], 0.04, 0.2),
  bigClear: run([72, 76, 79, 84, 88], 0.04, 0.3),
  garbage: [{ at: 0, length: 0.2, pitch: 36, to: 46, volume: 0.4, brightness: 1 }],
  count: run([69], 0, 0.12),
  go: run([81], 0, 0.25),
  solved: run([76, 84], 0.07, 0.25),
  missed: run([60, 58], 0.08, 0.16, 0.14),
  win: run([72, 76, 79, 84, 79, 84], 0.08, 0.35),
  lose: run([69, 65, 62, 57], 0.11, 0.4),
} satisfies Record<string, Note[]>;
export type Sound = keyof typeof SOUNDS;

export function soundOf(event: GameEvent): Sound | undefined {
  switch (event.type) {
    case 'shifted':
      return 'shift';
    case 'turned':
      return event.spin === 'none' ? 'turn' : 'spin';
    case 'held':
      return 'hold';
    case 'garbageRose':
      return 'garbage';
    case 'locked':
      return event.lines === 0 ? 'lock' : event.lines >= 4 || event.spin !== 'none' ? 'bigClear' : 'clear';
    default:
      return undefined;
  }
}
