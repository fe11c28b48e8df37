import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IS_ROOT_USER } from '../../tools/launch/shell.js';
import { sampleGame } from '../../tools/sample-games';
import { expect, ROOT, test } from '../support/app';
import { crashPage } from '../support/faults';
import { playByKeys, tappingSettings, topOut } from '../support/player';

test.skip(process.platform !== 'linux' || !IS_ROOT_USER, 'mounting a small disk needs root on Linux');

const stored = (folder) => ['scores.json', 'settings.json', 'drills.json'].map((file) => folder.text(file));
const copyStoredFiles = (folder) => cpSync(join(ROOT, 'tests/fixtures/stored-1'), folder.path, { recursive: true });

const FAULTS = {
  'the disk is full': {
    begin: (path) => expect(() => writeFileSync(join(path, 'ballast'), Buffer.alloc(9 << 20))).toThrow('ENOSPC'),
    end: (path) => rmSync(join(path, 'ballast')),
  },
  'the disk is read-only': {
    begin: (path) => execFileSync('mount', ['-o', 'remount,ro', path]),
    end: (path) => execFileSync('mount', ['-o', 'remount,rw', path]),
  },
};

for (const [cause, fault] of Object.entries(FAULTS)) {
  test(`when ${cause} the game starts, says so, plays on and loses nothing stored`, async ({ launch, folder }) => {
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder.path]);
    try {
      copyStoredFiles(folder);
      folder.write('settings.json', tappingSettings());
      const before = stored(folder);
      fault.begin(folder.path);
      const { app, page, press, notice, figure } = await launch(['--mode=classic', '--seed=1']);
      await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ score }) => score > 0);
      await topOut(page);
      await expect(notice).toContainText(`could not be saved: ${cause}`);
      await press('Enter r');
      await expect(figure('score')).toHaveText('0');
      expect(stored(folder)).toEqual(before);

      fault.end(folder.path);
      await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ score }) => score > 0);
      await press('r');
      await expect
        .poll(() => folder.json('scores.json').tables.classic.length, 'both scores are saved once it is possible')
        .toBe(3);
      await app.close();

      const again = await launch();
      await expect
        .poll(
          () =>
            folder
              .replays()
              .map(({ setup }) => setup.contest.mode)
              .sort(),
          'and so are the replays',
        )
        .toEqual(['classic', 'classic']);
      expect(folder.list('unfinished'), 'the saved Sprint still waits').toContainEqual(
        expect.stringContaining('sprint'),
      );
      await again.app.close();
    } finally {
      execFileSync('umount', ['--lazy', folder.path]);
    }
  });
}

for (const [cause, fault] of Object.entries(FAULTS)) {
  for (const ending of ['quitting', 'a crash of the page', 'waiting']) {
    test(`a game played while ${cause} is written once that is mended, on ${ending}`, async ({ launch, folder }) => {
      execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder.path]);
      try {
        folder.write('settings.json', tappingSettings());
        fault.begin(folder.path);
        const { app, page, press, notice, dialog, kill } = await launch(['--mode=classic', '--seed=1']);
        await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ pieces }) => pieces === 15);
        await expect(notice).toContainText(`could not be saved: ${cause}`);
        await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
        await expect(dialog('Not everything is saved')).toContainText(cause);
        await press('Escape');
        fault.end(folder.path);
        if (ending === 'quitting') await app.close();
        if (ending === 'a crash of the page') expect(await crashPage(app)).toContain('Your game was saved');
        await expect.poll(() => folder.savedGame()?.players[0].position.pieces).toBe(15);
        if (ending !== 'quitting') await kill();
      } finally {
        execFileSync('umount', ['--lazy', folder.path]);
      }
    });
  }
}

for (const [cause, fault] of Object.entries(FAULTS)) {
  test(`a game is reviewed while ${cause}`, async ({ launch, folder }) => {
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder.path]);
    try {
      folder.addReplay(sampleGame({ mode: 'ultra' }, { pieces: 30 }));
      // A disk with open files cannot be made read-only.
      if (cause.includes('read-only')) fault.begin(folder.path);
      const { page, button, kill, openGames } = await launch();
      if (cause.includes('full')) fault.begin(folder.path);
      await openGames('history');
      await button('Review').click();
      await expect(page.locator('.accuracy b')).toContainText('%');
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      await kill();
    } finally {
      execFileSync('umount', ['--lazy', folder.path]);
    }
  });
}

// A limit on file size would bind Chromium's own files too, so this runs the game's storage without it.
test('a short write leaves every stored file as it was', ({ folder }) => {
  copyStoredFiles(folder);
  const before = [...stored(folder), folder.savedGame()];
  const script = `
    import { execFileSync } from 'node:child_process';
    import { readFileSync } from 'node:fs';
    import { Library } from './main/storage/library';
    const library = new Library(process.argv[1], ({ type, cause, file }) => console.log(type, cause, file.replace(/^\\d.*\\./, '')));
    await library.load();
    const [{ header, time }] = await library.journals.load();
    const limit = (bytes) => execFileSync('prlimit', ['--pid', String(process.pid), '--fsize=' + bytes + ':']);
    limit(readFileSync(process.argv[1] + '/unfinished/' + header.id + '.jsonl').length + 9);
    await library.journals.append(header.id, { time, inputs: [0, 'D', 0, 'd'] });
    limit(300);
    await library.settings.save({ ...library.settings.value, holdToRestart: !library.settings.value.holdToRestart });
    await library.fileGame(JSON.parse(readFileSync('tests/fixtures/replay-1/ultra.fangkuai')), 'Player', []);
    await library.nameScore('20260101120000000-ultra-1', 'Renamed');`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', script, folder.path],
    { cwd: ROOT, encoding: 'utf8' },
  );
  const refused = ['jsonl', 'settings.json', 'scores.json', 'fangkuai'].map((file) => `notSaved EFBIG ${file}`);
  expect(new Set(stdout.trim().split('\n')), stderr).toEqual(new Set(refused));
  expect([...stored(folder), folder.savedGame()]).toEqual(before);
  expect(folder.list('replays')).toEqual([]);
});
