import type { Turn } from '../engine/turn';
import { durationOf } from '../engine/turn';

const LISTED = 5;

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
