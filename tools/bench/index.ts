import { cpus } from 'node:os';
import { perftSpeed, strength } from '../bot/figures';
import { measureFrames, measureReplays, measureReview } from './inside';
import { measureLatency, measureStartup } from './outside';
import { median, report } from './report';

function measureBot(): void {
  const thrice = (measure: () => number): number => median([measure(), measure(), measure()]);
  report({ name: 'Perft at depth 6', value: thrice(perftSpeed) / 1e6, unit: 'million/s', atLeast: 8 });
  const { attackPerPiece, topOuts } = strength(4);
  report({ name: 'Attack a piece at 20 ms, four games', value: attackPerPiece, unit: '', atLeast: 0.74 });
  report({ name: 'Top-outs in them', value: topOuts, unit: '', atMost: 0 });
}

const PARTS: Record<string, () => void | Promise<void>> = {
  startup: measureStartup,
  latency: measureLatency,
  frames: measureFrames,
  replays: measureReplays,
  review: measureReview,
  bot: measureBot,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (process.platform !== 'linux' || wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The benchmark runs on Linux. Its parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) await PARTS[name]?.();
