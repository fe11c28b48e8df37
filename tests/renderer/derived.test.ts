// Advice and training follow from the games that exist and from who the player is, and from no cache.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { shownSkills } from '../../renderer/services/skills';
import { SKILLS_AT } from '../../shared/coach/skills';
import { sampleGame } from '../../tools/sample-games';
import { tetrioFile } from '../../tools/sample-imports';
import { deleteCaches, derivedIn, newFolder, openApp } from './support';

const dated = (day) => `2026-01-${String(day).padStart(2, '0')}T12:00:00.000Z`;
const dropped = (day) =>
  sampleGame(
    { mode: 'ultra' },
    { seed: day, date: dated(day), pieces: 10, careless: (at) => at !== 1, errs: (at) => at === 1 },
  );
const held = (day) =>
  sampleGame({ mode: 'ultra' }, { seed: day, date: dated(day), pieces: 25, errs: (at) => at % 5 === 4 });

test('the level of advice comes from the games, reviewed or not, through a new coach and deleted caches', async () => {
  const first = await openApp();
  // Only the oldest shows any skill, and the report takes mistakes from the latest ten.
  for (const game of [held(1), ...Array.from({ length: 10 }, (_, day) => dropped(day + 2))])
    first.folder.addReplay(game);
  const skills = await shownSkills(first.services);
  expect(skills.hold).toBe(true);
  await first.openGames('report');
  const before = await derivedIn(first);
  await first.shutDown();
  expect(before).toMatchObject({ skills, scheduled: expect.arrayContaining([expect.any(String)]) });

  for (const coachVersion of ['2', '1']) {
    if (coachVersion === '1') deleteCaches(first.folder);
    const app = await openApp({ folder: first.folder, coachVersion });
    expect(await derivedIn(app)).toEqual(before);
    await app.openGames('report');
    expect(await derivedIn(app)).toEqual(before);
    await app.shutDown();
  }
});

test('a deleted game steers nothing, until the deletion is taken back', async () => {
  const app = await openApp();
  await app.review(dropped(1).toReplay());
  const without = await derivedIn(app);
  await app.review(held(2).toReplay());
  const withIt = await derivedIn(app);
  expect([without.skills, withIt.skills.hold]).toEqual([SKILLS_AT.beginner, true]);
  const history = await app.openGames('history');
  await history.delete(history.current);
  expect(await derivedIn(app)).toEqual(without);
  await app.undo();
  expect(await derivedIn(app)).toEqual(withIt);
});

test('another answer to “Which is me?” holds for every match, and the first can be given again', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: ['right'] } } });
  const files = [1, 2].map((seed) =>
    incomingFile({ name: 'm', text: JSON.stringify(tetrioFile({ seed, pieces: 25 })) }),
  );
  await app.open(routeForFiles(files));
  const seatsAfter = async (name) => {
    const viewer = await app.open(routeForFiles(files.slice(0, 1)));
    viewer.askWhoIsYou();
    viewer.identity.answer(name);
    const atOnce = app.scheduled;
    await app.openGames('report');
    return [atOnce, app.scheduled].map((ids) => [...new Set(ids.map((id) => /-(\d)#/.exec(id)[1]))]);
  };
  expect(await seatsAfter('left')).toEqual([['0'], ['0']]);
  const own = app.scheduled;
  expect(await seatsAfter('right')).toEqual([[], ['1']]);
  expect([await seatsAfter('left'), app.scheduled]).toEqual([[['0'], ['0']], own]);
});

test('mistakes that the last release dropped after a wrong answer come back', async () => {
  const settings = { identity: { mine: ['left'], others: ['right'] } };
  const first = await openApp({ settings });
  await (
    await first.open(routeForFiles([incomingFile({ name: 'm', text: JSON.stringify(tetrioFile({ pieces: 25 })) })]))
  ).openReview();
  await first.idle();
  await first.shutDown();
  const folder = newFolder();
  cpSync(`${first.folder.path}/imports`, `${folder.path}/imports`, { recursive: true });
  folder.write('drills.json', { version: 1, open: [], solved: first.scheduled });
  const app = await openApp({ folder, settings });
  await app.openGames('report');
  expect([app.scheduled.length > 0, app.scheduled]).toEqual([true, first.scheduled]);
});

test('an earlier release’s drills go with their game from now on, and stay if it was gone already', async () => {
  const first = await openApp();
  await first.review(held(1).toReplay());
  await first.shutDown();
  const { open } = first.folder.json('drills.json');
  const folder = newFolder();
  folder.addReplay(held(1));
  folder.write('drills.json', { version: 1, open: open.with(0, { ...open[0], id: 'gone#3' }), solved: [] });
  const app = await openApp({ folder });
  const history = await app.openGames('history');
  expect(app.scheduled).toHaveLength(open.length);
  await history.delete(history.current);
  expect(app.scheduled).toEqual(['gone#3']);
});
