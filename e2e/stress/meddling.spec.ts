import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Timeline } from '../../shared/replay/timeline';
import { expect, test } from '../support/app';
import { playByKeys, tappingSettings, topOut } from '../support/player';
import { chance } from './chance';

const GAMES = Number(process.env.STRESS_GAMES ?? 30);

test(`files deleted and put back under ${GAMES} games make no score or replay worse`, async ({ launch, folder }) => {
  const { below, pick } = chance();
  folder.write('settings.json', tappingSettings());
  const backups = [];
  const live = () => [
    ...folder.list().filter((file) => /^scores\.json/.test(file)),
    ...folder.list('unfinished').map((file) => `unfinished/${file}`),
  ];
  const putBack = () => backups.length > 0 && folder.write(...pick(backups));
  const remove = () => rmSync(join(folder.path, pick([...live(), 'unfinished'])), { recursive: true, force: true });
  const meddle = () => {
    try {
      backups.push(...live().map((file) => [file, folder.text(file)]));
      pick([putBack, putBack, remove])();
    } catch (error) {
      // The game was replacing that very file.
      expect(error.code).toMatch(/ENOENT|ENOTEMPTY/);
    }
  };

  const played = [];
  for (let round = 0; round < GAMES; round++) {
    const { app, page, press, figure } = await launch(['--mode=classic', '--seed=1']);
    let copy = { contest: { mode: 'classic' }, seed: 1 };
    for (let stretch = 1; stretch <= 3; stretch++) {
      const goal = stretch * (4 + (round >> 1)) + below(3);
      copy = await playByKeys(page, copy, ({ pieces }) => pieces >= goal);
      meddle();
    }
    await topOut(page);
    played.push(Number(await figure('score').textContent()));
    await press('Escape');
    meddle();
    await app.close();

    const replays = folder.replays();
    expect(replays.map(({ result }) => result.score)).toEqual(played);
    for (const replay of replays) expect(new Timeline(replay).replay.result.outcome).toBe('toppedOut');
    const best = played.filter(Boolean).sort((a, b) => b - a);
    expect(folder.json('scores.json').tables.classic.map(({ score }) => score)).toEqual(best.slice(0, 10));
    putBack();
  }
});
