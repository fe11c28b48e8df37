import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmdirSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Folder } from '../e2e/support/folder';
import { Library } from '../main/storage/library';
import { DEFAULT_SETTINGS } from '../shared/records/settings';
import { Recorder } from '../shared/replay/recorder';
import { sampleGame } from '../tools/sample-games';

let folder;
let notices;
beforeEach(() => {
  folder = new Folder(mkdtempSync(join(tmpdir(), 'fangkuai-')));
  notices = [];
});
afterEach(() => rmSync(folder.path, { recursive: true, maxRetries: 5 }));

async function open() {
  const library = new Library(folder.path, (notice) => notices.push(notice));
  await library.load();
  return library;
}

const entry = (name, score) => ({ name, score, lines: 30, timeMs: 412_000, date: '2026-12-25T09:30:00.000Z' });
const ENTRIES = [entry('玩家 {1}', 42), entry('Two', 20), entry('Three', 7)];
const TEXT = JSON.stringify({ version: 1, tables: { classic: ENTRIES } }, null, 2);
const classicGame = (sample) => sampleGame({ mode: 'classic' }, { pieces: 12, ...sample });
const aside = () => folder.list().filter((file) => file.startsWith('scores.damaged-'));

test('every file of format 1 opens whole', async () => {
  cpSync('tests/fixtures/stored-1', folder.path, { recursive: true });
  const library = await open();
  for (const name of ['scores', 'settings', 'drills'])
    expect(library[name].value).toMatchObject(folder.json(`${name}.json`));
  const [game] = await library.journals.load();
  expect(Recorder.resume(game).game.players[0].position.pieces).toBe(15);
  expect(notices).toEqual([]);
});

describe('scores.json', () => {
  test.each([
    ['with a BOM and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['as UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ])('saved %s reads like a clean one', async (_name, bytes) => {
    folder.write('scores.json', bytes);
    expect((await open()).scores.value.tables.classic).toEqual(ENTRIES);
    expect(notices).toEqual([]);
  });

  test.each([
    ['cut off', TEXT.slice(0, TEXT.indexOf('Three') + 20), [42, 20]],
    ['with a hole of zeros', TEXT.replace('"Two"', '\0\0\0\0\0'), [42, 7]],
    ['with a comma too many', TEXT.replace(']', ',]'), [42, 20, 7]],
    ['with one bad entry', TEXT.replace('20,', '"twenty",'), [42, 7]],
    ['empty', '', []],
    ['of another shape', '[1, 2]', []],
  ])('%s is set aside, and what can be is rescued', async (_name, text, rescued) => {
    folder.write('scores.json', text);
    await open();
    expect((folder.json('scores.json').tables.classic ?? []).map(({ score }) => score)).toEqual(rescued);
    expect(aside().map((file) => folder.text(file))).toEqual([text]);
    expect(notices).toMatchObject([{ file: 'scores.json', keptAs: aside()[0] }]);
  });

  test('destroyed, it comes back from the last good copy', async () => {
    folder.write('scores.json', TEXT);
    const scores = await (await open()).fileGame(classicGame().toReplay(), 'Four', []);
    folder.write('scores.json', '\0'.repeat(500));
    expect((await open()).scores.value).toEqual(scores);
    expect(scores.tables.classic).toHaveLength(4);
  });

  test('from a newer version, it is left untouched and the game is still kept', async () => {
    folder.write('scores.json', '{"version":2,"anything":true}');
    await (await open()).fileGame(classicGame().toReplay(), 'Player', []);
    expect([folder.text('scores.json'), folder.replays().length, notices[0].type]).toEqual([
      '{"version":2,"anything":true}',
      1,
      'newer',
    ]);
  });

  test('deleted, it starts afresh and its last copy is kept', async () => {
    folder.write('scores.json.bak', TEXT);
    await (await open()).fileGame(classicGame().toReplay(), 'Player', []);
    expect(folder.json('scores.json').tables.classic).toHaveLength(1);
    expect(folder.text(folder.list().find((file) => file.startsWith('scores.deleted-')))).toBe(TEXT);
  });

  test('over 16 MB, it is set aside unread', async () => {
    truncateSync(folder.write('scores.json', TEXT), 16 * 1024 * 1024 + 1);
    expect((await open()).scores.value.tables).toEqual({});
    expect(notices).toMatchObject([{ type: 'tooLarge', keptAs: aside()[0] }]);
  });

  test('if it cannot be written, the old file stays and the journal keeps the game for the next start', async () => {
    folder.write('scores.json', TEXT);
    mkdirSync(join(folder.path, 'scores.json.tmp'));
    const game = classicGame();
    folder.addUnfinished(game);
    const library = await open();
    await library.journals.load();
    expect((await library.fileGame(game.toReplay(), 'Four', [])).tables.classic).toHaveLength(4);
    expect([folder.text('scores.json'), folder.list('unfinished').length, notices[0].type]).toEqual([
      TEXT,
      1,
      'notSaved',
    ]);
    rmdirSync(join(folder.path, 'scores.json.tmp'));
    await (await open()).fileGame(game.toReplay(), 'Four', []);
    expect([folder.json('scores.json').tables.classic.length, folder.list('unfinished')]).toEqual([4, []]);
  });
});

test('one bad setting falls back alone, and is named', async () => {
  folder.write('settings.json', {
    version: 1,
    handling: { dasMs: -4, arrMs: 0 },
    bindings: { play: { hard: 'Space', hold: ['KeyQ'] } },
    colourBlind: true,
  });
  expect((await open()).settings.value).toMatchObject({
    handling: { dasMs: 167, arrMs: 0 },
    bindings: { play: { hard: DEFAULT_SETTINGS.bindings.play.hard, hold: ['KeyQ'] } },
    colourBlind: true,
  });
  expect(notices).toMatchObject([{ type: 'badValues', names: ['handling.dasMs', 'bindings.play.hard'] }]);
});

describe('the game in progress', () => {
  const journalPath = () => join(folder.path, 'unfinished', folder.list('unfinished').at(-1));

  test('half a last line is dropped without a word, and the game goes on after it', async () => {
    folder.addUnfinished(classicGame({ pieces: 3 }));
    appendFileSync(journalPath(), '{"time":1600,"inputs":[4');
    const { journals } = await open();
    const recorder = Recorder.resume((await journals.load())[0]);
    recorder.tap(2000, 'hard');
    await journals.append(recorder.header.id, recorder.takeChunk());
    expect([folder.savedGame().players[0].position.pieces, notices]).toEqual([4, []]);
  });

  test('one that cannot be read is set aside, and the player is told', async () => {
    folder.write('unfinished/1.jsonl', 'rubbish');
    expect(await (await open()).journals.load()).toEqual([]);
    expect(folder.text(`unfinished/${notices[0].keptAs}`)).toBe('rubbish');
  });
});

describe('replays', () => {
  test.each([
    [{ mode: 'sprint' }, 9, 0],
    [{ mode: 'sprint' }, 10, 1],
    [{ mode: 'marathon', endless: true, level: 1 }, 1, 1],
    [{ mode: 'classic' }, 1, 0],
  ])('%j abandoned after %i pieces leaves %i', async (contest, pieces, files) => {
    await (await open()).fileGame(sampleGame(contest, { pieces }).toReplay(), 'Player', []);
    expect(folder.replays()).toHaveLength(files);
  });

  test('a bad file is listed as bad and hides no other, and a change on disk is seen', async () => {
    const path = folder.addReplay(classicGame());
    folder.addReplay(classicGame({ seed: 2 }));
    truncateSync(folder.write('replays/huge.fangkuai', ''), 32 * 1024 * 1024 + 1);
    const library = await open();
    expect(await library.listReplays()).toMatchObject({
      replays: [{ pieces: 12 }, { pieces: 12 }],
      bad: [{ problem: 'tooLarge' }],
    });
    truncateSync(path, 100);
    const { replays, bad } = await library.listReplays();
    expect([replays.length, bad.map(({ problem }) => problem).sort()]).toEqual([1, ['cutOff', 'tooLarge']]);
  });

  test('a crowd of new files is listed in full, in as many calls as it takes, and is then remembered', async () => {
    const path = folder.addReplay(classicGame());
    for (let copy = 0; copy < 1500; copy++) cpSync(path, join(folder.path, `replays/${copy}.fangkuai`));
    const library = await open();
    let list = await library.listReplays();
    for (; list.unread > 0; list = await library.listReplays()) expect(list.replays.length + list.unread).toBe(1501);
    await expect.poll(() => folder.json('replay-index.json'), { timeout: 20_000 }).toHaveLength(1501);
    expect(await (await open()).listReplays()).toEqual(list);
  });

  test('an edited result is not listed as a game', async () => {
    const replay = classicGame().toReplay();
    folder.write('replays/1.fangkuai', { ...replay, result: { ...replay.result, score: 999_999 } });
    expect(await (await open()).listReplays()).toEqual({
      replays: [],
      bad: [{ file: '1.fangkuai', problem: 'altered' }],
      unread: 0,
    });
  });

  test('a deleted replay stays deleted, even while its score cannot be saved', async () => {
    folder.write('scores.json', '{"version":2}');
    const library = await open();
    const game = classicGame();
    folder.addUnfinished(game);
    await library.fileGame(game.toReplay(), 'Player', []);
    await library.deleteReplay(folder.list('replays')[0]);
    await library.settle();
    expect([folder.list('replays'), folder.list('unfinished')]).toEqual([[], []]);
  });

  test('importing adds a game once, and never to the tables', async () => {
    const library = await open();
    const [own, other] = [classicGame().toReplay(), classicGame({ seed: 2 }).toReplay()];
    await library.fileGame(own, 'Player', []);
    for (const replay of [own, other, other]) await library.importReplay(replay);
    expect([folder.replays().length, library.scores.value.tables.classic.length]).toEqual([2, 1]);
  });
});
