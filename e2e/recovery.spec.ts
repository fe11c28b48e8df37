import { expect, test } from './support/app';
import { crashPage } from './support/faults';
import { tappingSettings } from './support/player';

test('a crashed page comes back with the game to continue', async ({ launch, folder }) => {
  const { app, press } = await launch(['--mode=classic']);
  await press('Space Space');
  await expect.poll(() => folder.savedGame()?.players[0].position.pieces).toBe(2);
  expect(await crashPage(app)).toMatch(/^Continue The window crashed and was restored/);
});

for (const [how, end] of Object.entries({
  'dies silently': () => setTimeout(() => close()),
  throws: () =>
    Object.assign(self, {
      postMessage() {
        throw new Error('a made-up fault');
      },
    }) && null,
})) {
  test(`the bot plays on after its worker ${how}`, async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ choices: { versusLevel: 5 } }));
    const { page } = await launch(['--mode=versus']);
    const botPieces = () => folder.savedGame()?.players[1].position.pieces ?? 0;
    await expect.poll(botPieces).toBeGreaterThan(0);
    const replaced = page.waitForEvent('worker');
    await page.workers()[0].evaluate(end);
    await replaced;
    const before = botPieces();
    await expect.poll(botPieces).toBeGreaterThan(before + 2);
  });
}
