import { routeOf, routesIn } from '../bot/reach';
import { type Branch, Search } from '../bot/search';
import type { Move } from '../bot/shapes';
import type { Weights } from '../bot/weights';
import type { Placement } from '../engine/piece';
import { playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { SEARCH } from './tuning';

/** Play for the pieces in view, and what it is worth. */
export interface Plan {
  readonly line: Placement[];
  readonly value: number;
}

/** Finds the best lines from one situation, of placements that its player can reach. */
export class Planner {
  private readonly search: Search;
  private ranked: readonly Branch[] = [];

  constructor(
    private readonly situation: Situation,
    weights: Weights,
    depth?: number,
  ) {
    this.search = new Search(
      situation,
      { width: SEARCH.width, depth, halfTurns: true },
      { ...weights, onTheWay: SEARCH.onTheWay },
    );
  }

  /** Null if the piece has nowhere to go. */
  best(): Plan | null {
    this.ranked = this.search.rank(this.search.firstMoves());
    return this.inReach(this.ranked, [], 0);
  }

  /** The first placements that the search for `best` met and the player can reach, the most promising first. */
  *candidates(): Generator<Placement> {
    const routeTo = routesIn(this.situation);
    for (const placement of this.search.lookahead.placementsAfter(
      [],
      this.ranked.map(({ move }) => move),
    ))
      if (routeTo(placement)) yield placement;
  }

  /** What the search for `best` found for another placement, if it followed that one to the end. */
  runnerUp(first: Placement): Plan | null {
    const move = this.search.lookahead.moveOf(first);
    return this.inReach(
      this.ranked.filter((line) => line.move === move && line.depth === this.ranked[0]?.depth),
      [],
      1,
    );
  }

  /** A beam soon drops a move that only pays later, such as a T-spin set-up, so this gives one a beam of its own. */
  after(first: Placement): Plan {
    return this.inReach(this.search.rank([this.search.lookahead.moveOf(first)]), [], 1) as Plan;
  }

  /** The search knows nothing of hands, so it is run again from any move that they cannot make. The first `sure` are known to be in reach. */
  private inReach([found]: readonly Branch[], opening: readonly Move[], sure: number): Plan | null {
    const { search, situation } = this;
    const { lookahead } = search;
    if (!found) return null;
    const moves = [...opening, ...search.movesOf(found)];
    const line = lookahead.placementsIn(moves);
    const steps = situation.hands || situation.skills ? playLine(situation, line) : [];
    const beyond = steps.findIndex(({ before, placement }, index) => index >= sure && !routeOf(before, placement));
    const stuck = steps[beyond];
    if (!stuck) return { line, value: found.value };
    const routeTo = routesIn(stuck.before);
    const reached = moves.slice(0, beyond);
    const candidates = search.firstMoves(reached);
    const placements = lookahead.placementsAfter(reached, candidates);
    const others = candidates.filter((_, index) => routeTo(placements[index] as Placement));
    return (
      this.inReach(search.rank(others, reached), reached, beyond + 1) ?? {
        line: line.slice(0, beyond),
        value: found.value,
      }
    );
  }
}
