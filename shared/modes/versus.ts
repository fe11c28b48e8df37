import type { Lock } from '../engine/events';
import type { Exchange } from '../engine/garbage';
import { exchangeGarbage, rowsIn } from '../engine/garbage';
import { ROUND_START } from '../engine/phase';
import { createPosition, EMPTY_LAYOUT, withTotalsOf } from '../engine/position';
import { MAX_SEED, randomAt, STREAMS } from '../engine/random';
import { sumOf } from '../sum';
import {
  COUNTDOWN_MS,
  type Effort,
  end,
  type Game,
  type Listener,
  type Match,
  type Mode,
  positionAt,
  type Scoreline,
  type Seat,
} from './mode';
import type { Contest, ContestOf, MATCH_LENGTHS } from './setup';

/** Unless the contest says otherwise. */
export const WINS_NEEDED = 2;
const LEVEL_MS = 30_000;
const INTERVAL_MS = 1500;
export const NO_EFFORT: Effort = { pieces: 0, attack: 0, cancelled: 0, dug: 0 };
/** Of the gravity and of the garbage, what a seat with a handicap gets. */
const HELPED_SHARE = 0.5;
const NEW_MATCH: Match = {
  rounds: [],
  efforts: [NO_EFFORT, NO_EFFORT],
  wins: [0, 0],
  attacks: 0,
  received: [[], []],
  interval: null,
};

const FIRST_LAYOUT = { ...EMPTY_LAYOUT, phase: ROUND_START };

const matchOf = (game: Game): Match => game.match ?? NEW_MATCH;
const rival = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function winsNeeded(contest: Contest): (typeof MATCH_LENGTHS)[number] {
  return ('wins' in contest && contest.wins) || WINS_NEEDED;
}

/** 0, or how much a duel's handicap helps this seat. */
function helpFor(contest: Contest, seat: Seat): number {
  return Math.max(0, (('handicap' in contest && contest.handicap) || 0) * (seat === 0 ? -1 : 1));
}

export const effortOf = ({ attack, garbageRows }: Lock, { cancelled }: Exchange): Effort => ({
  pieces: 1,
  attack,
  cancelled,
  dug: garbageRows,
});

/** Modern's gravity rises by levels. */
export const levelAt = (ms: number): number => 1 + Math.floor(ms / LEVEL_MS);

export function totalOf(efforts: readonly Effort[]): Effort {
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

/** What a seat did in each round that has ended, with its time. */
export function totalsAt(game: Game, seat: Seat): (Effort & { ms: number })[] {
  return matchOf(game).rounds.map(({ ms, efforts }) => ({ ms, ...efforts[seat] }));
}

export function scoreboardOf(game: Game): Scoreline[] {
  return matchOf(game).rounds.map(({ ms, winner, efforts }) => ({
    winner,
    sides: efforts.map((effort) => ({ ms, ...effort })),
  }));
}

/** How many rows wait to rise in a seat's well. */
export function incomingRows(game: Game, seat: Seat): number {
  return rowsIn(positionAt(game, seat).garbage);
}

function roundTime(game: Game): number {
  return game.time - game.startsAt;
}

function send(game: Game, seat: Seat, rows: number): void {
  const [match, target, now] = [matchOf(game), positionAt(game, seat), roundTime(game)];
  const hole = randomAt(game.setup.seed, STREAMS.garbage, match.attacks, target.rules.width);
  const attack = { rows, hole, sentAt: now, arrivesAt: now, readyAt: now + target.rules.garbage.waitMs };
  const received = changedAt(match.received, seat, [...match.received[seat], attack]);
  game.match = { ...match, attacks: match.attacks + 1, received };
  target.garbage = [...target.garbage, attack];
}

function changedAt<Each>([left, right]: readonly [Each, Each], seat: Seat, changed: Each): [Each, Each] {
  return seat === 0 ? [changed, right] : [left, changed];
}

function endRound(game: Game, loser: Seat): void {
  const match = matchOf(game);
  const winner = rival(loser);
  const wins = [match.wins[0] + loser, match.wins[1] + winner] as const;
  const decided = wins[winner] >= winsNeeded(game.setup.contest);
  const rounds = [
    ...match.rounds,
    { ms: game.time - game.startsAt, winner, efforts: match.efforts, received: match.received },
  ];
  game.match = {
    ...match,
    rounds,
    efforts: NEW_MATCH.efforts,
    received: NEW_MATCH.received,
    wins,
    interval: decided ? null : { winner, endsAt: game.time + INTERVAL_MS },
  };
  for (const player of game.players) player.active = false;
  if (decided) end(game, winner === 0 ? 'won' : 'lost');
}

function beginRound(game: Game, listen: Listener): void {
  const match = matchOf(game);
  const seed = randomAt(game.setup.seed, STREAMS.rounds, match.wins[0] + match.wins[1], MAX_SEED);
  game.match = { ...match, interval: null };
  game.startsAt = game.time + COUNTDOWN_MS;
  game.counting = true;
  for (const [seat, player] of game.players.entries()) {
    player.position = withTotalsOf(player.position, createPosition(player.position.rules, seed, FIRST_LAYOUT));
    // Keys struck as the last round ended were not meant for this one.
    player.earlyHold = false;
    player.earlyTurn = null;
    listen({ type: 'replaced' }, seat as Seat, game);
  }
}

const twoWells: Omit<Mode<ContestOf<'versus' | 'duel'>>, 'drivers' | 'again'> = {
  countdown: true,
  goal: 'attack',
  prepare(game, contest): void {
    game.match = NEW_MATCH;
    for (const [seat, player] of game.players.entries()) {
      player.position.phase = ROUND_START;
      if (helpFor(contest, seat as Seat) > 0) player.speed = HELPED_SHARE;
    }
  },
  rules: ({ rules = 'modern' }) => ({ rules }),
  roundTime,
  afterLock(game, contest, seat, lock): Exchange {
    const position = positionAt(game, seat);
    const exchange = exchangeGarbage(position, lock, { now: roundTime(game) });
    const match = matchOf(game);
    const effort = totalOf([match.efforts[seat], effortOf(lock, exchange)]);
    game.match = { ...match, efforts: changedAt(match.efforts, seat, effort) };
    // Where a surge comes in parts, each attack of a lock has a hole of its own.
    const attacks = position.rules.attack.surge ? exchange.sent : [sumOf(exchange.sent, Number)];
    const share = helpFor(contest, rival(seat)) > 0 ? HELPED_SHARE : 1;
    const gift = helpFor(contest, seat) > 1 ? lock.lines : 0;
    for (const rows of [...attacks.map((all) => Math.floor(all * share)), gift])
      if (rows > 0) send(game, rival(seat), rows);
    return exchange;
  },
  afterTopOut: endRound,
  due(game): number {
    const { rules, startLevel } = positionAt(game, 0);
    return matchOf(game).interval?.endsAt ?? (rules.gravity ? Infinity : game.startsAt + startLevel * LEVEL_MS);
  },
  runTimer(game, listen): void {
    if (matchOf(game).interval) beginRound(game, listen);
    else for (const { position } of game.players) position.startLevel++;
  },
};

export const versus: Mode<ContestOf<'versus'>> = {
  ...twoWells,
  drivers: ['person', 'bot'],
  bot: ({ level, pace }) => ({ level, pace }),
};

export const duel: Mode<ContestOf<'duel'>> = { ...twoWells, drivers: ['person', 'person'], isUnranked: true };
