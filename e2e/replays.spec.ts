import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encoder, Field } from 'tetris-fumen';
import { en } from '../renderer/i18n/en';
import { formatBoard } from '../shared/engine/board';
import { readFumen } from '../shared/fumen';
import { Timeline } from '../shared/replay/timeline';
import { sampleGame } from '../tools/sample-games';
import { expect, ROOT, test } from './support/app';
import { floorRows } from './support/picture';
import { dropFiles, playByKeys, tappingSettings } from './support/player';

const fixture = (mode) => join(ROOT, `tests/fixtures/replay-1/${mode}.fangkuai`);
const SPRINT = { contest: { mode: 'sprint' }, seed: 3 };

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings({ ghost: { modern: false } })));

test('a killed game resumes at its last piece, still counts, and ends as one whole replay', async ({
  launch,
  folder,
}) => {
  const first = await launch(['--mode=sprint', '--seed=3']);
  await first.started();
  const copy = await playByKeys(first.page, SPRINT, ({ pieces }) => pieces === 22);
  await expect.poll(() => folder.savedGame().players[0].position.pieces).toBe(22);
  await first.kill();

  const { page, press, dialog } = await launch();
  await expect(page.locator('.modes .selected')).toHaveText('Time trialsSaved game');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Sprint');
  await press('Enter');
  await expect(dialog('Paused')).toBeVisible();
  await press('c');
  const { board } = copy.toReplay().result;
  await expect.poll(() => floorRows(page, board.length)).toEqual(board);
  await playByKeys(page, copy);
  await expect(dialog('Finished')).toBeVisible();
  expect([
    folder.json('scores.json').tables.sprint.length,
    folder.list('unfinished'),
    folder.list('replays').length,
  ]).toEqual([1, [], 1]);
  expect(Timeline.open(folder.text(`replays/${folder.list('replays')[0]}`)).marks).toHaveLength(
    copy.game.players[0].position.pieces,
  );
});

test('closing the window keeps even the falling piece, and a new game files the unfinished one', async ({
  launch,
  folder,
}) => {
  const first = await launch(['--mode=sprint', '--seed=3']);
  await first.started();
  await playByKeys(first.page, SPRINT, ({ pieces }) => pieces === 10);
  await first.press('ArrowUp');
  await first.app.close();
  expect(folder.savedGame().players[0].position.piece.rotation).toBe(1);

  const { press } = await launch();
  await press('r');
  await expect.poll(() => folder.replays()).toMatchObject([{ result: { outcome: 'abandoned', pieces: 10 } }]);
  await expect.poll(() => folder.list('unfinished')).toEqual([expect.not.stringContaining(folder.replays()[0].id)]);
});

test('watch, seek, take over, undo', async ({ launch, folder }) => {
  const timeline = Timeline.open(readFileSync(fixture('sprint'), 'utf8'));
  const { page, press, figure } = await launch([pathToFileURL(fixture('sprint')).href]);
  await expect(figure('pieces')).not.toHaveText('0');
  await press('= = = =');
  await expect(page.getByRole('spinbutton', { name: 'Speed' })).toContainText('8×');
  await expect(figure('linesLeft')).toHaveText('0');

  const bar = await page.locator('.timeline').boundingBox();
  await page.mouse.move(bar.x + 5, bar.y + 20);
  await page.mouse.down();
  await page.mouse.move(bar.x + bar.width / 2, bar.y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(figure('pieces')).toHaveText('50');
  await press('ArrowRight ArrowRight ArrowLeft');
  await expect(figure('pieces')).toHaveText('51');

  const { position } = timeline.seek(timeline.marks[50].time).game.players[0];
  const rows = formatBoard(position.rules, position.board);
  const upcoming = page.getByRole('img', { name: `Next: ${position.queue.join(' ')}` });
  await expect(upcoming).toBeVisible();
  await press('b');
  await expect(page.locator('.play')).toHaveAttribute('data-mode', 'practice');
  await expect(upcoming).toBeVisible();
  const move = page.locator('.moves li:has([aria-current=true]) > small');
  await press('Space Space');
  await expect(move).toHaveText('53');
  await press('Control+z Control+z');
  await expect(upcoming).toBeVisible();
  await expect.poll(() => floorRows(page, rows.length)).toEqual(rows);
  await press('Control+y');
  await expect(move).toHaveText('52');
  await press('Escape');
  await expect(figure('pieces')).toHaveText('51');
  expect(folder.json('scores.json')).toBeUndefined();
});

test('the viewer lights the keys as they were held', async ({ launch }) => {
  const { entries, end } = Timeline.open(readFileSync(fixture('marathon'), 'utf8'));
  const held = entries.find(
    ({ time, input }, index) => input.button === 'soft' && input.down && entries[index + 1].time > time + 500,
  );
  const { page, press } = await launch([fixture('marathon')]);
  const { width } = await page.locator('.timeline').boundingBox();
  await press('Space');
  await page.locator('.timeline').click({ position: { x: (width * (held.time + 300)) / end, y: 20 } });
  await expect(page.locator('.lit')).toHaveAttribute('data-button', 'soft');
});

test('a dropped replay is imported; each bad one gets its cause and changes nothing', async ({ launch, folder }) => {
  const text = readFileSync(fixture('dig'), 'utf8');
  const { page, notice } = await launch();
  const huge = folder.write('huge.fangkuai', text);
  truncateSync(huge, 33 * 1024 * 1024);
  for (const [path, cause] of [
    [folder.write('cut.fangkuai', text.slice(0, 900)), 'cut.fangkuai cannot be opened. The file is cut off'],
    [
      folder.write('edited.fangkuai', text.replace('"D"', '"H"')),
      'edited.fangkuai cannot be opened. The file was altered',
    ],
    [folder.write('future.fangkuai', text.replace('"version":1', '"version":9')), 'newer version'],
    [join(ROOT, 'assets/images/T.png'), 'T.png cannot be opened. The file is not a Fangkuai replay'],
    [huge, 'over 32 MB'],
  ]) {
    await dropFiles(page, [path]);
    await expect(notice).toContainText(cause);
    await notice.getByRole('button').click();
  }
  expect(folder.list('replays')).toEqual([]);
  await dropFiles(page, [folder.write('notepad.fangkuai', Buffer.from(`\ufeff${text}`, 'utf16le'))]);
  await expect(page.locator('.viewer')).toContainText('18 rows');
  expect(folder.replays()).toEqual([JSON.parse(text)]);
});

test('the history marks bests, survives a bad file, and takes a deletion back', async ({ launch, folder }) => {
  for (const [day, msPerPiece] of [500, 300, 400].entries())
    folder.addReplay(sampleGame({ mode: 'sprint' }, { msPerPiece, date: `2026-03-0${day + 1}T12:00:00.000Z` }));
  folder.addReplay(sampleGame({ mode: 'ultra' }, { pieces: 12 }));
  folder.write('replays/bad.fangkuai', '{"format":"fangkuai-replay"');
  const { page, press, openGames } = await launch();
  await openGames('history');
  const games = page.locator('.game');
  await expect(games).toHaveText([
    /Sprint0:4/,
    /SprintBest0:3/,
    /Sprint0:5/,
    /Ultra/,
    /bad.fangkuaiThe file is cut off/,
  ]);

  await page.getByRole('spinbutton', { name: 'Mode' }).focus();
  await press('ArrowRight ArrowRight ArrowRight');
  await expect(games).toHaveCount(3);

  await press('ArrowDown Delete');
  await expect(games).toHaveText([/Best/, /Sprint0:5/]);
  await expect.poll(() => folder.list('replays')).toHaveLength(4);
  await press('Control+z');
  await expect(games).toHaveCount(3);
  expect(folder.list('replays')).toHaveLength(5);
});

test('a high score links to its replay', async ({ launch, folder }) => {
  folder.addUnfinished(sampleGame({ mode: 'sprint' }));
  const { page, press, button, openGames } = await launch();
  await press('ArrowDown ArrowDown');
  await openGames('scores');
  await button('Watch replay').click();
  await expect(page.locator('.viewer')).toContainText('Sprint');
});

test.describe('Practice', () => {
  test('paint the well, type a queue, and play it', async ({ launch }) => {
    const { page, press, button, figure } = await launch(['--mode=practice']);
    const well = await page.locator('.well').boundingBox();
    const moveTo = (x, y) => page.mouse.move(well.x + (x + 0.5) * 38, well.y + well.height - (y + 0.5) * 38);
    await moveTo(0, 0);
    await page.mouse.down();
    await moveTo(9, 0);
    await page.mouse.up();
    await expect.poll(() => floorRows(page, 1)).toEqual(['XXXXXXXXX.']);
    await button('Paint as S').click();
    await moveTo(0, 1);
    await page.mouse.down();
    await page.mouse.up();

    await button('Set the queue').click();
    await page.keyboard.type('i, o ｔ?');
    await expect(page.getByRole('dialog')).toContainText('“?” is not a piece');
    await press('Backspace Enter ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight Space');
    await expect(figure('lines')).toHaveText('1');
    await expect.poll(() => floorRows(page, 3)).toEqual(['.........I', '.........I', 'S........I']);
    await expect(page.getByRole('img', { name: /^Next: T/ })).toBeVisible();
  });

  test('paste a fumen, choose its page, play its queue, and copy the position', async ({ launch }) => {
    const { app, page, press, dialog, notice } = await launch(['--mode=practice']);
    const copy = (text) => app.evaluate(({ clipboard }, value) => clipboard.writeText(value), text);
    await copy('hello');
    await press('Control+v');
    await expect(dialog('Paste a fumen')).toContainText('The text holds no fumen');
    await copy(
      `see https://example.com/?${encoder.encode([{ comment: '<b>one</b>' }, { field: Field.create('LLL_______'), comment: '#Q=[S](O)TIJ' }])} !`,
    );
    await press('Control+v');
    await expect(dialog('Paste a fumen')).toContainText('<b>one</b>');
    await page.getByRole('spinbutton', { name: 'Page' }).click();
    await press('ArrowDown Enter Space');
    await expect.poll(() => floorRows(page, 2)).toEqual(['....OO....', 'LLL.OO....']);
    await press('Control+c');
    await expect(notice).toContainText('on the clipboard');
    const { layout } = readFumen(await app.evaluate(({ clipboard }) => clipboard.readText())).page(0);
    expect(layout).toMatchObject({
      board: ['....OO....', 'LLL.OO....'],
      hold: 'S',
      queue: expect.stringMatching(/^TIJ/),
    });
  });
});

test('two pasted lines are two queue patterns', async ({ launch }) => {
  const { app, page, press, button } = await launch(['--mode=practice']);
  await app.evaluate(({ clipboard }) => clipboard.writeText('T,*\r\nI,*\r\n'));
  await button(en.practice.queue).click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await press('ControlOrMeta+v');
  await expect(page.getByRole('textbox')).toHaveValue('T,*;I,*');
});
