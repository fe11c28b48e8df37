import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

test.skip(process.platform !== 'linux', 'elsewhere this opens a real window');

test('Help opens the data folder, and says so when there is no file manager', async ({ launch, folder }) => {
  const { page, press } = await launch([], { env: { PATH: folder.path } });
  await press('F1');
  await page.getByRole('tab', { name: 'About' }).click();
  const open = page.getByRole('button', { name: 'Open the data folder' });
  await open.click();
  await expect(page.getByText('The folder could not be opened')).toBeVisible();

  folder.write('xdg-open', '#!/bin/sh\nprintf %s "$1" > "$1/opened"\n');
  chmodSync(join(folder.path, 'xdg-open'), 0o755);
  await open.click();
  await expect(() => expect(folder.text('opened')).toBe(folder.path)).toPass();
});
