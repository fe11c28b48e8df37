import type { Action } from '../engine/actions';
import type { RivalAttack } from '../engine/barrage';
import type { GameEvent, Lock } from '../engine/events';
import type { Exchange } from '../engine/garbage';
import type { Button, Handling } from '../engine/handling';
import type { Placement } from '../engine/piece';
import type { Player } from '../engine/player';
import type { Layout, Position } from '../engine/position';
import type { Goal } from '../engine/situation';
import type { StoredRules } from '../rules/stored';
import type { AttackInterval, BotLevel, Contest, Pace, Setup } from './setup';
import type { StoredTree } from './stored-tree';
import type { Removal, Tree, TreeNode } from './tree';

export const OUTCOMES = ['finished', 'toppedOut', 'won', 'lost', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Seat 0 is the left or only well. */
export type Seat = 0 | 1;
/** Who plays a seat. */
export type Driver = 'person' | 'bot';

export const COUNTDOWN_MS = 1500;

export interface DigProgress {
  readonly added: number;
  readonly cleared: number;
  readonly lastHole: number;
}

/** What one seat did in a round. */
export interface Effort {
  readonly pieces: number;
  readonly attack: number;
  /** Garbage rows that its attacks stopped, and those that it cleared once they had risen. */
  readonly cancelled: number;
  readonly dug: number;
}

/** Both sides of one round. Their times differ in an import, where the winner plays on until the news arrives. */
export interface Scoreline {
  readonly winner?: Seat;
  readonly sides: readonly (Effort & { readonly ms: number })[];
}

interface RoundResult {
  /** From its first piece to its end. */
  readonly ms: number;
  readonly winner: Seat;
  readonly efforts: readonly [Effort, Effort];
  readonly received: Match['received'];
}

export interface Match {
  /** Those that have ended, and the one in play. */
  readonly rounds: readonly RoundResult[];
  readonly efforts: readonly [Effort, Effort];
  readonly wins: readonly [number, number];
  readonly attacks: number;
  /** The attacks on each seat in this round. */
  readonly received: readonly [readonly RivalAttack[], readonly RivalAttack[]];
  /** Set between rounds. */
  readonly interval: { readonly winner: Seat; readonly endsAt: number } | null;
}

/** How a rematch stands. */
export interface Defence extends Effort {
  /** The pieces since the real round ended and the last garbage was gone. */
  readonly calm: number;
  /** The round's time up to which attacks have arrived. */
  readonly seenUntil: number;
}

export interface Game {
  readonly setup: Setup;
  readonly rulesVersion: number;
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
  defence?: Defence;
  tree?: Tree;
  /** What has been taken out of the tree, the latest last. */
  removals?: readonly Removal[];
  /** From a lock to the next spawn, when it joins the tree. */
  locked?: Pick<TreeNode, 'played' | 'lines'>;
  attackEvery?: AttackInterval;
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
  /** Back or on along the line by so many moves, and then into one of the moves from there. */
  | { readonly type: 'go'; readonly by: number; readonly into?: number }
  | { readonly type: 'promote' }
  /** Unless it `isFinal`, `restore` takes it back, as it does the emptying of a note. */
  | { readonly type: 'prune'; readonly isFinal?: boolean }
  | { readonly type: 'restore' }
  | { readonly type: 'note'; readonly text: string }
  /** Takes the place of the whole tree. */
  | { readonly type: 'open'; readonly tree: StoredTree }
  /** Goes to where another tree of the same root is held. Only a board does, so no replay has it. */
  | { readonly type: 'visit'; readonly tree: StoredTree }
  | { readonly type: 'gravity'; readonly on: boolean }
  | { readonly type: 'attacks'; readonly every: AttackInterval }
  /** A restart then returns to this layout, unless `restart` says otherwise. */
  | { readonly type: 'edit'; readonly layout: Layout; readonly restart?: 'fresh' | 'unchanged' };

/** A step that passes no time and starts no timer, as in a conformance case. No replay holds one. */
interface ActionInput {
  readonly type: 'action';
  readonly action: Action;
}

/** The same for a whole piece. */
interface PlacementInput {
  readonly type: 'place';
  readonly placement: Placement;
}

export type Input =
  | ButtonInput
  | ActionInput
  | PlacementInput
  | PracticeCommand
  | { readonly type: 'handling'; readonly handling: Handling; readonly seat?: Seat };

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
  /** By seat. */
  readonly drivers: readonly [Driver] | readonly [Driver, Driver];
  /** For a mode that seats the bot. */
  bot?(contest: C): { level: BotLevel; pace?: Pace };
  /** Modern, unless it says otherwise. */
  rules?(contest: C): StoredRules;
  /** What the coach takes the player to be playing for. */
  readonly goal: Goal;
  /** It has neither a top ten nor a tally. */
  readonly isUnranked?: boolean;
  ranking?(contest: C): Ranking;
  /** What a restart plays, if not the contest as it was begun. */
  again?(game: Game, contest: C): C;
  prepare?(game: Game, contest: C): void;
  /** The round's clock, for a lock that is being made. */
  roundTime?(game: Game, contest: C): number;
  afterLock?(game: Game, contest: C, seat: Seat, lock: Lock, listen: Listener): Exchange | undefined;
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

export function positionAt(game: Game, seat: Seat): Position {
  return playerAt(game, seat).position;
}

/** The one player of a mode with one well. */
export function soloist(game: Game): Player {
  return game.players[0];
}

/** 3, 2 or 1 in a countdown, and otherwise 0. */
export function countOf(game: Game): number {
  return game.counting ? Math.ceil((3 * (game.startsAt - game.time)) / COUNTDOWN_MS) : 0;
}

export function end(game: Game, outcome: Outcome): void {
  game.outcome ??= outcome;
  for (const { position } of game.players) {
    position.over = true;
    position.piece = null;
  }
}
