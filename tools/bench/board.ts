import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyInput, ignore } from '../../shared/modes/game';
import { soloist } from '../../shared/modes/mode';
import { DEFAULT_BINDINGS } from '../../shared/records/bindings';
import { buttonInput } from '../../shared/replay/entries';
import { plannedButtons, sampleGame, TAPPING } from '../sample-games';
import { withGame } from './inside';
import { lostRoundIn, newFolder } from './packaged';
import { median, quantile, report } from './report';

/** From the key that locks a piece to the frame that shows the lines for the next. The script is a string, since tsx adds helpers to functions. */
const WATCH_LINES = `{
  window.waits = [];
  addEventListener('keydown', ({ code, timeStamp }) => {
    const before = document.querySelector('.outlines');
    const look = () => {
      const now = document.querySelector('.outlines');
      now && now !== before ? setTimeout(() => waits.push(performance.now() - timeStamp)) : requestAnimationFrame(look);
    };
    if (code === 'Space' || code === 'Period') requestAnimationFrame(look);
  }, true);
}`;
const PIECES = 80;
const PIECES_OF_A_ROUND = 30;

async function measureInPractice(): Promise<void> {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, handling: TAPPING, liveCoach: true }));
  const { game } = sampleGame({ mode: 'practice', rules: 'modern', gravity: false }, { seed: 9, pieces: 0 });
  const waits = await withGame(folder, ['--mode=practice', '--seed=9'], async (page) => {
    await page.keyboard.press('b');
    await page.locator('.outlines').waitFor();
    await page.evaluate(WATCH_LINES);
    for (let piece = 1; piece <= PIECES; piece++) {
      for (const button of plannedButtons(game.setup.contest, soloist(game).position)) {
        for (const down of [true, false]) applyInput(game, game.time, buttonInput(0, button, down), ignore);
        await page.keyboard.press(DEFAULT_BINDINGS.play[button][0] as string);
      }
      do await sleep(400);
      while ((await page.evaluate<number>('waits.length')) < piece);
    }
    return page.evaluate<number[]>('waits');
  });
  report({ name: 'The coach’s lines after a piece, median', value: median(waits), unit: 'ms', atMost: 150 });
  report({ name: 'The same, 95th percentile', value: quantile(waits, 0.95), unit: 'ms', atMost: 150 });
}

async function measureInRound(): Promise<void> {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, liveCoach: true }));
  const waits = await withGame(folder, [lostRoundIn(folder, 9)], async (page) => {
    await page.keyboard.press('b');
    await page.locator('.outlines').waitFor();
    await page.evaluate(WATCH_LINES);
    for (let piece = 1; piece <= PIECES_OF_A_ROUND; piece++) {
      await page.keyboard.press('Period');
      do await sleep(400);
      while ((await page.evaluate<number>('waits.length')) < piece);
    }
    return page.evaluate<number[]>('waits');
  });
  report({ name: 'The same along a League round', value: quantile(waits, 0.95), unit: 'ms', atMost: 150 });
}

export async function measureBoard(): Promise<void> {
  await measureInPractice();
  await measureInRound();
}
