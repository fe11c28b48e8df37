import type { RivalAttack } from '../engine/barrage';
import type { GameEvent } from '../engine/events';
import type { Handling } from '../engine/handling';
import type { Hands } from '../engine/hands';
import type { Position } from '../engine/position';
import type { Goal } from '../engine/situation';
import type { Totals } from '../records/rank';
import type { Ruleset } from '../rules/ruleset';

export const SOURCES = ['tetrio', 'jstris', 'fumen'] as const;
export type Source = (typeof SOURCES)[number];
export const IMPORTED_MODES = [
  'league',
  'room',
  'sprint',
  'blitz',
  'cheese',
  'ultra',
  'perfectClears',
  'custom',
] as const;
export type ImportedMode = (typeof IMPORTED_MODES)[number];

/** One player's round, being played again from its inputs. */
export interface Rerun {
  readonly position: Position;
  /** Milliseconds since the round began. */
  readonly time: number;
  readonly hands: Hands;
  /** In a match: the rival's attacks so far, and by piece the rows of them that this player's crossed in flight. */
  readonly inbox?: {
    readonly attacks: RivalAttack[];
    readonly crossed: ReadonlyMap<number, number>;
    /** In the queue and in flight. */
    readonly cancelled: number;
  };
  playTo(time: number): void;
  /** Once it has been played to its end: how it differs from what the file says of it, or null. */
  discrepancy(): string | null;
}

/** One player's side of one round. */
export interface Side {
  /** An index into the match's `names`. A file may list the players of each round in another order. */
  readonly player: number;
  readonly hasWon: boolean;
  readonly ms: number;
  readonly pieces: number;
  readonly lines: number;
  /** As the file states them. Its time ends with the player's own game, which may be a little before `ms`. */
  readonly totals?: Totals;
  readonly score?: number;
  readonly perfectClears?: number;
  /** As much of it as the file tells. */
  readonly handling?: Partial<Handling>;
  /** The ruleset by which it is judged. */
  readonly rules: Ruleset;
  /** The lines that end it, in a race. */
  readonly lineGoal?: number;
  start(emit: (event: GameEvent) => void): Rerun;
}

/** A file from another game. A solo game is a match of one round with one side. */
export interface ImportedMatch {
  readonly source: Exclude<Source, 'fumen'>;
  readonly mode: ImportedMode;
  readonly goal: Goal;
  readonly date: string | null;
  readonly names: readonly string[];
  readonly rounds: readonly (readonly Side[])[];
  /** The same for every copy of the file, however it was saved. */
  readonly fingerprint: string;
  /** The same for the files that both players saved of one match, which differ in the last moments of each round. */
  readonly occasion?: string;
  /** The lines or garbage rows of a race. */
  readonly length?: number;
}

/** The pieces that are dealt beyond a side's last, so that Practice can go on with them. */
export const PIECES_BEYOND = 70;

/** The rounds that each player has won, of the first `count`. */
export function scoreOf({ names, rounds }: ImportedMatch, count = rounds.length): number[] {
  const winners = rounds.slice(0, count).flatMap((sides) => sides.filter(({ hasWon }) => hasWon));
  return names.map((_, player) => winners.filter((side) => side.player === player).length);
}

export interface Reading {
  /** It is in the history already, so it opens even with an option for which a new one is refused. */
  readonly isStored?: boolean;
}

/** A side that is missing or damaged did nothing. */
export function totalsIn(sides: readonly Side[], player: number): Totals {
  return sides.find((side) => side.player === player)?.totals ?? { ms: 0, pieces: 0, attack: 0, dug: 0 };
}
