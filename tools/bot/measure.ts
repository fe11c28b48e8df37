// The long measurements of docs/bot.md. Usage: npx tsx tools/bot/measure.ts REPORT [GAMES]

import { type Budget, think } from '../../shared/bot/search';
import { advise } from '../../shared/coach';
import { SKILLS_AT } from '../../shared/coach/skills';
import type { Placement } from '../../shared/engine/piece';
import type { Goal, Situation, Skills } from '../../shared/engine/situation';
import { GOALS } from '../../shared/engine/situation';
import { BOT_LEVELS } from '../../shared/modes/setup';
import { COACH_REPORTS } from './coach-reports';
import { strength, unseenSeeds } from './figures';
import { rung } from './ladder';
import { winsRound } from './league';
import { mean, playSolo, type Solo, type SoloResult } from './selfplay';

const NARROW: Budget = { width: 16 };

function soloGames(goal: Goal, games: number, pieces: number): SoloResult[] {
  return unseenSeeds(games).map((seed) => playSolo({ goal, seed, pieces }, (situation) => think(situation, NARROW)[0]));
}

function summary(results: readonly SoloResult[]): Record<string, number> {
  const total = (of: (result: SoloResult) => number): number => results.reduce((sum, result) => sum + of(result), 0);
  const pieces = total(({ position }) => position.pieces);
  return {
    topOuts: total(({ position }) => Number(position.over)),
    scorePerLine: total(({ position }) => position.score) / total(({ position }) => position.lines),
    piecesPerGarbageRow: pieces / total(({ dug }) => dug),
    meanHeight: mean(results.flatMap(({ heights }) => heights)),
  };
}

function followingAdvice(games: number, skills: Skills): Record<string, number> {
  const hinted = (situation: Situation): Placement | undefined => advise({ ...situation, skills })[0];
  const ends = unseenSeeds(games).map(
    (seed) => playSolo({ goal: 'attack', seed, pieces: 300, pressure: 0.5 }, hinted).position,
  );
  return {
    survived: ends.filter(({ over }) => !over).length,
    attackPerPiece: mean(ends.map(({ attack, pieces }) => attack / pieces)),
  };
}

const REPORTS: Record<string, (games?: number) => unknown> = {
  strength: (games = 20) => strength(games),
  pressure: (games = 100) => {
    const solo = (seed: number): Solo => ({ goal: 'attack', seed, pieces: 500, pressure: 0.4 });
    const ends = unseenSeeds(games).map(
      (seed) => playSolo(solo(seed), (situation) => think(situation, NARROW)[0]).position,
    );
    return {
      topOuts: ends.filter(({ over }) => over).length,
      attackPerPiece: mean(ends.map(({ attack, pieces }) => attack / pieces)),
    };
  },
  advice: (games = 40) => ({
    withSpins: followingAdvice(games, SKILLS_AT.advanced),
    withoutSpins: followingAdvice(games, SKILLS_AT.intermediate),
  }),
  league: (rounds = 200) =>
    [16, 60].map((width) => ({ width, won: unseenSeeds(rounds).filter((seed) => winsRound(seed, width)).length })),
  classic: (games = 10) => summary(soloGames('classic', games, 10_000)),
  goals: (games = 5) => Object.fromEntries(GOALS.map((goal) => [goal, summary(soloGames(goal, games, 500))])),
  ...Object.fromEntries(
    Object.entries(COACH_REPORTS).map(([name, report]) => [name, (games = 20) => report(unseenSeeds(games))]),
  ),
  // The last two levels' rounds take many times as long.
  ladder: (games = 60) =>
    BOT_LEVELS.map((level, index) =>
      rung(BOT_LEVELS[index - 1] ?? level, level, unseenSeeds(level > 4.5 ? games / 3 : games)),
    ),
};

const [name = '', games] = process.argv.slice(2);
if (!Object.hasOwn(REPORTS, name)) throw new Error(`Name a report: ${Object.keys(REPORTS).join(', ')}`);
const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(3) : value);
console.log(JSON.stringify(REPORTS[name]?.(games === undefined ? undefined : Number(games)), rounded, 2));
