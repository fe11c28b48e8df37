import type { RivalAttack } from '../engine/barrage';
import type { GameEvent } from '../engine/events';
import type { Hands } from '../engine/hands';
import type { Position } from '../engine/position';
import type { Goal } from '../engine/situation';
import type { Ruleset } from '../rules/ruleset';

export const SOURCES = ['tetrio', 'jstris', 'fumen'] as const;
export type Source = (typeof SOURCES)[number];
export const IMPORTED_MODES = ['league', 'room', 'sprint', 'blitz', 'cheese', 'custom'] as const;
export type ImportedMode = (typeof IMPORTED_MODES)[number];

/** One player's round, being played again from its inputs. */
export interface Rerun {
  readonly position: Position;
  /** Milliseconds since the round began. */
  readonly time: number;
  readonly hands: Hands;
  /** In a match: the rival's attacks so far, and by piece the rows of them that this player's crossed in flight. */
  readonly inbox?: { readonly attacks: RivalAttack[]; readonly crossed: ReadonlyMap<number, number> };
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
}

/** The pieces that are dealt beyond a side's last, so that Practice can go on with them. */
export const PIECES_BEYOND = 70;

/** The rounds that each player has won, of the first `count`. */
export function scoreOf({ names, rounds }: ImportedMatch, count = rounds.length): number[] {
  const winners = rounds.slice(0, count).flatMap((sides) => sides.filter(({ hasWon }) => hasWon));
  return names.map((_, player) => winners.filter((side) => side.player === player).length);
}
