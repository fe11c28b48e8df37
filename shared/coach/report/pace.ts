import type { Step } from '../../engine/play';
import type { Turn } from '../../engine/turn';
import { durationOf, usualDuration } from '../../engine/turn';
import { sumOf } from '../../sum';

const LISTED = 5;
/** A piece that takes this many times as long as the player's usual one is a pause. */
const PAUSE = 2;

/** The milliseconds of a race that each kind of waste took. They do not overlap, so they add up. */
export interface Waste {
  readonly pauses: { readonly count: number; readonly ms: number };
  readonly keys: { readonly count: number; readonly ms: number };
  readonly pieces: { readonly count: number; readonly ms: number };
}

export const extraKeys = ({ presses = 0, shorterKeys }: Turn): number =>
  shorterKeys ? presses - shorterKeys.length : 0;

/** Every press, the hard drop among them, is taken to last as long as any other. */
export function wasteIn(turns: readonly Turn[], steps: readonly Step[]): Waste {
  const usual = usualDuration(turns);
  const paused = turns.map(durationOf).filter((ms) => ms > PAUSE * usual);
  const pauses = { count: paused.length, ms: sumOf(paused, (ms) => ms - usual) };
  const flowing = sumOf(turns, durationOf) - pauses.ms;
  const extra = sumOf(turns, extraKeys);
  const keys = { count: extra, ms: extra && (flowing * extra) / sumOf(turns, ({ presses = 0 }) => presses + 1) };
  const cells = (steps[0]?.before.rules.width ?? 0) * sumOf(steps, ({ lock }) => lock.lines);
  const spare = Math.max(0, turns.length - Math.ceil(cells / 4));
  return { pauses, keys, pieces: { count: spare, ms: spare && ((flowing - keys.ms) * spare) / turns.length } };
}

/** When each quarter of a race's lines was cleared. */
export function splitsIn(turns: readonly Turn[], steps: readonly Step[]): { lines: number; at: number }[] {
  const length = turns[0]?.situation.linesLeft ?? 0;
  return [1, 2, 3, 4].flatMap((quarter) => {
    const lines = Math.round((length * quarter) / 4);
    const reached = steps.findIndex(({ after }) => (after.linesLeft ?? length) <= length - lines);
    const at = turns[reached]?.time?.lockedAt;
    return at === undefined || lines === 0 ? [] : [{ lines, at }];
  });
}

/** The pieces that took longest, longest first. */
export function longestPauses(turns: readonly Turn[]): number[] {
  const durations = turns.map(durationOf);
  return [...durations.keys()].sort((a, b) => (durations[b] as number) - (durations[a] as number)).slice(0, LISTED);
}

/** The pieces with finesse faults, grouped by placement, the commonest first. */
export function misfingerings(turns: readonly Turn[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [index, turn] of turns.entries()) {
    const name = fingeringOf(turn);
    if (name) groups.get(name)?.push(index) ?? groups.set(name, [index]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length).slice(0, LISTED);
}

/** The same for the placements of one kind that the same keys make. */
export function fingeringOf({ played, shorterKeys }: Turn): string | undefined {
  return shorterKeys ? [played.piece.kind, ...shorterKeys].join(' ') : undefined;
}
