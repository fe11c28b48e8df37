import type { Placement } from '../engine/piece';
import type { Situation } from '../engine/situation';
import type { Rounds, Turn } from '../engine/turn';
import type { Work } from '../work';
import type { LedgerEntry } from './ledger';
import { ledgerOf } from './ledger';
import { type Hindsight, hindsightOf, type Payoff } from './setups';

/** All that can be known of a game's pieces without the search. They are numbered straight through its rounds. */
export interface GameRecord {
  readonly rounds: Rounds;
  readonly turns: readonly Turn[];
  readonly entries: readonly LedgerEntry[];
  readonly payoffs: readonly Payoff[];
  readonly hindsight: readonly Hindsight[];
}

export function* recordOf(rounds: Rounds): Work<GameRecord> {
  const entries = yield* ledgerOf(rounds);
  const { payoffs, pieces } = yield* hindsightOf(entries);
  return { rounds, turns: rounds.flat(), entries, payoffs, hindsight: pieces };
}

/** What `judge` is to be asked about a piece. */
export function questionAt(
  { turns, hindsight }: GameRecord,
  index: number,
): [situation: Situation, played: Placement, atMost: number] {
  const { situation, played } = turns[index] as Turn;
  const { stacksForQuads, atMost } = hindsight[index] as Hindsight;
  return [{ ...situation, stacksForQuads }, played, atMost];
}

/** The number of a round's first piece, and of the one after its last. */
export function spanOf({ rounds }: GameRecord, round: number): [from: number, to: number] {
  const from = rounds.slice(0, round).reduce((sum, { length }) => sum + length, 0);
  return [from, from + (rounds[round]?.length ?? 0)];
}
