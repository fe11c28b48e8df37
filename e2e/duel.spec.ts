import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { PAD, plugInPad } from './support/gamepad';
import { loseRound } from './support/player';

const piecesIn = (folder) => folder.savedGame()?.players.map(({ position }) => position.pieces);

test('two people play a duel to its end, over a restart, and it replays to the same wins', async ({
  launch,
  folder,
}) => {
  const first = await launch(['--mode=duel', '--seed=4']);
  const wells = await first.page
    .locator('.well')
    .evaluateAll((all) => all.map(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]));
  expect(wells).toEqual([wells[1], wells[0]]);
  await loseRound(first.page, 'Space');
  await expect(first.page.locator('.banner')).toHaveText(['Round lost', 'Round won']);
  await loseRound(first.page, 'Enter');
  await expect.poll(() => folder.savedGame().match.wins).toEqual([1, 1]);
  await first.kill();

  const { page, press, dialog, more } = await launch();
  await expect(page.locator('.saved-game')).toContainText('1 : 1');
  await press('Enter');
  await expect(dialog('Paused')).toBeVisible();
  await press('Enter');
  await loseRound(page, 'Space', true);
  await expect(dialog('Right wins')).toContainText('1 : 2');
  await press('l');
  await expect(page.locator('.rounds th.won')).toHaveText(['Right', 'Right', 'Left', 'Right']);
  await press('Escape');
  const file = join(folder.path, 'replays', folder.list('replays')[0]);
  const output = execFileSync(process.execPath, [join(ROOT, 'tools/launch/run.js'), 'headless', 'replay', file]);
  expect(JSON.parse(output)).toMatchObject({ mode: 'duel', wins: [1, 2] });

  await more('Review Right');
  await expect(page.locator('.whose .button').first()).toContainText('Right');
  await press('s');
  await expect(page.locator('.whose .button').first()).toContainText('Left');
});

test('Enter on an option of Home plays with it, and the mute key says what it will do', async ({ launch }) => {
  const { page, press, choose } = await launch();
  await choose('duel');
  await page.getByRole('spinbutton', { name: 'Match' }).focus();
  await press('ArrowRight Enter');
  await expect(page.locator('.wins i')).toHaveCount(6);
  await press('m');
  await expect(page.locator('.play .hints')).toContainText('Unmute');
});

test('the first pad to be used plays the right seat, the second the left, and keys play beside them', async ({
  launch,
  folder,
}) => {
  const { page, press, started } = await launch(['--mode=duel', '--seed=4']);
  await plugInPad(page, { index: 0 });
  const [second, first] = [await plugInPad(page, { index: 1 }), await plugInPad(page, { index: 3 })];
  await started();
  await first.tap(PAD.up, PAD.up);
  await expect.poll(() => piecesIn(folder)).toEqual([0, 2]);
  await expect(page.locator('.seat-keys')).toContainText(['Space', 'LB']);
  // A new pad that repeats another's button at once counts as the same pad, listed twice.
  await second.tap(PAD.left, PAD.up);
  await press('Space Space');
  await expect.poll(() => piecesIn(folder)).toEqual([3, 2]);
});

test('each Shift holds for its own player, as Windows reports them', async ({ launch }) => {
  const { page, started } = await launch(['--mode=duel']);
  await started();
  const devtools = await page.context().newCDPSession(page);
  const shiftDown = (facts) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Shift', modifiers: 8, ...facts });
  const holding = page.getByRole('img', { name: /^Hold: [IJLOSTZ]/ });
  await shiftDown({ code: 'ShiftLeft', location: 1 });
  await expect(holding).toHaveCount(1);
  // Under an input method it has no code, and beside the other it comes as a repeat.
  await shiftDown({ code: '', location: 0, autoRepeat: true });
  await expect(holding).toHaveCount(2);
});
