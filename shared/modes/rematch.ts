import { attacksLeft, type Barrage, meetBarrage, rowsBetween, waitingAt } from '../engine/barrage';
import type { Exchange } from '../engine/garbage';
import { createPosition, type Layout } from '../engine/position';
import { layoutFrom } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { storedRules } from '../rules/stored';
import { type Defence, end, type Game, type Mode, soloist } from './mode';
import type { RematchContest } from './setup';
import { effortOf, levelAt, NO_EFFORT, totalOf } from './versus';

/** A round is survived so many pieces after it has ended and no garbage waits. */
export const CALM_PIECES = 7;

export interface Rematch {
  readonly contest: RematchContest;
  readonly seed: number;
}

/** Turn `from`, with every piece that the round went on to deal. */
function layoutWithAllPieces(turns: readonly Turn[], from: number): Layout {
  const layouts = turns.slice(from).map(({ situation }) => layoutFrom(situation));
  const [first, last] = [layouts[0], layouts.at(-1)] as [Layout, Layout];
  const dealt = layouts.slice(0, -1).map(({ queue, hold }, index) => {
    const hasFilledHold = !hold && layouts[index + 1]?.hold;
    return queue.slice(0, hasFilledHold ? 2 : 1);
  });
  return { ...first, queue: dealt.join('') + last.queue, drawn: last.drawn };
}

export function rematchFrom(turns: readonly Turn[], barrage: Barrage, from: number): Rematch {
  const { rules, unseen } = (turns[from] as Turn).situation;
  const layout = layoutWithAllPieces(turns, from);
  return {
    contest: { mode: 'rematch', ...storedRules(rules), layout, barrage, speed: 1, gravity: true },
    seed: unseen?.seed ?? 0,
  };
}

export const startOf = ({ layout }: RematchContest): number => layout.phase?.ms ?? 0;

export const contestOf = (game: Game): RematchContest => game.setup.contest as RematchContest;
const defenceOf = (game: Game): Defence => game.defence as Defence;

/** The real round's clock. */
export function roundTime(game: Game): number {
  const contest = contestOf(game);
  return startOf(contest) + Math.floor(Math.max(0, game.time) * contest.speed);
}

/** The rows that have arrived since the rematch began. */
export function rowsReceived(game: Game): number {
  const contest = contestOf(game);
  return rowsBetween(contest.barrage, startOf(contest), roundTime(game));
}

function catchUp(game: Game): void {
  const [{ position }, now] = [soloist(game), roundTime(game)];
  position.garbage = waitingAt(contestOf(game).barrage, position.phase, now);
  position.startLevel = levelAt(now);
  game.defence = { ...defenceOf(game), seenUntil: now };
}

export const rematch: Mode<RematchContest> = {
  countdown: true,
  drivers: ['person'],
  rules: (contest) => contest,
  goal: 'attack',
  isUnranked: true,
  prepare(game, { layout, speed, gravity }): void {
    const player = soloist(game);
    const { rules, source } = player.position;
    Object.assign(player, { position: createPosition(rules, source, layout), speed, gravity });
    game.defence = { ...NO_EFFORT, calm: 0, seenUntil: 0 };
    catchUp(game);
  },
  roundTime,
  afterLock(game, { barrage }, _seat, lock): Exchange {
    const [{ position }, defence] = [soloist(game), defenceOf(game)];
    const isCalm = roundTime(game) > barrage.endsAt && attacksLeft(barrage, position.phase).length === 0;
    const exchange = meetBarrage(position, lock, barrage);
    game.defence = { ...defence, ...totalOf([defence, effortOf(lock, exchange)]), calm: defence.calm + Number(isCalm) };
    catchUp(game);
    return exchange;
  },
  afterSpawn(game): void {
    if (defenceOf(game).calm >= CALM_PIECES) end(game, 'finished');
  },
  due(game): number {
    const contest = contestOf(game);
    const next = contest.barrage.attacks.find(({ arrivesAt }) => arrivesAt > defenceOf(game).seenUntil);
    return next ? Math.ceil((next.arrivesAt - startOf(contest)) / contest.speed) : Infinity;
  },
  runTimer: catchUp,
};
