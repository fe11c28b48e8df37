import { cpus } from 'node:os';
import { type Problem, Solver } from '../../shared/bot/perfect-clear';
import { think } from '../../shared/bot/search';
import { puzzleOf } from '../../shared/train/puzzles';
import { FIRST_RATING, LONG_RATING, THEMES } from '../../shared/train/themes';
import { casesIn, perftSpeed, strength, unseenSeeds } from '../bot/figures';
import { type CountCase, countSolved } from '../bot/patterns';
import { FIRST_UNSEEN_SEED, playSolo } from '../bot/selfplay';
import { measureBoard } from './board';
import { measureFrames } from './frames';
import { measureImports } from './imports';
import { measureReplays, measureReview } from './inside';
import { measureLatency, measureStartup } from './outside';
import { median, report, timed } from './report';
import { measureSaving } from './saving';
import { measureReport } from './your-games';

function measureBot(): void {
  const thrice = (measure: () => number): number => median([measure(), measure(), measure()]);
  report({ name: 'Perft at depth 6', value: thrice(perftSpeed) / 1e6, unit: 'million/s', atLeast: 30 });
  const solo = { goal: 'attack', seed: FIRST_UNSEEN_SEED, pieces: 100 } as const;
  const searchMs = thrice(() => timed(() => playSolo(solo, (situation) => think(situation, { width: 100 })[0])));
  report({ name: 'A search of width 100', value: searchMs / solo.pieces, unit: 'ms' });
  const { attackPerPiece, topOuts } = strength(4);
  report({ name: 'Attack a piece at 20 ms, four games', value: attackPerPiece, unit: '', atLeast: 0.74 });
  report({ name: 'Top-outs in them', value: topOuts, unit: '', atMost: 0 });
}

function measureTraining(): void {
  const problems = casesIn<Problem>('perfect-clears');
  const slowest = (some: readonly Problem[]): number =>
    Math.max(...some.map((problem) => timed(() => new Solver().solve(problem))));
  for (const count of casesIn<CountCase & { name: string; oracleCpuMs: number }>('perfect-clear-counts'))
    report({
      name: `Counting ${count.name}`,
      value: timed(() => countSolved(count)),
      unit: 'ms',
      baseline: count.oracleCpuMs,
      atMost: 1,
    });
  report({
    name: 'A perfect clear from a started board, slowest',
    value: slowest(problems.filter(({ board }) => board.length > 0)),
    unit: 'ms',
    atMost: 100,
  });
  report({
    name: 'From an empty one, slowest',
    value: slowest(problems.filter(({ board }) => board.length === 0)),
    unit: 'ms',
    atMost: 2000,
  });
  const puzzles = THEMES.flatMap((theme) =>
    unseenSeeds(100).map((seed) =>
      timed(() => puzzleOf(theme, seed, FIRST_RATING + ((seed * 97) % (LONG_RATING - FIRST_RATING)))),
    ),
  );
  report({ name: 'Making a puzzle, slowest of 500', value: Math.max(...puzzles), unit: 'ms', atMost: 200 });
}

const PARTS: Record<string, () => void | Promise<void>> = {
  startup: measureStartup,
  latency: measureLatency,
  frames: measureFrames,
  replays: measureReplays,
  review: measureReview,
  board: measureBoard,
  saving: measureSaving,
  imports: measureImports,
  report: measureReport,
  bot: measureBot,
  train: measureTraining,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (process.platform !== 'linux' || wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The benchmark runs on Linux. Its parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) await PARTS[name]?.();
