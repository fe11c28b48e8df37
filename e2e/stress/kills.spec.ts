import { mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Timeline } from '../../shared/replay/timeline';
import { expect, test } from '../support/app';
import { playByKeys, tappingSettings, topOut } from '../support/player';
import { chance } from './chance';

const KILLS = Number(process.env.STRESS_KILLS ?? 200);

/** Resolves in the middle of a save: at the nth change to a temporary file of a score, a setting or a replay. */
function nthWrite(path, count) {
  return new Promise((resolve) => {
    let seen = 0;
    const watchers = [path, join(path, 'replays')].map((folder) =>
      watch(folder, (_change, file) => {
        if (!file?.endsWith('.tmp') || ++seen < count) return;
        for (const watcher of watchers) watcher.close();
        resolve();
      }),
    );
  });
}

test(`${KILLS} SIGKILLs during play and saving lose no score, setting or finished replay`, async ({
  launch,
  folder,
}) => {
  const { below } = chance();
  folder.write('settings.json', tappingSettings());
  mkdirSync(join(folder.path, 'replays'));
  const checked = new Set();
  let scores = [];
  let finishedGames = 0;
  let cut = 0;

  /** Plays, saves and changes settings until the game is killed under it. */
  async function busy({ page, press, button }) {
    for (;;) {
      const goal = below(3) + Math.floor(checked.size / 40);
      await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ score }) => score >= goal);
      const next = below(4);
      if (next < 2) {
        await topOut(page);
        finishedGames++;
        await press('Enter');
      } else if (next === 2) {
        await press('p ArrowDown ArrowDown Enter ArrowRight');
        await page.getByRole('slider', { name: 'DAS cut' }).focus();
        await press('ArrowRight ArrowRight Escape');
        await button('Settings').waitFor();
      }
      await press('r');
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const game = await launch(['--mode=classic', '--seed=1']);
    await expect(game.notice.locator('.problem'), `start ${kill + 1}`).toHaveCount(0);
    const playing = busy(game).catch((error) => error);
    await (kill % 2 ? sleep(below(1200)) : Promise.race([nthWrite(folder.path, 1 + below(12)), playing]));
    await game.kill();
    expect(String(await playing)).toMatch(/closed|crashed/);

    const replays = folder.list('replays');
    expect(replays).toEqual(expect.arrayContaining([...checked]));
    for (const file of replays.filter((name) => !checked.has(name))) {
      expect(Timeline.open(folder.text(`replays/${file}`)).marks.length).toBeGreaterThan(0);
      checked.add(file);
    }
    expect(folder.replays().filter(({ result }) => result.outcome === 'toppedOut').length).toBeGreaterThanOrEqual(
      finishedGames,
    );
    const table = folder.json('scores.json')?.tables.classic ?? [];
    for (const [place, entry] of scores.entries()) expect(table[place].score).toBeGreaterThanOrEqual(entry.score);
    scores = table;
    const { handling } = folder.json('settings.json');
    expect([handling.dasMs, handling.dasCutMs >= cut]).toEqual([500, true]);
    cut = handling.dasCutMs;
  }

  // One undisturbed game of the same mode files whatever the last kill interrupted.
  const interrupted = folder.list('unfinished');
  await launch(['--mode=classic']);
  await expect.poll(() => folder.list('unfinished').map((file) => interrupted.includes(file))).toEqual([false]);
  const best = folder
    .replays()
    .map(({ result }) => result.score)
    .filter(Boolean)
    .sort((a, b) => b - a);
  expect(folder.json('scores.json').tables.classic.map(({ score }) => score)).toEqual(best.slice(0, 10));
  expect([cut > 0, folder.list().filter((file) => file.includes('damaged'))]).toEqual([true, []]);
  console.log(`${checked.size} replays and ${cut} changes of a setting were stored between the kills`);
});
