// What one piece of a study and one exercise cost to save, in a small record and in a large one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import { formatStudy } from '../../shared/records/study';
import { TRAINING } from '../../shared/records/training';
import { withAttempt } from '../../shared/train/schedule';
import { TAPPING } from '../sample-games';
import { sampleDrill, sampleStudy } from '../sample-records';
import { openHistory, withGame } from './inside';
import { newFolder } from './packaged';
import { report } from './report';

const TIMES = 30;
/** Long enough for all that a key sets going to be done. */
const REST_MS = 250;

interface Cost {
  readonly bytes: number;
  readonly ms: number;
}

/** The bytes that main has written, its messages among them, and the processor time of main and the page. */
async function spent(page: Page): Promise<Cost> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  const ours = processInfo.filter(({ type }) => type === 'browser' || type === 'renderer');
  const io = readFileSync(`/proc/${ours.find(({ type }) => type === 'browser')?.id}/io`, 'utf8');
  return {
    bytes: Number(/^wchar: (\d+)/m.exec(io)?.[1]),
    ms: 1000 * ours.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  };
}

async function costOf(page: Page, act: (index: number) => Promise<void>): Promise<Cost> {
  await sleep(3000);
  const before = await spent(page);
  for (let index = 0; index < TIMES; index++) {
    await act(index);
    await sleep(REST_MS);
  }
  const after = await spent(page);
  return { bytes: (after.bytes - before.bytes) / TIMES, ms: (after.ms - before.ms) / TIMES };
}

function folderWith(files: Record<string, string>): string {
  const folder = newFolder();
  mkdirSync(join(folder, 'studies'));
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, handling: TAPPING }));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

function costOfPiece(moves: number): Promise<Cost> {
  return withGame(folderWith({ 'studies/long.study': formatStudy(sampleStudy(moves)) }), [], async (page) => {
    await openHistory(page);
    await page.locator('.game').click();
    await page.locator('.moves').waitFor();
    return costOf(page, async (index) => {
      // Spread over the well, so that it does not fill.
      const steps = [-4, -1, 2, 5][index % 4] as number;
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps < 0 ? 'ArrowLeft' : 'ArrowRight');
      await page.keyboard.press('Space');
    });
  });
}

function costOfExercise(count: number): Promise<Cost> {
  const open = Array.from({ length: count }, (_, number) => sampleDrill(number));
  const training = open.reduce((each, drill) => withAttempt(each, drill, 'failed', new Date(0)), TRAINING.empty);
  const files = {
    'drills.json': JSON.stringify({ version: 1, open, solved: [] }),
    'training.json': JSON.stringify(training),
  };
  return withGame(folderWith(files), [], (page) =>
    costOf(page, async () => {
      await page.locator('.today span', { hasText: /\d/ }).first().waitFor();
      await page.keyboard.press('t');
      await page.locator('.task').waitFor();
      await page.keyboard.press('Space');
      await page.locator('.verdict').waitFor();
      await page.keyboard.press('Escape');
    }),
  );
}

function compare(name: string, large: Cost, small: Cost): void {
  report({
    name: `${name}: written`,
    value: large.bytes / 1024,
    baseline: small.bytes / 1024,
    unit: 'KB',
    atMost: 1.2,
  });
  report({ name: `${name}: processor`, value: large.ms, baseline: small.ms, unit: 'ms', atMost: 1.2 });
}

export async function measureSaving(): Promise<void> {
  compare('A piece at 9,960 moves, beside 20', await costOfPiece(9960), await costOfPiece(20));
  compare('An exercise of 5,000, beside 50', await costOfExercise(5000), await costOfExercise(50));
}
