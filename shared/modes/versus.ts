import { topOut } from '../engine/actions';
import { raiseGarbage } from '../engine/board';
import { createPosition, withTotalsOf } from '../engine/position';
import { MAX_SEED, randomAt, STREAMS } from '../engine/random';
import {
  COUNTDOWN_MS,
  end,
  type Game,
  type Garbage,
  type Listener,
  type Match,
  type Mode,
  playerAt,
  positionAt,
  type Seat,
} from './mode';
import type { ContestOf } from './setup';

export const WINS_NEEDED = 2;
const GARBAGE_WAIT_MS = 333;
const MAX_RISE = 8;
const LEVEL_MS = 30_000;
const INTERVAL_MS = 1500;
const NEW_MATCH: Match = { wins: [0, 0], incoming: [[], []], attacks: 0, interval: null };

const matchOf = (game: Game): Match => game.match ?? NEW_MATCH;
const rival = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** How many rows wait to rise in a seat's well. */
export function incomingRows(game: Game, seat: Seat): number {
  return matchOf(game).incoming[seat].reduce((sum, { rows }) => sum + rows, positionAt(game, seat).waiting);
}

/** Removes up to `limit` rows from the front of a seat's garbage, and returns their holes. */
function takeRows(game: Game, seat: Seat, limit: number, readyBy: number): number[] {
  const holes: number[] = [];
  const waiting: Garbage[] = [];
  for (const garbage of matchOf(game).incoming[seat]) {
    const taken = garbage.readyAt <= readyBy ? Math.min(garbage.rows, limit - holes.length) : 0;
    holes.push(...Array<number>(taken).fill(garbage.hole));
    if (taken < garbage.rows) waiting.push({ ...garbage, rows: garbage.rows - taken });
  }
  setIncoming(game, seat, waiting);
  return holes;
}

function setIncoming(game: Game, seat: Seat, garbage: readonly Garbage[]): void {
  const match = matchOf(game);
  game.match = { ...match, incoming: seat === 0 ? [garbage, match.incoming[1]] : [match.incoming[0], garbage] };
}

function send(game: Game, target: Seat, rows: number): void {
  const match = matchOf(game);
  const hole = randomAt(game.setup.seed, STREAMS.garbage, match.attacks, positionAt(game, target).rules.width);
  game.match = { ...match, attacks: match.attacks + 1 };
  setIncoming(game, target, [...match.incoming[target], { rows, hole, readyAt: game.time + GARBAGE_WAIT_MS }]);
}

function rise(game: Game, seat: Seat, listen: Listener): void {
  const { position } = playerAt(game, seat);
  const holes = takeRows(game, seat, MAX_RISE, game.time);
  const fitted = holes.map((hole) => raiseGarbage(position.rules, position.board, hole));
  if (holes.length > 0) listen({ type: 'garbageRose', rows: holes.length }, seat, game);
  if (fitted.includes(false)) {
    topOut(position, { emit: (event) => listen(event, seat, game) });
    endRound(game, seat);
  }
}

function endRound(game: Game, loser: Seat): void {
  const match = matchOf(game);
  const winner = rival(loser);
  const wins = [match.wins[0] + loser, match.wins[1] + winner] as const;
  const decided = wins[winner] >= WINS_NEEDED;
  game.match = { ...match, wins, interval: decided ? null : { winner, endsAt: game.time + INTERVAL_MS } };
  for (const player of game.players) player.active = false;
  if (decided) end(game, winner === 0 ? 'won' : 'lost');
}

function beginRound(game: Game, listen: Listener): void {
  const match = matchOf(game);
  const seed = randomAt(game.setup.seed, STREAMS.rounds, match.wins[0] + match.wins[1], MAX_SEED);
  game.match = { ...match, incoming: [[], []], interval: null };
  game.startsAt = game.time + COUNTDOWN_MS;
  game.counting = true;
  for (const [seat, player] of game.players.entries()) {
    player.position = withTotalsOf(player.position, createPosition(player.position.rules, seed));
    // Keys struck as the last round ended were not meant for this one.
    player.earlyHold = false;
    player.earlyTurn = null;
    listen({ type: 'replaced' }, seat as Seat, game);
  }
}

export const versus: Mode<ContestOf<'versus'>> = {
  countdown: true,
  drivers: ['person', 'bot'],
  botLevel: ({ level }) => level,
  rules: () => 'modern',
  prepare(game): void {
    game.match = NEW_MATCH;
  },
  afterLock(game, _contest, seat, lock, listen): void {
    const surplus = lock.attack - takeRows(game, seat, lock.attack, Infinity).length;
    if (surplus > 0) send(game, rival(seat), surplus);
    if (lock.lines === 0) rise(game, seat, listen);
  },
  afterTopOut: endRound,
  due: (game) => matchOf(game).interval?.endsAt ?? game.startsAt + positionAt(game, 0).startLevel * LEVEL_MS,
  runTimer(game, listen): void {
    if (matchOf(game).interval) beginRound(game, listen);
    else for (const { position } of game.players) position.startLevel++;
  },
};
