import type { Moment } from '../replay/moments';

const LISTED = 5;

export const durationOf = ({ beganAt, lockedAt }: Moment): number => lockedAt - Math.max(0, beganAt);

/** The pieces that took longest, longest first. */
export function longestPauses(moments: readonly Moment[]): number[] {
  const durations = moments.map(durationOf);
  return [...durations.keys()].sort((a, b) => (durations[b] as number) - (durations[a] as number)).slice(0, LISTED);
}

/** The pieces with finesse faults, grouped by placement, the commonest first. */
export function misfingerings(moments: readonly Moment[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [index, moment] of moments.entries()) {
    const name = fingeringOf(moment);
    if (name) groups.get(name)?.push(index) ?? groups.set(name, [index]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length).slice(0, LISTED);
}

/** The same for the placements of one kind that the same keys make. */
export function fingeringOf({ lock, shorterKeys }: Moment): string | undefined {
  return shorterKeys ? [lock.piece.kind, ...shorterKeys].join(' ') : undefined;
}
