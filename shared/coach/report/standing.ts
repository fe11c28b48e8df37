// One player's figures over some matches.
import type { Seat } from '../../modes/mode';
import { type Figures, figuresOf, ratingOf } from '../../records/rank';
import type { MatchFacts, RoundSide } from './match-facts';

/** The estimate is meant for about ten matches. With fewer rounds than this, one good day decides it. */
export const RANKED_ROUNDS = 20;

export interface PlayedMatch {
  readonly seat: Seat;
  readonly facts: MatchFacts;
}

export interface PlayedRound<Match extends PlayedMatch = PlayedMatch> {
  readonly match: Match;
  readonly round: number;
  readonly own: RoundSide;
  readonly rival: RoundSide;
  /** Undefined for one that nobody won. */
  readonly isWon?: boolean;
}

export interface Standing {
  readonly matches: number;
  readonly won: number;
  readonly rounds: number;
  readonly roundsWon: number;
  readonly own: Figures;
  readonly rivals: Figures;
}

export function roundsOf<Match extends PlayedMatch>(matches: readonly Match[]): PlayedRound<Match>[] {
  return matches.flatMap((match) =>
    match.facts.rounds.map(({ winner, sides }, round) => ({
      match,
      round,
      own: sides[match.seat] as RoundSide,
      rival: sides[1 - match.seat] as RoundSide,
      isWon: winner === undefined ? undefined : winner === match.seat,
    })),
  );
}

export const winsIn = (rounds: readonly PlayedRound[], isWon = true): number =>
  rounds.filter((round) => round.isWon === isWon).length;

export function standingOf(matches: readonly PlayedMatch[]): Standing {
  const rounds = roundsOf(matches);
  const won = matches.map((match) => roundsOf([match])).filter((own) => winsIn(own) > winsIn(own, false));
  return {
    matches: matches.length,
    won: won.length,
    rounds: rounds.length,
    roundsWon: winsIn(rounds),
    own: figuresOf(rounds.map(({ own }) => own)),
    rivals: figuresOf(rounds.map(({ rival }) => rival)),
  };
}

/** By the rounds under League rules alone. It has no `rating` until there are enough of them. */
export function estimateOf(matches: readonly PlayedMatch[]): { rounds: number; figures: Figures; rating?: number } {
  const rounds = roundsOf(matches.filter(({ facts }) => facts.isLeague));
  const figures = figuresOf(rounds.map(({ own }) => own));
  return { rounds: rounds.length, figures, rating: rounds.length < RANKED_ROUNDS ? undefined : ratingOf(figures) };
}

/** The largest group first. Items without a name are left out. */
export function grouped<Item>(items: readonly Item[], nameOf: (item: Item) => string | undefined): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    if (name === undefined) continue;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(item);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

export const byOpener = <Round extends PlayedRound>(rounds: readonly Round[]): [string, Round[]][] =>
  grouped(rounds, ({ own }) => own.facts?.opener);
