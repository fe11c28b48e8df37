import type { Exchange } from '../engine/garbage';
import { exchangeGarbage, rowsIn } from '../engine/garbage';
import type { Position } from '../engine/position';
import { createPosition, withTotalsOf } from '../engine/position';
import { MAX_SEED, randomAt, STREAMS } from '../engine/random';
import {
  COUNTDOWN_MS,
  type Effort,
  end,
  type Game,
  type Listener,
  type Match,
  type Mode,
  positionAt,
  type Seat,
} from './mode';
import type { Contest, ContestOf, MATCH_LENGTHS } from './setup';

/** Unless the contest says otherwise. */
export const WINS_NEEDED = 2;
const LEVEL_MS = 30_000;
const INTERVAL_MS = 1500;
const NO_EFFORT: Effort = { pieces: 0, attack: 0, cancelled: 0, dug: 0 };
const NEW_MATCH: Match = {
  rounds: [],
  efforts: [NO_EFFORT, NO_EFFORT],
  wins: [0, 0],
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
  return rowsIn(positionAt(game, seat).garbage);
}

function send(game: Game, target: Position, rows: number): void {
  const match = matchOf(game);
  const hole = randomAt(game.setup.seed, STREAMS.garbage, match.attacks, target.rules.width);
  game.match = { ...match, attacks: match.attacks + 1 };
  target.garbage = [...target.garbage, { rows, hole, readyAt: game.time + target.rules.garbage.waitMs }];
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
  game.match = { ...match, interval: null };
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
  goal: 'attack',
  prepare(game): void {
    game.match = NEW_MATCH;
  },
  afterLock(game, _contest, seat, lock): Exchange {
    const { attack, garbageRows: dug } = lock;
    const exchange = exchangeGarbage(positionAt(game, seat), lock, { now: game.time });
    const { cancelled } = exchange;
    const match = matchOf(game);
    const effort = sumOf([match.efforts[seat], { pieces: 1, attack, cancelled, dug }]);
    game.match = { ...match, efforts: seat === 0 ? [effort, match.efforts[1]] : [match.efforts[0], effort] };
    if (attack > cancelled) send(game, positionAt(game, rival(seat)), attack - cancelled);
    return exchange;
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

export const duel: Mode<ContestOf<'duel'>> = { ...twoWells, drivers: ['person', 'person'], isUnranked: true };
