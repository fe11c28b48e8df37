import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import { expect, onTestFinished, vi } from 'vitest';
import { Folder } from '../../e2e/support/folder';
import { Library } from '../../main/storage/library';
import { storageHandlers } from '../../main/storage/requests';
import { createServices, pressAnywhere, start } from '../../renderer/app/root';
import { latestFacts } from '../../renderer/services/play-facts';
import { weakestPuzzles } from '../../renderer/services/remedies';
import { shownSkills } from '../../renderer/services/skills';
import { Stores } from '../../renderer/services/stores';
import { runJob } from '../../renderer/services/workers/jobs';
import { WorkerPool } from '../../renderer/services/workers/pool';
import { keysOf, routeFinder } from '../../shared/bot/path';
import { buttonOf } from '../../shared/engine/keys';
import { DEFAULT_BINDINGS } from '../../shared/records/bindings';
import { formatReplay, replayFileName } from '../../shared/replay/format';
import { plannedButtons, TAPPING } from '../../tools/sample-games';

/** A clock that moves only when told to. */
export function manualClock(day = 1) {
  let now = 0;
  const timers = new Set();
  const clock = {
    now: () => now,
    date: () => new Date(Date.UTC(2026, 5, day) + now),
    after(ms, run) {
      const timer = { at: now + Math.max(0, ms), run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    nextFrame: (run) => clock.after(16, () => run(now)),
    pass(ms) {
      const until = now + ms;
      for (;;) {
        const [timer] = [...timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
        if (!timer) break;
        timers.delete(timer);
        now = Math.max(now, timer.at);
        timer.run();
      }
      now = until;
    },
    /** Time goes by, and no timer runs. */
    stall(ms) {
      now += ms;
    },
  };
  return clock;
}

export function newFolder() {
  const folder = new Folder(mkdtempSync(join(tmpdir(), 'fangkuai-')));
  onTestFinished(() => rmSync(folder.path, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function deleteCaches(folder) {
  for (const name of ['reviews', ...folder.list().filter((file) => file.endsWith('-index.json'))])
    rmSync(join(folder.path, name), { recursive: true, force: true });
}

/** All that is worked out from the player's games. */
export async function derivedIn(app) {
  const { services } = app;
  const own = (await app.stores.history.reload()).map(({ id }) => id);
  const [skills, facts, puzzles] = await Promise.all(
    [shownSkills, latestFacts, weakestPuzzles].map((ask) => ask(services)),
  );
  await app.idle();
  return { own, skills, facts, puzzles, scheduled: app.scheduled };
}

/** The page's controllers, on the real storage and the real coach, with no DOM and no window. */
export async function openApp({ folder = newFolder(), options = {}, settings = {}, day, coachVersion = '1' } = {}) {
  const underWay = new Set();
  const track = (work) => {
    underWay.add(work);
    return work.finally(() => underWay.delete(work));
  };
  const early = [];
  let services;
  const library = new Library(
    folder.path,
    (notice) => (services ? services.notices.report(notice) : early.push(notice)),
    (records) => services?.stores.takeIn(structuredClone(records)),
  );
  await library.load();
  const startup = {
    options,
    systemLanguage: 'en',
    settings: { ...library.settings.value, handling: TAPPING, wasHandlingOffered: true, ...settings },
    scores: library.scores.value,
    drills: library.drills.value,
    training: library.training.value,
    unfinished: await library.unfinished(),
    notices: early,
  };
  const clipboard = { text: '' };
  const handlers = {
    ...storageHandlers(library),
    readClipboard: () => clipboard.text,
    writeClipboard: (text) => Object.assign(clipboard, { text }),
  };
  const bridge = Object.fromEntries(
    Object.entries(handlers).map(([name, handle]) => [
      name,
      (argument) => track(Promise.resolve(handle(structuredClone(argument)))),
    ]),
  );
  const clock = manualClock(day);
  const inProcess = (onAnswer) => ({
    post: (request) =>
      void track(new Promise(setImmediate).then(() => onAnswer(structuredClone(runJob(structuredClone(request)))))),
    end() {},
  });
  const heard = [];
  const music = {};
  const devices = { activity: signal('none'), interruptions: signal(0), held: () => [] };
  let draws = 0;
  const platform = {
    bridge,
    clock,
    devices,
    speaker: {
      play: (sound) => heard.push(sound),
      setInGame() {},
      setLevel: (level) => Object.assign(music, { level }),
      setDanger: (near) => Object.assign(app, { isInDanger: near }),
      previewMusic: () => heard.push('music'),
    },
    workers: new WorkerPool(inProcess, clock, 2),
    coachVersion,
    chance: () => ++draws,
  };
  services = createServices(platform, new Stores(bridge, startup, signal(false)));
  start(services, startup);

  const { router } = services;
  const pressAll = (keys) => {
    for (const key of keys) {
      const [control] = DEFAULT_BINDINGS.play[buttonOf(key)];
      const { runner } = app.top;
      runner.press({ control, time: clock.now(), repeat: false });
      if (key.startsWith('wall')) clock.pass(900);
      runner.release(control, clock.now());
    }
  };
  const app = {
    ...services,
    services,
    library,
    folder,
    clipboard,
    heard,
    music,
    get screen() {
      return router.top.value.route.name;
    },
    get top() {
      return router.top.value.controller;
    },
    get position() {
      return app.top.session.game.players[0].position;
    },
    get toasts() {
      return services.notices.toasts.value.map(({ text }) => text);
    },
    get offer() {
      const offer = services.takeBacks.shown.value;
      return offer && `${offer.deed} ${offer.what}`;
    },
    get scheduled() {
      return services.stores.schedule.value.map(({ drill }) => drill.id);
    },
    /** Ctrl+Z, which a running game hears first. */
    async undo() {
      const pressed = { control: 'KeyZ', chord: 'Ctrl+Z', time: clock.now(), repeat: false };
      if (!(app.top.session?.isPlaying && app.top.runner.press(pressed))) pressAnywhere(services, pressed);
      await app.idle();
    },
    /** Stores a game as the player's own, and reviews it. */
    async review(replay) {
      folder.write(`replays/${replayFileName(replay.id)}`, formatReplay(replay));
      services.stores.history.markChanged();
      return (await app.open({ name: 'replay', face: 'review', source: { stored: replayFileName(replay.id) } })).review;
    },
    /** Resolves once the disk, the coach and the router have nothing left to do. */
    async idle() {
      do {
        await Promise.allSettled(underWay);
        await new Promise(setImmediate);
        await vi.dynamicImportSettled();
      } while (underWay.size > 0 || router.loading.value > 0);
    },
    async shutDown() {
      router.home();
      await app.idle();
    },
    async open(route) {
      router.push(route);
      await app.idle();
      return app.top;
    },
    /** The controller of one tab of Your games. */
    async openGames(tab) {
      return (await app.open({ name: 'games', tab }))[tab];
    },
    /** Taps the default key of each action. */
    tap(actions) {
      const { runner } = app.top;
      for (const action of actions.split(' ')) {
        const [control] = DEFAULT_BINDINGS.play[action];
        runner.press({ control, time: clock.now(), repeat: false });
        runner.release(control, clock.now());
      }
    },
    /** Presses the keys that Hint shows, up to the drop. */
    followHint() {
      pressAll((app.top.hints ?? app.top.adviser).keys.value);
    },
    /** Solves the exercise on screen by the keys of its last hint. */
    async solveByHints() {
      const exercise = app.top;
      while (exercise.hints.stage.value < 3) await exercise.hint();
      for (
        const task = exercise.exercise.value;
        exercise.attempt.value.state === 'trying' && exercise.exercise.value === task;
      ) {
        await expect.poll(() => exercise.hints.keys.value, { interval: 1 }).not.toBeNull();
        app.followHint();
        await app.idle();
      }
    },
    /** Plays placements by their keys, with no hint. */
    async place(line) {
      for (const placement of line) {
        const { rules, piece } = app.position;
        pressAll(keysOf(rules, piece, routeFinder(app.position, { handling: TAPPING, gravityMs: null })(placement)));
        await app.idle();
      }
    },
    playWell(pieces) {
      const { game } = app.top.session;
      if (game.counting) clock.pass(1500);
      for (let piece = 0; piece < pieces && !game.outcome; piece++)
        app.tap(plannedButtons(game.setup.contest, app.position).join(' '));
    },
    async topOut() {
      while (!app.top.session.game.outcome) app.tap('hard');
      await app.idle();
      clock.pass(350);
    },
  };
  onTestFinished(app.shutDown);
  return app;
}
