import { act } from '../engine/actions';
import type { Host } from '../engine/events';
import { DEFAULT_HANDLING } from '../engine/handling';
import { place } from '../engine/placement';
import {
  activate,
  clonePlayer,
  createPlayer,
  type Player,
  playerDue,
  press,
  release,
  runTimer,
} from '../engine/player';
import { createPosition } from '../engine/position';
import { RULES_VERSION } from '../rules';
import { modeOf, rulesAsOf } from '.';
import { COUNTDOWN_MS, end, type Game, type Input, type Listener, playerAt, type Seat } from './mode';
import type { Setup } from './setup';

/** Every game ends here at the latest, so that its replay is one the game will open. */
export const MAX_GAME_MS = 24 * 60 * 60 * 1000;

export const ignore: Listener = () => {};

export function startTime({ contest }: Setup): number {
  return modeOf(contest).countdown ? -COUNTDOWN_MS : 0;
}

/** Nothing has happened yet: the first piece spawns when the game is advanced to time 0. */
export function createGame(setup: Setup, rulesVersion = RULES_VERSION): Game {
  const { contest, seed, handling, rightHandling = DEFAULT_HANDLING } = setup;
  const mode = modeOf(contest);
  const first = createPlayer(createPosition(rulesAsOf(rulesVersion, contest), seed), handling);
  const game: Game = {
    setup,
    rulesVersion,
    players: mode.drivers[1] ? [first, { ...clonePlayer(first), handling: rightHandling }] : [first],
    time: startTime(setup),
    startsAt: 0,
    counting: true,
    outcome: null,
  };
  mode.prepare?.(game, contest);
  return game;
}

export function cloneGame(game: Game): Game {
  return { ...game, players: game.players.map(clonePlayer) as [Player] };
}

function hostFor(game: Game, seat: Seat, listen: Listener): Host {
  const { contest } = game.setup;
  const mode = modeOf(contest);
  return {
    emit(event): void {
      if (event.type === 'spawned') mode.afterSpawn?.(game);
      listen(event, seat, game);
      if (event.type !== 'toppedOut') return;
      if (mode.afterTopOut) mode.afterTopOut(game, seat);
      else end(game, 'toppedOut');
    },
    roundTime: () => mode.roundTime?.(game, contest),
    afterLock: (_position, lock) => mode.afterLock?.(game, contest, seat, lock, listen),
  };
}

function modeDue(game: Game): number {
  return game.counting ? game.startsAt : (modeOf(game.setup.contest).due?.(game) ?? Infinity);
}

/** When something next happens without an input; Infinity once the game has ended. */
export function nextDue(game: Game): number {
  if (game.outcome) return Infinity;
  let due = Math.min(modeDue(game), MAX_GAME_MS);
  for (const player of game.players) due = Math.min(due, playerDue(player));
  return Math.max(due, game.time);
}

function runNextTimer(game: Game, listen: Listener): void {
  if (game.time >= MAX_GAME_MS) {
    end(game, 'finished');
  } else if (modeDue(game) > game.time) {
    const seat = playerDue(playerAt(game, 0)) <= game.time ? 0 : 1;
    runTimer(playerAt(game, seat), game.time, hostFor(game, seat, listen));
  } else if (game.counting) {
    game.counting = false;
    for (const [seat, player] of game.players.entries())
      activate(player, game.time, hostFor(game, seat as Seat, listen));
  } else {
    modeOf(game.setup.contest).runTimer?.(game, listen);
  }
}

/** Runs every timer due by `time`. The clock stops where the game ends, and never runs backwards. */
export function advance(game: Game, time: number, listen: Listener = ignore): void {
  const target = Math.max(time, game.time);
  for (let due = nextDue(game); due <= target && !game.outcome; due = nextDue(game)) {
    game.time = due;
    runNextTimer(game, listen);
  }
  if (!game.outcome) game.time = target;
}

/** Takes an input at `time`: after the timers due by then, and before any that it makes due at once. */
export function applyInput(game: Game, time: number, input: Input, listen: Listener = ignore): void {
  advance(game, time, listen);
  if (game.outcome) return;
  if (input.type === 'button') {
    const player = playerAt(game, input.seat);
    if (input.down) press(player, input.button, game.time, hostFor(game, input.seat, listen));
    else release(player, input.button, game.time);
  } else if (input.type === 'action') {
    act(playerAt(game, 0).position, input.action, hostFor(game, 0, listen));
  } else if (input.type === 'place') {
    place(playerAt(game, 0).position, input.placement, hostFor(game, 0, listen));
  } else if (input.type === 'handling') {
    playerAt(game, input.seat ?? 0).handling = input.handling;
  } else {
    modeOf(game.setup.contest).command?.(game, input, listen);
  }
  advance(game, time, listen);
}
