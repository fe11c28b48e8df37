// Times taken inside the packaged game's page, through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright';
import type { Contest } from '../../shared/modes/setup';
import { formatReplay } from '../../shared/replay/format';
import { Timeline } from '../../shared/replay/timeline';
import { sampleGame } from '../sample-games';
import { startDisplay } from '../virtual-display';
import { addReplay, crowdedFolder, gameCommand, newFolder } from './packaged';
import { median, quantile, report, timed } from './report';

const HOUR_MS = 3_600_000;
const FRAME_MS = 1000 / 60;

async function withGame<T>(folder: string, flags: string[], use: (page: Page) => Promise<T>): Promise<T> {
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

/** From a click to the frame that shows its result. The scripts are strings, since tsx adds helpers to functions. */
function clickToFrame(page: Page, button: string, result: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const startedAt = performance.now();
    const look = () => document.querySelector('${result}') ? setTimeout(() => resolve(performance.now() - startedAt)) : requestAnimationFrame(look);
    document.querySelector('${button}').click();
    requestAnimationFrame(look);
  })`);
}

const openHistory = (page: Page): Promise<number> => clickToFrame(page, '.more button:nth-child(2)', '.game');

async function repeated<T>(times: number, measure: () => Promise<T>): Promise<T[]> {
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

async function measureHour(name: string, contest: Contest): Promise<void> {
  const hour = sampleGame(contest, { until: ({ game }) => game.time >= HOUR_MS }).toReplay();
  const text = formatReplay(hour);
  const playMs = median(Array.from({ length: 5 }, () => timed(() => Timeline.open(text))));
  report({
    name: `Engine, replaying ${hour.result.pieces} pieces of ${name}`,
    value: hour.result.pieces / playMs,
    unit: 'pieces/ms',
  });

  const folder = newFolder();
  addReplay(folder, hour.id, text);
  const runs = await repeated(5, () =>
    withGame(folder, [], async (page) => {
      await openHistory(page);
      return { opening: await clickToFrame(page, '.game', '.viewer'), seeks: await seekTimes(page) };
    }),
  );
  const seeks = runs.flatMap((run) => run.seeks);
  report({
    name: `Opening that hour of ${name}`,
    value: median(runs.map((run) => run.opening)),
    unit: 'ms',
    atMost: 300,
  });
  report({ name: 'A seek in it, median', value: median(seeks), unit: 'ms', atMost: 16 });
  report({ name: 'A seek in it, 99th percentile', value: quantile(seeks, 0.99), unit: 'ms', atMost: 16 });
}

export async function measureReplays(): Promise<void> {
  await measureHour('Classic', { mode: 'classic' });
  // The heaviest kind of game, since every piece is also a step of undo.
  await measureHour('Practice', { mode: 'practice', rules: 'modern', gravity: true });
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
      const whole = '.review:not(:has(.working))';
      await openHistory(page);
      await page.evaluate(`addEventListener('click', () => { window.clickedAt = performance.now(); }, true)`);
      const first = await open('.finding .grade:is(.best, .good, .inaccuracy, .mistake, .blunder)');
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

export async function measureFrames(): Promise<void> {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, choices: { versusLevel: 5 } }));
  const gaps = await withGame(folder, ['--mode=versus'], async (page) => {
    await page.evaluate(`{
      window.gaps = [];
      let last;
      const frame = (now) => { if (last && !document.querySelector('.results')) gaps.push(now - last); last = now; requestAnimationFrame(frame); };
      requestAnimationFrame(frame);
    }`);
    // Two pieces a second, spread over the well.
    for (let piece = 0; piece < 120; piece++) {
      const side = piece % 2 ? 'ArrowLeft' : 'ArrowRight';
      const keys = ['ArrowUp', ...Array<string>((piece * 2) % 5).fill(side), 'Space'];
      for (const key of keys) await page.keyboard.press(key, { delay: 500 / keys.length });
      if (await page.evaluate('document.querySelector(".results") !== null')) await page.keyboard.press('r');
    }
    return page.evaluate<number[]>('gaps');
  });
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  report({
    name: `Frames on time in Versus at level 5, of ${due}`,
    value: (100 * gaps.length) / due,
    unit: '%',
    atLeast: 99,
  });
}
