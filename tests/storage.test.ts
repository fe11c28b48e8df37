import {
  appendFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Folder } from '../e2e/support/folder';
import { Library } from '../main/storage/library';
import { clipped } from '../shared/plain-text';
import { DEFAULT_SETTINGS } from '../shared/records/settings';
import { TRAINING, withEntry } from '../shared/records/training';
import { journalLine } from '../shared/replay/journal';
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
  for (const name of ['scores', 'settings', 'drills', 'training'])
    expect(library[name].value).toMatchObject(folder.json(`${name}.json`));
  const [game] = await library.journals.load();
  expect(Recorder.resume(game).game.players[0].position.pieces).toBe(15);
  expect(notices).toEqual([]);
});

describe('scores.json', () => {
  test.each([
    ['with a BOM and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
    ['with a comma too many', TEXT.replace(']', ',]')],
    ['with comments', `// mine\n${TEXT.replace('"tables"', '/* all */ "tables"')}`],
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
    ['with a comma too few', TEXT.replace('},', '}'), [42, 20, 7]],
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
      imports: [],
      studies: [],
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

describe('files that change under the game', () => {
  const scoresIn = (file) => folder.json(file).tables.classic.map(({ score }) => score);
  const table = (...entries) => ({ version: 1, tables: { classic: entries } });
  const match = (id, outcome) => {
    const replay = sampleGame({ mode: 'versus', level: 2 }, { pieces: 0 }).toReplay();
    return { ...replay, id, result: { ...replay.result, outcome } };
  };

  test('scores that a sync program brought are joined with the game’s, in the copy too', async () => {
    folder.write('scores.json', table(entry('Here', 42)));
    const library = await open();
    folder.write('scores.json', table(entry('There', 99)));
    folder.write('scores.json.bak', table(entry('Elsewhere', 77)));
    const { score } = classicGame().toReplay().result;
    await library.fileGame(classicGame().toReplay(), 'Player', []);
    for (const file of ['scores.json', 'scores.json.bak']) expect(scoresIn(file)).toEqual([99, 77, 42, score]);
  });

  test('training that another computer did is joined with this one’s, and one bad entry drops only itself', async () => {
    const lesson = (training, id) => withEntry(training, 'lessons', id, {});
    const rated = (training, rating) => withEntry(training, 'puzzles', 'combo', { rating, tries: 1, solved: 1 });
    const library = await open();
    await library.training.save(rated(lesson(TRAINING.empty, 'hold'), 830));
    const theirs = rated(rated(lesson(TRAINING.empty, 'tuck'), 830), 860);
    folder.write('training.json', { ...theirs, openers: { MKO: { tries: 'many' } } });
    await library.training.save(lesson(library.training.value, 'quad'));
    const { lessons, puzzles } = folder.json('training.json');
    expect([Object.keys(lessons).sort(), puzzles.combo.rating]).toEqual([['hold', 'quad', 'tuck'], 860]);
    expect(notices).toMatchObject([{ type: 'badValues', file: 'training.json', names: ['openers'] }]);
  });

  test('a copy that was put back is made again, though no score is new', async () => {
    folder.write('scores.json', table(entry('New', 42), entry('Old', 7)));
    const library = await open();
    folder.write('scores.json.bak', table(entry('Old', 7)));
    await library.settle();
    expect(scoresIn('scores.json.bak')).toEqual([42, 7]);
  });

  test('a file that was put back gets what only its copy has', async () => {
    folder.write('scores.json', table(entry('Old', 7)));
    folder.write('scores.json.bak', table(entry('New', 42), entry('Renamed since', 7)));
    await open();
    expect(folder.json('scores.json').tables.classic.map(({ name }) => name)).toEqual(['New', 'Old']);
  });

  test('matches played on two machines add up, and each counts once', async () => {
    const [here, there] = [await open(), await open()];
    await here.fileGame(match('1', 'won'), 'Player', []);
    const synced = folder.text('scores.json');
    await there.fileGame(match('2', 'won'), 'Player', []);
    await there.fileGame(match('3', 'lost'), 'Player', []);
    const theirs = folder.text('scores.json');
    for (const file of ['scores.json', 'scores.json.bak']) folder.write(file, synced);
    await here.fileGame(match('4', 'won'), 'Player', []);
    folder.write('scores.json', theirs);
    await here.settle();
    expect(folder.json('scores.json').versus[2]).toMatchObject({ wins: 3, losses: 1 });
  });

  test('a file of a newer version that arrives while the game is open is left alone', async () => {
    const library = await open();
    folder.write('scores.json', '{"version":2}');
    await library.fileGame(classicGame().toReplay(), 'Player', []);
    expect(folder.text('scores.json')).toBe('{"version":2}');
  });

  test.skipIf(process.platform === 'win32').each([true, false])(
    'a symbolic link stays one (target there: %s)',
    async (isThere) => {
      mkdirSync(join(folder.path, 'synced'));
      if (isThere) folder.write('synced/scores.json', table());
      symlinkSync('synced/scores.json', join(folder.path, 'scores.json'));
      await (await open()).fileGame(classicGame().toReplay(), 'Player', []);
      expect([
        lstatSync(join(folder.path, 'scores.json')).isSymbolicLink(),
        scoresIn('synced/scores.json').length,
      ]).toEqual([true, 1]);
    },
  );

  test('an earlier state of a stored game changes neither its score nor its replay', async () => {
    const library = await open();
    const whole = classicGame({ pieces: 60 }).toReplay();
    await library.fileGame(whole, 'Player', []);
    await library.fileGame(classicGame({ pieces: 15 }).toReplay(), 'Player', []);
    expect([scoresIn('scores.json'), folder.replays()]).toEqual([[whole.result.score], [whole]]);
  });

  test('a game that went another way under the same id is kept beside the first', async () => {
    const library = await open();
    const first = classicGame({ pieces: 30 }).toReplay();
    await library.fileGame(first, 'Player', []);
    await library.fileGame(classicGame({ pieces: 40, careless: (index) => index === 20 }).toReplay(), 'Player', []);
    expect(folder.replays()).toContainEqual(first);
    expect((await library.listReplays()).replays.map(({ pieces }) => pieces).sort()).toEqual([30, 40]);
  });

  test('a journal that is put back after its game ended is not offered again', async () => {
    const whole = classicGame({ pieces: 60 }).toReplay();
    await (await open()).fileGame(whole, 'Player', []);
    folder.addUnfinished(classicGame({ pieces: 15 }));
    expect(await (await open()).unfinished()).toMatchObject([{ hasEnded: true, inputs: whole.inputs }]);
  });

  describe('a journal', () => {
    /** Plays a piece at a time, saving each. */
    async function playing(library) {
      const recorder = classicGame({ pieces: 0 });
      await library.journals.begin(recorder.header);
      const file = `unfinished/${recorder.header.id}.jsonl`;
      const drop = async (count) => {
        for (let piece = 0; piece < count; piece++) {
          recorder.tap(recorder.game.time + 130, piece % 2 ? 'left' : 'right');
          recorder.tap(recorder.game.time + 200 + 50 * piece, 'hard');
          await library.journals.append(recorder.header.id, recorder.takeChunk());
        }
      };
      return { recorder, file, drop };
    }

    test.each([
      ['deleted', (file) => rmSync(join(folder.path, file))],
      ['deleted with the whole folder', () => rmSync(folder.path, { recursive: true })],
      ['replaced by an older copy', (file, older) => folder.write(file, older)],
      ['replaced by rubbish', (file) => folder.write(file, 'rubbish')],
    ])('%s is written again whole, at the next piece or on quitting', async (_name, disturb) => {
      const library = await open();
      const { recorder, file, drop } = await playing(library);
      await drop(1);
      const older = folder.text(file);
      for (const next of [() => drop(1), () => library.settle()]) {
        await drop(1);
        disturb(file, older);
        await next();
        expect(folder.savedGame().players[0].position).toEqual(recorder.game.players[0].position);
      }
    });

    test.each([
      ['as it is written now', (text) => text],
      ['as the first release wrote it', (text) => text.replace(/,"from":\d+/g, '')],
    ])('that misses a line, %s, goes back to before the gap and says so', async (_name, form) => {
      const { file, drop } = await playing(await open());
      await drop(6);
      const text = form(folder.text(file).split('\n').toSpliced(3, 1).join('\n'));
      folder.write(file, text);
      const [game] = await (await open()).unfinished();
      expect(Recorder.resume(game).game.players[0].position.pieces).toBe(2);
      expect([notices[0].type, folder.text(`unfinished/${notices[0].keptAs}`)]).toEqual(['damaged', text]);
    });

    test('under a sync program’s name is the same game, and the furthest copy goes on', async () => {
      const further = classicGame({ pieces: 9 });
      folder.addUnfinished(classicGame({ pieces: 4 }));
      folder.write(
        `unfinished/${further.header.id} (conflicted copy).jsonl`,
        journalLine(further.header) + journalLine(further.takeChunk()),
      );
      expect(await (await open()).unfinished()).toHaveLength(1);
      expect([folder.list('unfinished').length, folder.savedGame().players[0].position.pieces, notices]).toEqual([
        1,
        9,
        [],
      ]);
    });

    test('that was played on elsewhere is kept, and offered beside this one', async () => {
      const library = await open();
      const { drop } = await playing(library);
      await drop(2);
      folder.addUnfinished(classicGame({ pieces: 9 }));
      await drop(1);
      for (const start of [1, 2]) {
        const games = await (await open()).unfinished();
        expect(
          games.map((game) => Recorder.resume(game).game.players[0].position.pieces).sort(),
          `start ${start}`,
        ).toEqual([3, 9]);
      }
    });
  });

  test('a renamed replay is listed once after an import, and its score still finds it', async () => {
    const library = await open();
    const replay = classicGame().toReplay();
    await library.fileGame(replay, 'Player', []);
    renameSync(join(folder.path, `replays/${replay.id}.fangkuai`), join(folder.path, 'replays/X.FANGKUAI'));
    expect(await library.importReplay(replay)).toBe('X.FANGKUAI');
    expect((await library.listReplays()).replays).toMatchObject([{ file: 'X.FANGKUAI' }]);
    expect(JSON.parse((await library.readReplay(`${replay.id}.fangkuai`)).text)).toEqual(replay);
  });

  test('stray temporary files are removed, and other programs’ are not', async () => {
    const others = ['notes.tmp', 'replays/.syncthing.1.fangkuai.tmp'];
    for (const file of [
      'scores.json.bak.tmp',
      'probe-7.tmp',
      'replays/1.fangkuai.tmp',
      'unfinished/1.jsonl.tmp',
      ...others,
    ])
      folder.write(file, 'x');
    await (await open()).removeStrays();
    const left = readdirSync(folder.path, { recursive: true }).filter((file) => file.endsWith('.tmp'));
    expect(left.sort()).toEqual(others.map((file) => join(file)));
  });
});

describe('edited files', () => {
  test('a comment and a trailing comma in the settings change nothing', async () => {
    folder.write('settings.json', '{\n  // mine\n  "version": 1, "colourBlind": true, "volume": { "music": 5, },\n}');
    expect([(await open()).settings.value, notices]).toMatchObject([{ colourBlind: true, volume: { music: 5 } }, []]);
  });

  test('settings that are cut off keep what is there, and take the rest from their copy', async () => {
    folder.write('settings.json.bak', { version: 1, colourBlind: false, showFinesse: true });
    folder.write('settings.json', '{ "version": 1, "colourBlind": true, "showFin');
    expect((await open()).settings.value).toMatchObject({ colourBlind: true, showFinesse: true });
  });

  test('one bad tally drops only itself', async () => {
    folder.write('scores.json', { version: 1, tables: {}, versus: { 1: { wins: 3, losses: 1 }, 2: { wins: 'many' } } });
    expect((await open()).scores.value.versus).toEqual({ 1: { wins: 3, losses: 1 } });
    expect(notices).toMatchObject([{ names: ['versus.2'] }]);
  });

  test.each([
    [`${'a'.repeat(19)}😀`, 'a'.repeat(19)],
    [`${'a'.repeat(19)}e\u0301`, 'a'.repeat(19)],
    [`${'a'.repeat(15)}👨‍👩‍👧`, 'a'.repeat(15)],
    ['名'.repeat(25), '名'.repeat(20)],
  ])('the long name %s is cut between characters', (name, kept) => {
    expect(clipped(name, 20)).toBe(kept);
  });
});
