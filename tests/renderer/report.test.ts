import { expect, test, vi } from 'vitest';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { readMatch } from '../../shared/import';
import { factsOfMatch } from '../../shared/import/facts';
import { formatImport, importFileName } from '../../shared/import/stored';
import { sampleGame } from '../../tools/sample-games';
import { tetrioFile } from '../../tools/sample-imports';
import { openApp } from './support';

const ME = { identity: { mine: ['me'], others: [] } };
const dated = (day) => new Date(2026, 0, day, 12).toISOString();
const fileOf = (content) => incomingFile({ name: 'match.ttrm', text: JSON.stringify(content) });
const matchOn = (day, more) =>
  tetrioFile({ names: ['me', day % 2 ? 'odd' : 'even'], seed: day, date: dated(day), pieces: 16, ...more });
const sentences = ({ findings }) => findings.value.map(({ text }) => text);

async function reportOf(files) {
  const app = await openApp({ settings: ME });
  const { report, tab } = await app.open(routeForFiles(files.map(fileOf)));
  await expect.poll(() => report.findings.value).not.toEqual([]);
  await app.idle();
  return { app, report, tab };
}

test('an import lands on its report, and every row opens its rounds', async () => {
  const { app, report, tab } = await reportOf([1, 2, 3].map((day) => matchOn(day, { rounds: 2 + (day % 2) })));
  expect([tab.value, sentences(report)[0]]).toEqual([
    'report',
    'You won 2 of 3 matches, and 5 of 8 rounds. An estimate of rank takes 20 rounds under League rules, and this has 8.',
  ]);
  report.showSection('rivals');
  const [{ rows }] = report.tables.value;
  expect(rows.map(({ name, cells }) => [name, cells[0], cells[1]])).toEqual([
    ['odd', '2 / 2', '4 / 6'],
    ['even', '0 / 1', '1 / 2'],
  ]);
  report.list('even', rows[1].entries(), 'even');
  report.open(report.listing.value.entries[1]);
  await app.idle();
  expect([app.screen, app.top.review.round.value, app.top.review.grading.subject.match.names()]).toEqual([
    'replay',
    1,
    ['me', 'even'],
  ]);
});

test('a player who has got faster is told so, and one who has not is not', async () => {
  const days = Array.from({ length: 12 }, (_, day) => day + 1);
  const withPace = async (framesOn) =>
    sentences((await reportOf(days.map((day) => matchOn(day, { pieces: 10, framesAPiece: framesOn(day) })))).report)[1];
  expect(await withPace((day) => (day > 6 ? 20 : 40) + day)).toMatch(/^You play better .* pieces a second went from/);
  expect(await withPace((day) => (day % 2 ? 20 : 40) + day)).toMatch(/That could be chance/);
});

test('the figures are counted once, and shown before anything is graded', async () => {
  const first = await reportOf([matchOn(1), matchOn(2)]);
  const shown = first.report.tables.value[0].rows.map(({ cells }) => cells);
  await first.app.shutDown();
  const app = await openApp({ folder: first.app.folder, settings: ME });
  const ask = vi.spyOn(app.workers, 'ask');
  const report = await app.openGames('report');
  expect([report.tables.value[0].rows.map(({ cells }) => cells), ask.mock.calls]).toEqual([shown, []]);
});

test('a Classic beginner gets one plain table, and hears what has improved', async () => {
  const app = await openApp();
  for (const [day, good] of [
    [1, 8],
    [2, 25],
  ])
    app.folder.addReplay(
      sampleGame({ mode: 'classic' }, { date: dated(day), seed: day, careless: (at) => at >= good }),
    );
  const report = await app.openGames('report');
  const words = [...sentences(report), ...report.tables.value.flatMap(({ rows }) => rows.map(({ name }) => name))];
  expect(words[1]).toMatch(/^In your first game you cleared 1 row. Since then you have reached \d/);
  expect(words.join()).not.toMatch(/PPS|APM|VS|100 pieces|rank/);
});

test('both players’ files of a match are one match, also if an earlier release stored both', async () => {
  const own = matchOn(1);
  const theirs = structuredClone(own);
  theirs.replay.rounds[0][0].replay.results.stats.piecesplaced++;
  const app = await openApp({ settings: ME });
  await app.open(routeForFiles([own, theirs].map(fileOf)));
  expect(app.folder.list('imports')).toHaveLength(1);

  const earlier = await openApp({ settings: ME });
  for (const text of [own, theirs].map((file) => JSON.stringify(file))) {
    const { occasion, ...facts } = factsOfMatch(readMatch(text), new Date());
    earlier.folder.write(`imports/${importFileName(facts.id)}`, formatImport({ ...facts, text }));
  }
  earlier.stores.history.markChanged();
  const history = await earlier.openGames('history');
  expect([earlier.folder.list('imports').length, history.shown.length]).toEqual([2, 1]);
  await history.delete(history.current);
  expect(history.shown).toEqual([]);
  await earlier.undo();
  expect([earlier.folder.list('imports').length, history.shown.length]).toEqual([2, 1]);
});

test.each([true, false])('the handling in a first import is offered once (taken: %s)', async (isTaken) => {
  const app = await openApp({ settings: { ...ME, wasHandlingOffered: false } });
  const before = app.stores.settings.value.handling.dasMs;
  const { identity } = await app.open(routeForFiles([fileOf(matchOn(1))]));
  identity.takeHandling(isTaken);
  const next = await app.open(routeForFiles([fileOf(matchOn(2))]));
  expect([app.stores.settings.value.handling.dasMs, next.identity.handling.value]).toEqual([
    isTaken ? 167 : before,
    null,
  ]);
});
