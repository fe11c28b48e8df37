import { topOut } from '../engine/actions';
import { raiseGarbage } from '../engine/board';
import { createPosition, withTotalsOf } from '../engine/position';
import { MAX_SEED, randomAt, STREAMS } from '../engine/random';
import {
  COUNTDOWN_MS,
  type Effort,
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
import type { Contest, ContestOf, MATCH_LENGTHS } from './setup';

/** Unless the contest says otherwise. */
export const WINS_NEEDED = 2;
const GARBAGE_WAIT_MS = 333;
const MAX_RISE = 8;
const LEVEL_MS = 30_000;
const INTERVAL_MS = 1500;
const NO_EFFORT: Effort = { pieces: 0, attack: 0, cancelled: 0, dug: 0 };
const NEW_MATCH: Match = {
  rounds: [],
  efforts: [NO_EFFORT, NO_EFFORT],
  wins: [0, 0],
  incoming: [[], []],
  attacks: 0,
  interval: null,
};

const matchOf = (game: Game): Match => game.match ?? NEW_MATCH;
const rival = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function winsNeeded(contest: Contest): (typeof MATCH_LENGTHS)[number] {
  return ('wins' in contest && contest.wins) || WINS_NEEDED;
}

export function sumOf(efforts: readonly Effort[]): Effort {
  return efforts.reduce(
    (a, b) => ({
      pieces: a.pieces + b.pieces,
      attack: a.attack + b.attack,
      cancelled: a.cancelled + b.cancelled,
      dug: a.dug + b.dug,
    }),
    NO_EFFORT,
  );
}

/** The time in which pieces could be played: no countdown counts, nor the wait between two rounds. */
export function playedMs(game: Game): number {
  const { rounds, interval } = matchOf(game);
  const isBetweenRounds = interval !== null || game.outcome === 'won' || game.outcome === 'lost';
  return rounds.reduce((sum, { ms }) => sum + ms, isBetweenRounds ? 0 : Math.max(0, game.time - game.startsAt));
}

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
  const decided = wins[winner] >= winsNeeded(game.setup.contest);
  const rounds = [...match.rounds, { ms: game.time - game.startsAt, winner, efforts: match.efforts }];
  game.match = {
    ...match,
    rounds,
    efforts: NEW_MATCH.efforts,
    wins,
    interval: decided ? null : { winner, endsAt: game.time + INTERVAL_MS },
  };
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

const twoWells: Omit<Mode, 'drivers' | 'again'> = {
  countdown: true,
  rules: () => 'modern',
  prepare(game): void {
    game.match = NEW_MATCH;
  },
  afterLock(game, _contest, seat, lock, listen): void {
    const { attack, garbageRows: dug } = lock;
    const cancelled = takeRows(game, seat, attack, Infinity).length;
    const match = matchOf(game);
    const effort = sumOf([match.efforts[seat], { pieces: 1, attack, cancelled, dug }]);
    game.match = { ...match, efforts: seat === 0 ? [effort, match.efforts[1]] : [match.efforts[0], effort] };
    if (attack > cancelled) send(game, rival(seat), attack - cancelled);
    if (lock.lines === 0) rise(game, seat, listen);
  },
  afterTopOut: endRound,
  due: (game) => matchOf(game).interval?.endsAt ?? game.startsAt + positionAt(game, 0).startLevel * LEVEL_MS,
  runTimer(game, listen): void {
    if (matchOf(game).interval) beginRound(game, listen);
    else for (const { position } of game.players) position.startLevel++;
  },
};

export const versus: Mode<ContestOf<'versus'>> = {
  ...twoWells,
  drivers: ['person', 'bot'],
  bot: ({ level, pace = level }) => ({ level, pace }),
};

export const duel: Mode<ContestOf<'duel'>> = { ...twoWells, drivers: ['person', 'person'] };
