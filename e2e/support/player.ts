import { expect } from '@playwright/test';
import { buttonOf } from '../../shared/engine/keys';
import { pieceAt } from '../../shared/engine/random';
import { DEFAULT_BINDINGS } from '../../shared/records/bindings';
import { Recorder } from '../../shared/replay/recorder';
import { RULESETS } from '../../shared/rules';
import { plannedButtons, sampleGame, TAPPING } from '../../tools/sample-games';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  soft: 'ArrowDown',
  hard: 'Space',
  cw: 'ArrowUp',
  ccw: 'z',
  flip: 'a',
  hold: 'c',
};

/** Settings under which a slow test machine still presses exactly the keys it means. */
export function tappingSettings(more = {}) {
  return { version: 1, handling: TAPPING, ...more };
}

/** The first seed whose pieces begin with `letters`. */
export function seedFor(rules, letters) {
  for (let seed = 0; ; seed++) {
    if ([...letters].every((letter, index) => pieceAt(RULESETS[rules], seed, index) === letter)) return seed;
  }
}

/** Plays well by real key presses, following a copy of the game that it keeps for itself. Returns that copy. */
export async function playByKeys(page, from, until = () => false) {
  const copy = from instanceof Recorder ? from : sampleGame(from.contest, { seed: from.seed, pieces: 0 });
  const { game } = copy;
  while (!game.outcome && !until(game.players[0].position)) {
    for (const button of plannedButtons(game.setup.contest, game.players[0].position)) {
      copy.tap(game.time, button);
      await page.keyboard.press(KEYS[button]);
    }
  }
  return copy;
}

/** Drops pieces where they spawn until the results show. */
export async function topOut(page) {
  while (!(await page.locator('.results').isVisible())) await page.keyboard.press('Space');
}

/** Presses the keys that Hint shows, until the piece is down. One that is to be held is held until the hint moves on. */
export async function pressHintedKeys(page) {
  for (let key; key !== 'hard'; ) {
    const step = page.locator('.steps p').first();
    key = await step.getAttribute('data-key');
    const [control] = DEFAULT_BINDINGS.play[buttonOf(key)];
    await page.keyboard.down(control);
    if (key.startsWith('wall')) await expect(step).not.toHaveAttribute('data-key', new RegExp(buttonOf(key), 'i'));
    await page.keyboard.up(control);
  }
}

/** Goes through the stages of an exercise's hint, and follows the last. */
export async function followHint(page) {
  for (let stage = 0; stage < 3; stage++) await page.keyboard.press('h');
  await pressHintedKeys(page);
}

/** In a duel, drops one seat's pieces where they spawn until it has lost the round. Waits for what follows. */
export async function loseRound(page, hardDrop, isLast = false) {
  const won = page.locator('.wins .won');
  await expect(page.locator('.banner')).toHaveCount(0);
  for (const before = await won.count(); (await won.count()) === before; ) await page.keyboard.press(hardDrop);
  if (isLast) await page.locator('.results').waitFor();
}

/** Drags files in from the system, as the browser process reports it. */
export async function dropFiles(page, files) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}
