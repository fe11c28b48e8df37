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
    await page.evaluate(`{
      window.gaps = [];
      let last;
      const frame = (now) => { if (last && !document.querySelector('.backdrop, .count')) gaps.push(now - last); last = now; requestAnimationFrame(frame); };
      requestAnimationFrame(frame);
    }`);
    await play(page, seats, pieces);
    return page.evaluate<number[]>('gaps');
  });
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  report({ name: `Frames on time in ${name}, of ${due}`, value: (100 * gaps.length) / due, unit: '%', atLeast: 99 });
}

export async function measureFrames(): Promise<void> {
  await measureMatch('Versus at level 11', () => ['--mode=versus'], [DEFAULT_BINDINGS.play]);
  await measureMatch('a duel', () => ['--mode=duel'], Object.values(DEFAULT_SEAT_KEYS));
  await measureMatch('a rematch', (folder) => [lostRoundIn(folder, SEED)], [DEFAULT_BINDINGS.play]);
}
