import * as v from 'valibot';
import { wholeNumber } from '../modes/setup';
import { GameIdSchema } from '../replay/format';

const RECENT_MATCHES = 50;

export const TallySchema = v.object({
  wins: wholeNumber(),
  losses: wholeNumber(),
  /** The ids of the last matches counted, so that none counts twice. */
  recent: v.optional(v.array(GameIdSchema)),
  /** Whether each of those was won, so that two copies can be joined. Early files lack it. */
  won: v.optional(v.record(GameIdSchema, v.boolean())),
});
export type Tally = v.InferOutput<typeof TallySchema>;

/** Ids begin with their date, so one that is older than all of a full list has dropped off it. */
function hasCounted({ recent = [] }: Tally, id: string): boolean {
  return recent.includes(id) || (recent.length >= RECENT_MATCHES && recent.every((other) => id < other));
}

export function withMatch(tally: Tally, id: string, isWon: boolean): Tally {
  if (hasCounted(tally, id)) return tally;
  const recent = [...(tally.recent ?? []), id].sort().slice(-RECENT_MATCHES);
  const known = Object.entries({ ...tally.won, [id]: isWon }).filter(([match]) => recent.includes(match));
  return {
    wins: tally.wins + Number(isWon),
    losses: tally.losses + Number(!isWon),
    recent,
    won: Object.fromEntries(known),
  };
}

function withMatchesOf(tally: Tally, other: Tally): Tally {
  return Object.entries(other.won ?? {}).reduce((sum, [id, isWon]) => withMatch(sum, id, isWon), tally);
}

export function joinTallies(first: Tally, second: Tally): Tally {
  const [a, b] = [withMatchesOf(first, second), withMatchesOf(second, first)];
  const longer = b.wins + b.losses > a.wins + a.losses ? b : a;
  return { ...longer, wins: Math.max(a.wins, b.wins), losses: Math.max(a.losses, b.losses) };
}
