// Times taken inside the packaged game's page, through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright';
import { playerAt } from '../../shared/modes/mode';
import type { Contest } from '../../shared/modes/setup';
import { createHeader, formatReplay, type Replay } from '../../shared/replay/format';
import { Recorder } from '../../shared/replay/recorder';
import { Timeline } from '../../shared/replay/timeline';
import { plannedButtons, sampleGame, TAPPING } from '../sample-games';
import { startDisplay } from '../virtual-display';
import { addReplay, crowdedFolder, gameCommand, newFolder } from './packaged';
import { median, quantile, report, timed } from './report';

const HOUR_MS = 3_600_000;

export async function withGame<T>(folder: string, flags: string[], use: (page: Page) => Promise<T>): Promise<T> {
  const display = await startDisplay();
  const [command, ...args] = gameCommand(folder, '--remote-debugging-port=0', ...flags);
  const game = spawn(command, args, {
    env: { ...process.env, DISPLAY: display.name },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    const address = await new Promise<string>((resolve) => {
      createInterface({ input: game.stderr }).on(
        'line',
        (line) => line.includes('ws://') && resolve(line.slice(line.indexOf('ws://'))),
      );
    });
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = (context?.pages()[0] ?? (await context?.waitForEvent('page'))) as Page;
    await page.locator('main').waitFor();
    await sleep(1000);
    return await use(page);
  } finally {
    game.kill();
    await once(game, 'exit');
    display.stop();
  }
}

export const HEAP_FLAGS = ['--enable-precise-memory-info', '--js-flags=--expose-gc'];

/** In MB, of a game that was started with `HEAP_FLAGS`. */
export const heapOf = (page: Page): Promise<number> =>
  page.evaluate('gc(), performance.memory.usedJSHeapSize / 2 ** 20');

/** From a click to the frame that shows its result. The scripts are strings, since tsx adds helpers to functions. */
export function clickToFrame(page: Page, button: string, result: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(reject, 60000, new Error('${result} never showed'));
    const startedAt = performance.now();
    const look = () => document.querySelector('${result}') ? setTimeout(() => resolve(performance.now() - startedAt)) : requestAnimationFrame(look);
    document.querySelector('${button}').click();
    requestAnimationFrame(look);
  })`);
}

const HISTORY_TAB = 'header [role=tab]:nth-child(2)';

/** By way of the report, which is left before it has reviewed anything. */
export async function openHistory(page: Page): Promise<number> {
  return (await clickToFrame(page, '.more button', HISTORY_TAB)) + (await clickToFrame(page, HISTORY_TAB, '.game'));
}

export async function repeated<T>(times: number, measure: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await measure());
  return results;
}

async function seekTimes(page: Page): Promise<number[]> {
  await page.keyboard.press('Space');
  await page.evaluate(`{
    window.seeks = [];
    let startedAt;
    addEventListener('pointerdown', () => { startedAt = performance.now(); }, true);
    addEventListener('pointerdown', () => { document.body.offsetHeight; seeks.push(performance.now() - startedAt); });
  }`);
  for (let click = 1; click <= 100; click++)
    await page.locator('.timeline').click({ position: { x: 5 + ((click * 277) % 720), y: 30 } });
  return page.evaluate('seeks');
}

const hourOf = (contest: Contest): Replay =>
  sampleGame(contest, { until: ({ game }) => game.time >= HOUR_MS }).toReplay();

/** Two quick players who never attack, and so play on until gravity is too much for them. */
function hourOfDuel(): Replay {
  const contest = { mode: 'duel', wins: 7 } as const;
  const setup = { contest, seed: 1, seedChosen: false, handling: TAPPING, rightHandling: TAPPING };
  const recorder = new Recorder(createHeader('1-duel', '2026-01-01T12:00:00.000Z', setup));
  const { game } = recorder;
  while (!game.outcome && game.time < HOUR_MS) {
    recorder.advance(game.time + 333);
    for (const seat of [0, 1] as const) {
      const { active, position } = playerAt(game, seat);
      for (const button of active ? plannedButtons({ mode: 'sprint' }, position, 2 + seat) : [])
        recorder.tap(game.time, button, seat);
    }
  }
  return recorder.toReplay();
}

/** From now on, the longest time between two frames. */
const WATCH_FRAMES = `{
  window.longestGap = 0;
  let last = performance.now();
  const frame = () => { longestGap = Math.max(longestGap, performance.now() - last); last = performance.now(); requestAnimationFrame(frame); };
  requestAnimationFrame(frame);
}`;

async function measureReplay(name: string, replay: Replay, openingMs?: number): Promise<void> {
  const text = formatReplay(replay);
  const playMs = median(Array.from({ length: 5 }, () => timed(() => Timeline.open(text))));
  report({
    name: `Engine, replaying ${replay.result.pieces} pieces of ${name}`,
    value: replay.result.pieces / playMs,
    unit: 'pieces/ms',
  });

  const folder = newFolder();
  addReplay(folder, replay.id, text);
  const runs = await repeated(5, () =>
    withGame(folder, [], async (page) => {
      await openHistory(page);
      await sleep(500);
      await page.evaluate(WATCH_FRAMES);
      const opening = await clickToFrame(page, '.game', '.viewer');
      await page.locator('.timeline .clears[d^=M]').waitFor({ state: 'attached' });
      const gap = await page.evaluate<number>('longestGap');
      return { opening, gap, seeks: await seekTimes(page) };
    }),
  );
  const seeks = runs.flatMap((run) => run.seeks);
  report({
    name: `Opening those ${Math.round(replay.result.timeMs / 60_000)} minutes of ${name}`,
    value: median(runs.map((run) => run.opening)),
    unit: 'ms',
    atMost: openingMs,
  });
  report({ name: 'The longest wait for a frame meanwhile', value: median(runs.map(({ gap }) => gap)), unit: 'ms' });
  report({ name: 'A seek in it, median', value: median(seeks), unit: 'ms', atMost: 16 });
  report({ name: 'A seek in it, 99th percentile', value: quantile(seeks, 0.99), unit: 'ms', atMost: 16 });
}

export async function measureReplays(): Promise<void> {
  await measureReplay(
    'Practice',
    sampleGame(
      { mode: 'practice', rules: 'modern', gravity: true },
      { until: ({ game }) => game.time >= HOUR_MS / 6 },
    ).toReplay(),
    300,
  );
  await measureReplay('Classic', hourOf({ mode: 'classic' }));
  // The heaviest kind of game, since every piece is also a step of undo.
  await measureReplay('Practice', hourOf({ mode: 'practice', rules: 'modern', gravity: true }));
  await measureReplay('a duel', hourOfDuel());
  const crowded = crowdedFolder();
  const [cold = 0, ...warm] = await repeated(6, () =>
    withGame(crowded, [], async (page) => {
      const ms = await openHistory(page);
      await page.getByText('10000 games').waitFor();
      await sleep(500);
      return ms;
    }),
  );
  report({ name: 'History of 10,000 replays', value: median(warm), unit: 'ms', atMost: 500 });
  report({ name: 'The same, when all 10,000 files are new to it', value: cold, unit: 'ms', atMost: 500 });
}

/** A game of 100 pieces, one in eight of them careless, from a cold start of the workers. */
export async function measureReview(): Promise<void> {
  const game = sampleGame({ mode: 'ultra' }, { pieces: 100, careless: (index) => index % 8 === 7 }).toReplay();
  const runs = await repeated(5, () => {
    const folder = newFolder();
    addReplay(folder, game.id, formatReplay(game));
    return withGame(folder, [], async (page) => {
      const open = (result: string): Promise<number> => clickToFrame(page, '.game + button', result);
      const whole = '.review-summary:not(:has(.working))';
      await openHistory(page);
      // A person reads the list before choosing from it.
      await sleep(500);
      await page.evaluate(`addEventListener('click', () => { window.clickedAt = performance.now(); }, true)`);
      const first = await open('.review-summary [role=progressbar]:not([aria-valuenow="0"])');
      const all = await page.evaluate<number>(`new Promise(function look(resolve) {
        document.querySelector('${whole}') ? resolve(performance.now() - clickedAt) : setTimeout(look, 20, resolve);
      })`);
      await page.keyboard.press('Escape');
      await page.locator('.game').waitFor();
      return { first, all: (all * 100) / game.result.pieces, again: await open(whole) };
    });
  });
  report({
    name: `Review of 100 pieces, from ${game.result.pieces}`,
    value: median(runs.map(({ all }) => all)) / 1000,
    unit: 's',
    atMost: 3,
  });
  report({ name: 'Its first grade', value: median(runs.map(({ first }) => first)), unit: 'ms', atMost: 300 });
  report({ name: 'Opening it again', value: median(runs.map(({ again }) => again)), unit: 'ms' });
}
