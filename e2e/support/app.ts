import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { ENTRIES } from '../../renderer/features/home/controller';
import { GAMES_TABS } from '../../renderer/services/routes';
import { executableIn } from '../../tools/launch/runtime.js';
import { IS_ROOT_USER, ROOT } from '../../tools/launch/shell.js';
import { startDisplay } from '../../tools/virtual-display';
import { Folder } from './folder';

export { expect, ROOT };
export const ELECTRON = executableIn(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? '');
export const SANDBOX_FLAGS = IS_ROOT_USER ? ['--no-sandbox'] : [];
const ENGLISH = { LANGUAGE: 'en', LANG: 'C.UTF-8', LC_ALL: '' };

async function helpersFor(app, page) {
  // On Windows `app.process()` is the shell that started the game. Asked now, so that a kill waits for no answer.
  const pid = await app.evaluate(() => process.pid);
  return {
    app,
    page,
    /** Presses keys in turn: `press('ArrowLeft Space')`. */
    async press(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    },
    figure: (name) => page.locator(`[data-figure=${name}]`),
    dialog: (name) => page.getByRole('dialog', { name }),
    button: (name) => page.getByRole('button', { name, exact: true }).first(),
    /** Selects a mode on Home, in any language. */
    async choose(mode) {
      const place = ENTRIES.findIndex((entry) => entry.includes(mode));
      await page.locator('.modes button').nth(place).click();
      if (ENTRIES[place].length > 1) await page.getByRole('tab').nth(ENTRIES[place].indexOf(mode)).click();
    },
    /** One of a dialog's actions that stand under More. */
    async more(name) {
      const closed = page.locator('.more-actions[aria-expanded=false]');
      await page.locator('.actions').first().waitFor();
      if (await closed.isVisible()) await closed.click();
      await page.getByRole('button', { name, exact: true }).first().click();
    },
    /** From Home, to a tab of Your games. In the history, the newest game then has the focus. */
    async openGames(tab) {
      await page.locator('.more button').first().click();
      await page.locator('header [role=tab]').nth(GAMES_TABS.indexOf(tab)).click();
      if (tab === 'history') await page.locator('.game, .inviting').first().focus();
    },
    notice: page.locator('.toasts'),
    /** News goes by itself, so there may be none left to dismiss. */
    dismissNews: () =>
      page.locator('.toast button').evaluateAll((buttons) => {
        for (const button of buttons) button.click();
      }),
    /** Waits until the piece can be moved. */
    async started() {
      await expect(page.locator('.play .hints').first()).toBeVisible();
      await expect(page.locator('.banner')).toHaveCount(0);
    },
    async kill() {
      const exited = once(app.process(), 'exit');
      process.kill(pid, 'SIGKILL');
      await exited;
    },
  };
}

/** `launch` starts the real game on `folder`. Any uncaught error in its page fails the test. */
export const test = base.extend({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const display = process.platform === 'linux' ? await startDisplay(process.env.SCREEN) : undefined;
      if (display) Object.assign(process.env, { DISPLAY: display.name, XDG_SESSION_TYPE: 'x11' });
      delete process.env.WAYLAND_DISPLAY;
      await use(display?.name);
      display?.stop();
    },
    { scope: 'worker', auto: true },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const path = mkdtempSync(join(tmpdir(), 'fangkuai-'));
    await use(new Folder(path));
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  },
  launch: async ({ folder }, use) => {
    const running = new Set();
    const errors = [];
    await use(async (flags = [], { root = ROOT, env = {}, executablePath = ELECTRON } = {}) => {
      const args = [root, ...SANDBOX_FLAGS, `--user-data-dir=${folder.path}`, ...flags];
      const app = await _electron.launch({ executablePath, args, env: { ...process.env, ...ENGLISH, ...env } });
      running.add(app);
      app.on('close', () => running.delete(app));
      const page = await app.firstWindow();
      page.on('pageerror', (error) => errors.push(error.stack || error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.locator('main').waitFor();
      return helpersFor(app, page);
    });
    for (const app of running) await app.close().catch(() => {});
    expect(errors).toEqual([]);
  },
});
