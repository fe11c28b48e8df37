// One verdict asks for the same search several times: for each tier of a player's skills, and for each line of the board.

import { type Branch, type Budget, Search } from '../bot/search';
import type { Move } from '../bot/shapes';
import type { Weights } from '../bot/weights';
import type { Situation } from '../engine/situation';
import type { Ruleset } from '../rules/ruleset';

const BUDGET: Budget = { width: 110, halfTurns: true };
/** More than one verdict uses. */
const KEPT = 12;

/** A search that answers each question once. */
export class SharedSearch extends Search {
  private readonly answers = new Map<string, Branch[]>();

  ranked(firstMoves: readonly Move[], opening: readonly Move[] = []): readonly Branch[] {
    const key = `${opening} ${firstMoves}`;
    const answer = this.answers.get(key) ?? this.rank(firstMoves, opening);
    this.answers.set(key, answer);
    return answer;
  }
}

let recent: { rules: Ruleset; key: string; search: SharedSearch }[] = [];

/** Of a player's hands and skills, the search only knows whether they hold. */
export function searchFor(situation: Situation, weights: Weights, depth?: number): SharedSearch {
  const { rules, hands, moved, unseen, stacksForQuads, skills, ...searched } = situation;
  const key = JSON.stringify([searched, skills?.hold !== false, depth, weights]);
  const known = recent.find((each) => each.key === key && each.rules === rules);
  const search = known?.search ?? new SharedSearch(situation, { ...BUDGET, depth }, weights);
  if (!known) recent = [{ rules, key, search }, ...recent.slice(0, KEPT - 1)];
  return search;
}
