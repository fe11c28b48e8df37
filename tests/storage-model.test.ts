import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { incomingFile, routeForFiles } from '../renderer/services/routes';
import { randomAt } from '../shared/engine/random';
import { Timeline } from '../shared/replay/timeline';
import { sampleGame } from '../tools/sample-games';
import { tetrioFile } from '../tools/sample-imports';
import { deleteCaches, derivedIn, newFolder, openApp } from './renderer/support';

/** The disk takes `allowed` more changes and refuses the rest, leaving half of a refused write behind. */
const disk = vi.hoisted(() => ({ allowed: Infinity }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const guarded =
    (change, halfway) =>
    async (...args) => {
      if (disk.allowed-- > 0) return change(...args);
      if (disk.allowed === -1) await halfway?.(...args);
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    };
  const half = (text) => text.slice(0, text.length >> 1);
  return {
    ...real,
    ...Object.fromEntries(['rename', 'rm', 'mkdir', 'copyFile'].map((name) => [name, guarded(real[name])])),
    appendFile: guarded(real.appendFile, (path, text) => real.appendFile(path, half(text))),
    async open(path, flags) {
      const file = await (flags === 'w' ? guarded(real.open) : real.open)(path, flags);
      const writeFile = guarded(
        (text) => file.writeFile(text),
        (text) => file.writeFile(half(text)),
      );
      return { writeFile, sync: async () => {}, datasync: async () => {}, close: () => file.close() };
    },
  };
});

const filesIn = ({ path }) =>
  new Map(
    readdirSync(path, { recursive: true })
      .filter((file) => statSync(join(path, file)).isFile())
      .map((file) => [file, readFileSync(join(path, file), 'utf8')]),
  );

/** Each game's best score in any table or copy of one, and each replay. */
function stored(folder) {
  const scores = new Map();
  const replays = new Map();
  for (const [file, text] of filesIn(folder)) {
    if (file.endsWith('.fangkuai')) replays.set(file, JSON.parse(text));
    if (!/^scores.*\.(json|bak)$/.test(file)) continue;
    for (const { game, score } of Object.values(JSON.parse(text).tables).flat())
      scores.set(game, Math.max(score, scores.get(game) ?? 0));
  }
  return { scores, replays };
}

function expectNoWorse(after, before, step) {
  for (const [game, score] of before.scores) {
    const better = [...after.scores.values()].filter((other) => other >= score).length;
    expect(after.scores.get(game) >= score || better >= 10, `${step}: the score of ${game}`).toBe(true);
  }
  for (const [file, was] of before.replays) {
    const now = after.replays.get(file);
    if (was.result.outcome !== 'abandoned') expect(now, `${step}: ${file}`).toEqual(was);
    for (const figure of ['score', 'pieces', 'timeMs'])
      expect(now?.result[figure], `${step}: ${figure} of ${file}`).toBeGreaterThanOrEqual(was.result[figure]);
  }
}

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  'through play, kills, failed writes and files deleted or put back, nothing stored gets worse (seed %i)',
  async (seed) => {
    let draws = 0;
    const below = (limit) => randomAt(seed, 9, draws++, limit);
    const pick = (list) => list[below(list.length)];
    const folder = newFolder();
    const backups = [];
    let starts = 0;
    let app;
    const launch = async () => {
      app = await openApp({ folder, day: ++starts });
      await app.idle();
    };
    const enterGame = () => {
      if (app.screen === 'play' && app.top.session.game.outcome) app.top.leave();
      if (app.screen === 'home') {
        const mode = pick(['marathon', 'marathon', 'ultra']);
        app.top[below(4) > 0 ? 'start' : 'play'](mode);
      }
      app.top.runner.resume();
    };
    const play = () => {
      enterGame();
      for (let piece = below(8); piece >= 0; piece--) {
        app.playWell(1);
        app.clock.pass(below(300));
      }
    };
    const finish = async () => {
      enterGame();
      app.playWell(1);
      await app.topOut();
    };
    const abandon = () => {
      play();
      app.tap('restart');
    };

    const byTheGame = {
      play,
      finish,
      abandon,
      async takeBackRestart() {
        play();
        const { pieces, over } = app.position;
        if (over) return;
        app.tap('restart');
        if (below(2)) await app.idle();
        await app.undo();
        expect(app.position.pieces).toBe(pieces);
      },
      async switchMode() {
        const others = () => app.games.saved.value.filter(({ mode }) => mode !== 'classic');
        app.router.home();
        const before = others();
        app.top.play('classic');
        app.router.home();
        expect(others()).toEqual(before);
      },
      async deleteAndTakeBack() {
        disk.allowed = Infinity;
        const history = await app.openGames('history');
        if (history.current) await history.delete(pick(history.shown)).then(app.undo);
        app.top.leave();
      },
      refuseWrites: () => Object.assign(disk, { allowed: below(6) }),
      async mendDisk() {
        disk.allowed = Infinity;
        await app.library.settle();
      },
      async kill() {
        disk.allowed = below(12);
        await pick([play, finish, abandon])();
        await app.idle();
        disk.allowed = -9;
        await app.shutDown();
        disk.allowed = Infinity;
        await launch();
      },
      async finishOnASoundDisk() {
        disk.allowed = Infinity;
        await finish();
        const { stored: filed } = app.top.session;
        const kept = [...stored(folder).replays.values()].filter(({ id }) => id.startsWith(filed.value.id));
        expect(kept.map(({ result }) => result)).toContainEqual(filed.value.result);
      },
      async quit() {
        app.router.home();
        await app.idle();
        disk.allowed = Infinity;
        await app.library.settle();
        expect(app.library.losses()).toEqual([]);
        const statesOf = ({ games }) => games.saved.value.map(({ game }) => game.players[0].position.score);
        const left = statesOf(app);
        const { tables } = app.library.scores.value;
        await launch();
        const storedScores = [...stored(folder).replays.values()].map(({ result }) => result.score);
        for (const score of left.filter(Boolean))
          expect(Math.max(...statesOf(app), ...storedScores), 'a saved game is back').toBeGreaterThanOrEqual(score);
        for (const [place, { score }] of (tables['marathon-150-1'] ?? []).entries())
          expect(app.stores.scores.value.tables['marathon-150-1'][place].score).toBeGreaterThanOrEqual(score);
      },
    };
    const byOthers = {
      backUp: () => backups.push(...[...filesIn(folder)].filter(([file]) => !file.endsWith('.tmp'))),
      putBack() {
        const [file, text] = pick(backups) ?? [];
        if (!file) return;
        const path = join(folder.path, below(4) ? file : file.replace('.jsonl', ' (conflicted copy).jsonl'));
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      },
      deleteFile: () =>
        rmSync(join(folder.path, pick([...filesIn(folder).keys(), 'unfinished'])), { recursive: true, force: true }),
    };
    const steps = [...Object.keys(byTheGame), ...Object.keys(byOthers), 'play', 'play', 'backUp', 'putBack', 'putBack'];

    disk.allowed = Infinity;
    await launch();
    for (let count = 0; count < 60; count++) {
      const step = pick(steps);
      const before = stored(folder);
      await (byTheGame[step] ?? byOthers[step])();
      await app.idle();
      if (step in byTheGame) expectNoWorse(stored(folder), before, `step ${count}, ${step}`);
    }
    await byTheGame.finishOnASoundDisk();
    await byTheGame.quit();
    for (const replay of stored(folder).replays.values()) expect(new Timeline(replay).end).toBe(replay.result.timeMs);
  },
);

test.each([0, 1, 2, 3])(
  'through reviews, deletions, other answers and new coaches, no result rests on a cache (seed %i)',
  async (seed) => {
    let draws = 0;
    const below = (limit) => randomAt(seed, 10, draws++, limit);
    const pick = (list) => list[below(list.length)];
    const folder = newFolder();
    let coach = 1;
    disk.allowed = Infinity;
    let app = await openApp({ folder });
    const inHistory = async (act) => {
      const history = await app.openGames('history');
      if (history.current) await act(history, pick(history.shown));
    };
    const steps = {
      play() {
        const date = new Date(Date.UTC(2026, 0, 1, draws)).toISOString();
        const every = pick([1, 4]);
        folder.addReplay(
          sampleGame({ mode: 'ultra' }, { seed: draws, date, pieces: 10, errs: (at) => at % every === 0 }),
        );
      },
      bringIn: () =>
        app.open(
          routeForFiles([
            incomingFile({ name: 'm', text: JSON.stringify(tetrioFile({ seed: 1 + below(3), pieces: 12 })) }),
          ]),
        ),
      answer: () => app.stores.changeSettings({ identity: { mine: [pick(['left', 'right'])], others: [] } }),
      review: () => inHistory((history, game) => history.open('review', game)),
      report: () => app.openGames('report'),
      delete: () => inHistory((history, game) => history.delete(game)),
      takeBack: () => app.undo(),
      async update() {
        app = await openApp({ folder, coachVersion: String(++coach) });
      },
    };
    for (const step of ['play', 'bringIn', 'answer', ...Array.from({ length: 16 }, () => pick(Object.keys(steps)))]) {
      await steps[step]();
      await app.idle();
      await app.shutDown();
      const derived = await derivedIn(app);
      for (const id of derived.scheduled) expect(derived.own, step).toContain(id.split('#')[0]);
      const bare = newFolder();
      cpSync(folder.path, bare.path, { recursive: true });
      deleteCaches(bare);
      expect(await derivedIn(await openApp({ folder: bare })), step).toEqual(derived);
    }
  },
);
