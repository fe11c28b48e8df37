import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { openDesktop } from './support/desktop';

test('a replay is imported and exported through the system’s own dialogs', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'it types into GTK’s file chooser');
  const desktop = await openDesktop();
  const { app, page, press, button, openGames } = await launch([], {
    env: { DISPLAY: desktop.display, GTK_USE_PORTAL: '0' },
  });
  const game = await desktop.gameWindow();
  const clickAccept = () => {
    const chooser = desktop.activeWindow();
    if (chooser === game || chooser === '') return;
    const { x, y, width, height } = desktop.geometry(chooser);
    desktop.xdotool('mousemove', String(x + width - 50), String(y + height - 27), 'click', '1');
  };
  const answer = async (path, isDone) => {
    await expect.poll(() => desktop.activeWindow()).not.toMatch(new RegExp(`^(${game})?$`));
    desktop.xdotool('key', 'ctrl+l', 'ctrl+a', 'type', path);
    // The chooser ignores its button until it has looked at the path.
    await expect.poll(async () => (await isDone()) || void clickAccept(), { intervals: [500] }).toBe(true);
  };
  const source = join(ROOT, 'tests/fixtures/replay-1/ultra.fangkuai');
  await openGames('history');
  await button('Import…').click();
  await answer(source, () => page.locator('.viewer').isVisible());
  await press('Escape');
  await expect(page.locator('.game')).toHaveText(/UltraImported/);

  const target = join(folder.path, 'copy.fangkuai');
  await button('Export…').click();
  await answer(target, () => existsSync(target));
  expect(readFileSync(target)).toEqual(readFileSync(source));
  await app.close();
  desktop.close();
});
