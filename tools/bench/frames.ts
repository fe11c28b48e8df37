// How many frames are on time while a match is played in the packaged game, with effects and sound.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import type { Button } from '../../shared/engine/handling';
import { DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS } from '../../shared/records/bindings';
import { FRAME_MS } from '../../shared/typed-numbers';
import { plannedButtons, sampleGame, TAPPING } from '../sample-games';
import { withGame } from './inside';
import { lostRoundIn, newFolder } from './packaged';
import { report } from './report';

const SEED = 12;
const PIECES = 120;
const MS_A_PIECE = 500;
const LEVEL_UP_MS = 1100;

const WATCH_FRAMES = `{
  window.gaps = [];
  let last;
  const frame = (now) => { if (last && !document.querySelector('.backdrop, .count')) gaps.push(now - last); last = now; requestAnimationFrame(frame); };
  requestAnimationFrame(frame);
}`;

/** Good play, worked out beforehand so that the thinking takes nothing from the game. */
function plannedPieces(): Button[][] {
  const contest = { mode: 'ultra' } as const;
  const recorder = sampleGame(contest, { seed: SEED, pieces: 0 });
  return Array.from({ length: PIECES }, () => {
    const buttons = plannedButtons(contest, recorder.game.players[0].position);
    for (const button of buttons) recorder.tap(0, button);
    return buttons;
  });
}

async function play(
  page: Page,
  seats: readonly Record<Button, string[]>[],
  pieces: readonly Button[][],
): Promise<void> {
  let next = 0;
  for (let played = 0; played < pieces.length; played++) {
    // Garbage spoils the plan, so a round that has ended is begun again.
    if (played === 0 || (await page.evaluate('document.querySelector(".banner, .results") !== null'))) {
      for (const key of ['Escape', 'r'].slice(
        await page.evaluate<number>('document.querySelectorAll(".results").length'),
      ))
        await page.keyboard.press(key);
      await sleep(1700);
      next = 0;
    }
    const buttons = pieces[next++] ?? [];
    for (const button of buttons) {
      for (const keys of seats) await page.keyboard.press(keys[button][0] as string);
      await sleep(MS_A_PIECE / buttons.length);
    }
  }
}

/** `open` gives the flags that start it. A rematch is then a key away. */
async function measureMatch(
  name: string,
  open: (folder: string) => string[],
  seats: readonly Record<Button, string[]>[],
): Promise<void> {
  const folder = newFolder();
  const seat = { handling: TAPPING };
  const settings = { version: 1, ...seat, seats: { left: seat, right: seat }, choices: { versusLevel: 5 } };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  const pieces = plannedPieces();
  const gaps = await withGame(folder, [...open(folder), `--seed=${SEED}`], async (page) => {
    if (await page.locator('.viewer').isVisible()) {
      await page.keyboard.press('g');
      await page.locator('.ordeal').waitFor();
    }
    await page.evaluate(WATCH_FRAMES);
    await play(page, seats, pieces);
    return page.evaluate<number[]>('gaps');
  });
  reportFrames(name, gaps);
}

function reportFrames(name: string, gaps: readonly number[]): void {
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  report({ name: `Frames on time in ${name}, of ${due}`, value: (100 * gaps.length) / due, unit: '%', atLeast: 99 });
}

/** Only the frames from the lock that ends a level until the new scene has faded in. */
async function measureLevelUps(): Promise<void> {
  const folder = newFolder();
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, handling: TAPPING }));
  const recorder = sampleGame({ mode: 'ultra' }, { seed: SEED, pieces: 0 });
  const { position } = recorder.game.players[0];
  const pieces = plannedPieces().map((buttons) => {
    const before = Math.floor(position.lines / 10);
    for (const button of buttons) recorder.tap(0, button);
    return { buttons, endsLevel: Math.floor(position.lines / 10) > before };
  });
  const gaps = await withGame(folder, ['--mode=marathon', `--seed=${SEED}`], async (page) => {
    await page.evaluate(WATCH_FRAMES);
    await sleep(2500);
    const found: number[] = [];
    for (const { buttons, endsLevel } of pieces) {
      await page.evaluate('gaps.length = 0');
      for (const button of buttons) await page.keyboard.press(DEFAULT_BINDINGS.play[button][0] as string);
      await sleep(endsLevel ? LEVEL_UP_MS : 150);
      if (endsLevel) found.push(...(await page.evaluate<number[]>('gaps')));
    }

    if ((await page.locator('canvas[data-scene=source]').count()) > 0) throw new Error('no level was reached');
    return found;
  });
  reportFrames('Marathon, through its level-ups', gaps);
}

export async function measureFrames(): Promise<void> {
  await measureLevelUps();
  await measureMatch('Versus at level 11', () => ['--mode=versus'], [DEFAULT_BINDINGS.play]);
  await measureMatch('a duel', () => ['--mode=duel'], Object.values(DEFAULT_SEAT_KEYS));
  await measureMatch('a rematch', (folder) => [lostRoundIn(folder, SEED)], [DEFAULT_BINDINGS.play]);
}
