// What a mistake cost in the player's own game.
import type { Point } from '../../rules/ruleset';
import { continuationOf } from '../context';
import { type Fate, fateOf, nextGarbageHole } from '../facts/cover';
import type { GameRecord, PlayedStep } from '../game-record';
import type { Verdict } from '../verdict';

/** Longer than any round, and short enough to follow at a key press. */
const MOST_FOLLOWED = 1000;

export interface Aftermath {
  /** For how many more pieces the last of its cells stayed covered. */
  readonly pieces: number;
  /** How that cell was opened. Undefined if it never was. */
  readonly fate?: Fate;
}

/** Undefined for a mistake that covered nothing, or that no piece followed. */
export function aftermathOf(
  record: GameRecord,
  index: number,
  { rule, reasons, mark }: Verdict,
): Aftermath | undefined {
  const step = record.steps[index] as PlayedStep;
  const continuation = continuationOf(record, index, MOST_FOLLOWED);
  const type = rule === 'harm' && reasons[0]?.type;
  if (continuation.length === 0 || (type !== 'buries' && type !== 'blocksDig')) return undefined;
  const cells = type === 'buries' ? (mark?.cells ?? []) : [nextGarbageHole(step.before.board) as Point];
  const fates = cells.map((cell) => fateOf(cell, step, continuation));
  if (fates.includes(undefined)) return { pieces: continuation.length };
  const [fate] = (fates as Fate[]).sort((a, b) => b.after - a.after);
  return fate && { pieces: fate.after, fate };
}
