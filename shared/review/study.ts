import type { Placement, Situation } from '../bot/situation';
import { type Entry, ledgerOf, type Turn } from './ledger';
import { type Hindsight, hindsightOf, type Payoff } from './setups';

/** All that can be known of a game's pieces without the search. */
export class Study {
  readonly entries: readonly Entry[];
  readonly payoffs: readonly Payoff[];
  readonly hindsight: readonly Hindsight[];

  constructor(readonly turns: readonly Turn[]) {
    this.entries = ledgerOf(turns);
    ({ payoffs: this.payoffs, pieces: this.hindsight } = hindsightOf(this.entries));
  }

  /** What `reviewPlacement` is to be asked about a piece. */
  question(index: number): [situation: Situation, played: Placement, atMost: number] {
    const { situation, played } = this.turns[index] as Turn;
    const { stacksForQuads, atMost } = this.hindsight[index] as Hindsight;
    return [{ ...situation, stacksForQuads }, played, atMost];
  }
}
