import { expect, test } from 'vitest';
import { invitationTo } from '../../renderer/services/invitation';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { playedMs, totalOf } from '../../shared/modes/versus';
import { tallyOf } from '../../shared/records/scores';
import { DEFAULT_SETTINGS, SETTINGS } from '../../shared/records/settings';
import { createHeader, formatReplay } from '../../shared/replay/format';
import { Recorder } from '../../shared/replay/recorder';
import { Timeline } from '../../shared/replay/timeline';
import { plannedButtons, TAPPING } from '../../tools/sample-games';
import { openApp } from './support';

function tap(app, control, pad) {
  app.top.runner.press({ control, pad, time: app.clock.now() });
  app.top.runner.release(control, app.clock.now(), pad);
}

const piecesIn = (app) => app.top.session.game.players.map(({ position }) => position.pieces);
const choosing = (choices) => ({ choices: { ...DEFAULT_SETTINGS.choices, ...choices } });

async function openDuel(settings, folder) {
  const app = await openApp({ options: { mode: 'duel', seed: 1 }, settings, folder });
  app.clock.pass(1500);
  return app;
}

test('keys and pads reach their own seats, and R does not end the match', async () => {
  const app = await openDuel();
  for (const control of ['Space', 'Enter', 'Enter', 'KeyR']) tap(app, control);
  expect(piecesIn(app)).toEqual([1, 2]);
  tap(app, 'Pad12', 0);
  expect(piecesIn(app)).toEqual([1, 3]);
  tap(app, 'Pad12', 1);
  expect(piecesIn(app)).toEqual([2, 3]);

  app.top.runner.press({ control: 'Pad14', pad: 0, time: app.clock.now() });
  tap(app, 'Pad14', 1);
  expect(app.top.session.game.players.map(({ heldSince }) => heldSince.left !== null)).toEqual([false, true]);
});

test('keys that trail a pause or the end of a duel do not work its menu', async () => {
  const app = await openDuel(choosing({ matchWins: 1 }));
  /** Whether the menu is kept from hearing Enter, pressed after each of these waits. */
  const swallowed = (...waits) =>
    waits.map((ms) => {
      app.clock.pass(ms);
      return app.top.runner.pressPaused({ control: 'Enter', time: app.clock.now() });
    });
  tap(app, 'KeyP');
  expect(swallowed(400, 400, 400, 800)).toEqual([true, true, true, false]);
  app.top.runner.resume();
  app.clock.pass(1800);
  while (!app.top.session.game.outcome) tap(app, 'Space');
  expect(swallowed(...Array(7).fill(600))).toEqual([...Array(6).fill(true), false]);
});

test('a duel is saved beside a ranked game, and goes on with each seat’s handling', async () => {
  const first = await openApp({ options: { mode: 'marathon' } });
  first.playWell(2);
  await first.shutDown();
  const seats = structuredClone(DEFAULT_SETTINGS.seats);
  seats.right.handling = { ...DEFAULT_HANDLING, dasMs: 40 };
  const second = await openDuel({ seats }, first.folder);
  tap(second, 'Enter');
  const settings = await second.open({ name: 'settings', side: 'right' });
  settings.changeHandling({ arrMs: 0 });
  settings.leave();
  await second.shutDown();

  const third = await openApp({ folder: first.folder });
  const [duel, marathon] = third.games.saved.value.map(({ game }) => game);
  expect([marathon.setup.contest.mode, duel.players[1].position.pieces]).toEqual(['marathon', 1]);
  expect(duel.players.map(({ handling }) => handling)).toEqual([
    DEFAULT_HANDLING,
    { ...DEFAULT_HANDLING, dasMs: 40, arrMs: 0 },
  ]);
});

test('either seat of a duel is reviewed, apart, and neither adds drills', async () => {
  const app = await openDuel(choosing({ matchWins: 1 }));
  tap(app, 'Space');
  while (!app.top.session.game.outcome) tap(app, 'Enter');
  const pieces = piecesIn(app);
  await app.idle();
  expect(app.heard.at(-1)).toBe('win');
  app.top.openReplay('review', 1);
  await app.idle();
  expect(app.top.review.grading.verdicts.value).toHaveLength(pieces[1]);
  await app.top.switchSeat();
  await app.idle();
  expect(app.top.review.grading.verdicts.value).toHaveLength(1);
  expect(app.stores.drills.value).toEqual((await openApp()).stores.drills.value);

  const reviews = () => app.folder.list('reviews').filter((name) => !name.startsWith('summaries'));
  expect(reviews()).toHaveLength(2);
  await app.bridge.deleteReplay(app.folder.list('replays')[0]);
  expect(reviews()).toEqual([]);
});

test('each round keeps both sides’ figures, and the time between rounds is none of it', () => {
  const contest = { mode: 'duel', wins: 3 };
  const recorder = new Recorder(
    createHeader('1', '2026-01-01', { contest, seed: 5, seedChosen: false, handling: TAPPING, rightHandling: TAPPING }),
  );
  const { game } = recorder;
  const counts = [0, 1].map(() => ({ dug: 0, risen: 0 }));
  recorder.listener = (event, seat) => {
    counts[seat].dug += event.garbageRows ?? 0;
    if (event.type === 'garbageRose') counts[seat].risen += event.rows;
  };
  let turns = 0;
  while (!game.outcome) {
    recorder.advance(game.match.interval?.endsAt ?? game.time);
    recorder.advance(game.startsAt);
    recorder.advance(game.time + 250);
    for (const seat of [0, 1]) {
      const { position, active } = game.players[seat];
      const isCareless = seat === 1 && game.match.efforts[1].pieces > 45;
      if (active)
        for (const button of isCareless ? ['hard'] : plannedButtons(contest, position, 3 + 3 * seat))
          recorder.tap(game.time, button, seat);
    }
    turns++;
  }
  const totals = [0, 1].map((seat) => totalOf(game.match.rounds.map(({ efforts }) => efforts[seat])));
  expect(Math.max(...game.match.wins)).toBe(3);
  expect([playedMs(game), game.time > playedMs(game) + 5000]).toEqual([250 * turns, true]);
  for (const [seat, { position }] of game.players.entries()) {
    expect(totals[seat]).toMatchObject({ pieces: position.pieces, attack: position.attack, dug: counts[seat].dug });
    expect(totals[seat].cancelled + counts[seat].risen).toBeLessThanOrEqual(
      totals[1 - seat].attack - totals[1 - seat].cancelled,
    );
  }
  expect(Math.min(totals[0].cancelled + totals[1].cancelled, totals[0].dug + totals[1].dug)).toBeGreaterThan(0);
  const timeline = Timeline.open(formatReplay(recorder.toReplay()));
  expect(timeline.seek(timeline.end).game.match).toEqual(game.match);
});

test('the bot plays at the chosen pace, a match at another pace has its own tally, and a win offers the next level', async () => {
  const app = await openApp({
    options: { mode: 'versus', seed: 1 },
    settings: choosing({ versusPace: 5, matchWins: 1 }),
  });
  await import('../../renderer/game/bot-driver');
  const { session } = app.top;
  const pass = async (ms) => {
    for (let passed = 0; passed < ms && !session.game.outcome; passed += 100) {
      app.clock.pass(100);
      await app.idle();
    }
  };
  await pass(6500);
  expect(piecesIn(app)[1]).toBeGreaterThan(8);
  while (!session.game.outcome)
    session.input({ type: 'button', seat: 1, button: 'hard', down: session.game.players[1].heldSince.hard === null });
  await app.idle();
  expect([
    tallyOf(app.stores.scores.value, { level: 1, pace: 5 }).wins,
    tallyOf(app.stores.scores.value, { level: 1 }).wins,
  ]).toEqual([1, 0]);
  app.stores.changeSettings({ choices: DEFAULT_SETTINGS.choices });
  app.top.challenge(app.top.nextOpponent);
  expect(app.top.session.game.setup.contest).toEqual({ mode: 'versus', level: 1.5, pace: 5, wins: 1 });
});

test('a record is heard when it is passed and when it is set, and a lesser game loses', async () => {
  const app = await openApp({ options: { mode: 'classic', seed: 1 } });
  const play = async (pieces) => {
    app.heard.length = 0;
    app.playWell(pieces);
    await app.topOut();
    const endings = app.heard.filter((sound) => ['record', 'lose'].includes(sound));
    app.top.runner.restart();
    return endings;
  };
  expect([await play(20), await play(10), await play(60)]).toEqual([['record'], ['lose'], ['record', 'record']]);
});

test('the music is told of danger, until the game ends', async () => {
  const app = await openApp({ options: { mode: 'classic', seed: 1 } });
  const told = [];
  while (!app.top.session.game.outcome) {
    app.tap('hard');
    if (told.at(-1) !== app.isInDanger) told.push(app.isInDanger);
  }
  expect(told).toEqual([false, true, false]);
});

test('an empty screen offers a game, but never ends a saved one', async () => {
  const app = await openApp();
  (await app.openGames('history')).invitation.accept();
  app.playWell(2);
  app.top.leave();
  const invitation = invitationTo(app.services, { mode: 'classic' });
  invitation.accept();
  expect([invitation.label, app.position.pieces]).toEqual(['Continue your Classic game', 2]);
});

test('the first release’s settings are read, with defaults for what they lack', () => {
  const { showSpeed, muted, seats, ...old } = structuredClone(DEFAULT_SETTINGS);
  for (const name of ['versusPace', 'matchWins', 'firstPad']) delete old.choices[name];
  delete old.bindings.play.mute;
  expect(SETTINGS.read(old)).toEqual({ value: DEFAULT_SETTINGS, faults: [] });
});
