import type { GameEvent, Lock } from '../engine/events';
import type { Button, Handling } from '../engine/handling';
import type { Player } from '../engine/player';
import type { Layout, Position } from '../engine/position';
import type { Ruleset } from '../rules/ruleset';
import type { Contest, Setup } from './setup';

export const OUTCOMES = ['finished', 'toppedOut', 'won', 'lost', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The player is seat 0, and the bot seat 1. */
export type Seat = 0 | 1;

export const COUNTDOWN_MS = 1500;

export interface DigProgress {
  readonly added: number;
  readonly cleared: number;
  readonly lastHole: number;
}

export interface Garbage {
  readonly rows: number;
  readonly hole: number;
  readonly readyAt: number;
}

export interface Match {
  readonly wins: readonly [number, number];
  /** By the seat that it threatens. */
  readonly incoming: readonly [readonly Garbage[], readonly Garbage[]];
  readonly attacks: number;
  /** Set between rounds. */
  readonly interval: { readonly winner: Seat; readonly endsAt: number } | null;
}

/** A stack that shares its tail, so that copying a game does not copy its history. */
export interface Steps {
  readonly pieceStart: Position;
  readonly current: Position;
  readonly rest: Steps | null;
}

export interface History {
  readonly pieceStart: Position;
  readonly past: Steps | null;
  readonly future: Steps | null;
}

export interface Game {
  readonly setup: Setup;
  readonly players: readonly [Player] | readonly [Player, Player];
  /** Milliseconds of play: negative in the first countdown, and still during a pause. */
  time: number;
  /** When the current round starts or started. */
  startsAt: number;
  counting: boolean;
  outcome: Outcome | null;
  /** Each mode's own state is replaced, never changed in place. */
  dig?: DigProgress;
  match?: Match;
  history?: History;
}

export interface ButtonInput {
  readonly type: 'button';
  readonly seat: Seat;
  readonly button: Button;
  readonly down: boolean;
}

export type PracticeCommand =
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'gravity'; readonly on: boolean }
  | { readonly type: 'edit'; readonly layout: Layout };

export type Input = ButtonInput | PracticeCommand | { readonly type: 'handling'; readonly handling: Handling };

/** Called while the game is in the state that the event describes. It must change nothing. */
export type Listener = (event: GameEvent, seat: Seat, game: Game) => void;

export interface Ranking {
  readonly by: 'score' | 'time';
  /** Each setting that changes the contest has its own table. */
  readonly table: string;
  readonly counts: readonly Outcome[];
}

export interface Mode<C extends Contest = Contest> {
  readonly countdown: boolean;
  readonly seats?: 2;
  rules(contest: C): Ruleset;
  ranking?(contest: C): Ranking;
  prepare?(game: Game, contest: C): void;
  afterLock?(game: Game, contest: C, seat: Seat, lock: Lock, listen: Listener): void;
  /** By default a top-out ends the game. */
  afterTopOut?(game: Game, seat: Seat): void;
  afterSpawn?(game: Game): void;
  command?(game: Game, command: PracticeCommand, listen: Listener): void;
  due?(game: Game): number;
  runTimer?(game: Game, listen: Listener): void;
}

export function playerAt(game: Game, seat: Seat): Player {
  return game.players[seat] ?? game.players[0];
}

export function end(game: Game, outcome: Outcome): void {
  game.outcome ??= outcome;
  for (const { position } of game.players) {
    position.over = true;
    position.piece = null;
  }
}
