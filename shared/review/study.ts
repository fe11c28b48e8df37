import type { Goal, Placement, Situation } from '../bot/situation';
import type { Moment } from '../replay/moments';
import { finish, mapping, type Work } from '../work';
import { type Entry, ledgerOf, type Turn, turnOf } from './ledger';
import { type Hindsight, hindsightOf, type Payoff } from './setups';

type Findings = Pick<Study, 'entries' | 'payoffs' | 'hindsight'>;

function* findingsOf(turns: readonly Turn[]): Work<Findings> {
  const entries = yield* ledgerOf(turns);
  const { payoffs, pieces } = yield* hindsightOf(entries);
  return { entries, payoffs, hindsight: pieces };
}

/** All that can be known of a game's pieces without the search. */
export class Study {
  readonly entries: readonly Entry[];
  readonly payoffs: readonly Payoff[];
  readonly hindsight: readonly Hindsight[];

  constructor(
    readonly turns: readonly Turn[],
    findings: Findings = finish(findingsOf(turns)),
  ) {
    ({ entries: this.entries, payoffs: this.payoffs, hindsight: this.hindsight } = findings);
  }

  static *of(goal: Goal, moments: readonly Moment[]): Work<Study> {
    const turns = yield* mapping(moments, (moment) => turnOf(goal, moment));
    return new Study(turns, yield* findingsOf(turns));
  }

  /** What `reviewPlacement` is to be asked about a piece. */
  question(index: number): [situation: Situation, played: Placement, atMost: number] {
    const { situation, played } = this.turns[index] as Turn;
    const { stacksForQuads, atMost } = this.hindsight[index] as Hindsight;
    return [{ ...situation, stacksForQuads }, played, atMost];
  }
}
