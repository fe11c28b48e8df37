// What keylag.py sees of the packaged game and of its baselines, launched in turn.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { executableIn } from '../launch/runtime.js';
import { ROOT, say } from '../launch/shell.js';
import { commandFor, crowdedFolder, gameCommand, newFolder, SCRATCH } from './packaged';
import { median, report } from './report';

type Reading = Record<
  | 'startup_ms'
  | 'lag_median_ms'
  | 'lag_p95_ms'
  | 'no_key_ms'
  | 'cpu_paused_percent'
  | 'cpu_playing_percent'
  | 'memory_mb',
  number
>;

const ROUNDS = { latency: 6, startup: 11 };
/** Each leaves out the clock, whose ticks would count as answers. */
const WELLS = { floor: '15,15,432,864', classic: '36,24,432,864', sprint: '215,14,380,874' };

const CLOCK = `<div style="position: absolute; top: 60px; left: 520px; color: white; font: 32px sans-serif"></div>
<script>setInterval(() => { document.querySelector('div').textContent = (performance.now() / 1000).toFixed(1); }, 100);</script>`;

/** The floor as an application of its own, so that it starts the way the packaged game does. */
function layOutFloor(name: string, extraHtml = ''): string {
  const folder = join(SCRATCH, name);
  cpSync(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? '', folder, { recursive: true });
  cpSync(join(ROOT, 'tools/bench/floor'), join(folder, 'resources/app'), { recursive: true });
  appendFileSync(join(folder, 'resources/app/index.html'), extraHtml);
  return executableIn(folder);
}

function inTurn<Side extends string>(
  rounds: number,
  sides: Record<Side, () => string[]>,
): (side: Side, figure: keyof Reading) => number[] {
  const readings: [string, Reading][] = [];
  for (let round = 1; round <= rounds; round++) {
    for (const [side, args] of Object.entries<() => string[]>(sides)) {
      const output = execFileSync('python3', [join(ROOT, 'tools/bench/keylag.py'), ...args()], { encoding: 'utf8' });
      say(`${round}/${rounds} ${side} ${output.trim()}`);
      readings.push([side, JSON.parse(output)]);
    }
  }
  return (side, figure) => readings.filter(([name]) => name === side).map(([, reading]) => reading[figure]);
}

export function measureStartup(): void {
  const floor = layOutFloor('floor');
  const crowded = crowdedFolder();
  const only = (command: string[]): string[] => ['--startup-only', '--', ...command];
  const [floorData, gameData] = [newFolder(), newFolder()];
  const all = inTurn(ROUNDS.startup, {
    floor: () => only(commandFor(floor, floorData)),
    game: () => only(gameCommand(gameData)),
    crowded: () => only(gameCommand(crowded)),
  });
  const startup = (side: Parameters<typeof all>[0]): number => median(all(side, 'startup_ms'));
  report({
    name: 'Start to first picture',
    value: startup('game'),
    baseline: startup('floor'),
    unit: 'ms',
    atMost: 1.2,
  });
  report({
    name: 'Start with 10,000 replays, beside none',
    value: startup('crowded'),
    baseline: startup('game'),
    unit: 'ms',
  });
}

export function measureLatency(): void {
  const [floor, clock] = [layOutFloor('floor'), layOutFloor('clock', CLOCK)];
  const all = inTurn(ROUNDS.latency, {
    floor: () => ['--region', WELLS.floor, '--', ...commandFor(floor, newFolder())],
    classic: () => ['--region', WELLS.classic, '--', ...gameCommand(newFolder(), '--mode=classic')],
    clock: () => ['--region', WELLS.floor, '--', ...commandFor(clock, newFolder())],
    sprint: () => ['--region', WELLS.sprint, '--', ...gameCommand(newFolder(), '--mode=sprint')],
  });
  const best = (...args: Parameters<typeof all>): number => Math.min(...all(...args));
  const typical = (...args: Parameters<typeof all>): number => median(all(...args));
  report({
    name: 'Key to pixel in Classic, best median',
    value: best('classic', 'lag_median_ms'),
    baseline: best('floor', 'lag_median_ms'),
    unit: 'ms',
    atMost: 1,
  });
  report({
    name: 'Key to pixel in Sprint, best 95th percentile',
    value: best('sprint', 'lag_p95_ms'),
    baseline: best('clock', 'lag_p95_ms'),
    unit: 'ms',
    atMost: 1,
  });
  report({ name: 'The same wait with no key, in Classic', value: typical('classic', 'no_key_ms'), unit: 'ms' });
  report({
    name: 'Memory',
    value: typical('classic', 'memory_mb'),
    baseline: typical('floor', 'memory_mb'),
    unit: 'MB',
    atMost: 1.2,
  });
  report({ name: 'CPU while paused, no pad', value: typical('classic', 'cpu_paused_percent'), unit: '%', atMost: 0.5 });
  report({
    name: 'CPU while playing Classic, with sound',
    value: typical('classic', 'cpu_playing_percent'),
    unit: '%',
  });
}
