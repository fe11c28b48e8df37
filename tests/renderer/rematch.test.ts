import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesCompetedUnder } from '../../renderer/services/league';
import { incomingFile, routeForFiles } from '../../renderer/services/routes';
import { startTask, tasksFor } from '../../renderer/services/today';
import { formatBoard } from '../../shared/engine/board';
import { rowsIn } from '../../shared/engine/garbage';
import { roundTime } from '../../shared/modes/rematch';
import { lineOf } from '../../shared/modes/tree';
import { tallyOf } from '../../shared/records/scores';
import { DEFAULT_SETTINGS } from '../../shared/records/settings';
import { recordMatch } from '../../tools/bot/ladder';
import { tetrioFile } from '../../tools/sample-imports';
import { deleteCaches, openApp } from './support';

/** The player loses both rounds, under attack. */
const LOST = recordMatch([1, 3], 3, { rules: 'league' }).toReplay();
const boardOf = ({ rules, board }) => formatBoard(rules, board);

async function reviewed() {
  const app = await openApp();
  const review = await app.review(LOST);
  await app.idle();
  return { app, review, turns: review.turns.value };
}

async function inRematch(from) {
  const { app, review, turns } = await reviewed();
  review.rematch(from);
  await app.idle();
  app.clock.pass(1500);
  return { app, turns, rematch: app.top };
}

/** Plays the coach's placements by their keys, each when the player's own locked. */
async function followCoach(app) {
  const { lost, coach, session } = app.top;
  session.game.players[0].gravity = false;
  for (const [index, placement] of coach.value.placements.entries()) {
    const due = lost.barrage.lockTimes[app.top.from.value + index] ?? roundTime(session.game) + lost.barrage.paceMs;
    app.clock.pass(due - roundTime(session.game));
    session.input({ type: 'place', placement }, app.clock.now());
  }
  app.clock.pass(350);
}

describe('a rematch', () => {
  test('has the round’s board and pieces, and its attacks come on time while the rival plays beside it', async () => {
    const { app, turns, rematch } = await inRematch(0);
    const [first] = rematch.lost.barrage.attacks;
    expect(app.position.piece.kind + app.position.queue.slice(0, 5).join('')).toBe(turns[0].situation.queue);
    rematch.session.game.players[0].fallAt = Infinity;
    app.clock.pass(first.arrivesAt - 1);
    const before = rowsIn(app.position.garbage);
    app.clock.pass(1);
    expect([before, rowsIn(app.position.garbage) >= first.rows]).toEqual([0, true]);
    expect(rematch.rivalFeed.value.game.players[1].position.attack).toBeGreaterThanOrEqual(first.rows);
  });

  test('ends in a top-out, begins again at once, and at half speed the round’s clock is slower', async () => {
    const { app, turns, rematch } = await inRematch(4);
    await app.topOut();
    expect([rematch.phase.value, rematch.session.game.outcome, rematch.tries.value]).toEqual([
      'results',
      'toppedOut',
      1,
    ]);
    rematch.setSpeed(0.5);
    app.clock.pass(3500);
    expect([boardOf(app.position), roundTime(rematch.session.game)]).toEqual([
      turns[4].situation.board,
      turns[4].situation.phase.ms + 1000,
    ]);
    expect([app.folder.list('replays').length, app.games.saved.value]).toEqual([1, []]);
  });

  test('is survived by the coach’s placements, and watching the coach shows that same end', async () => {
    const { app, rematch } = await inRematch();
    expect(rematch.coach.value.survived).toBe(true);
    await followCoach(app);
    expect([rematch.phase.value, rematch.session.game.outcome]).toEqual(['results', 'finished']);
    rematch.watchCoach();
    app.clock.pass(200_000);
    const { game } = rematch.projector.value.feed;
    expect([game.outcome, boardOf(game.players[0].position)]).toEqual(['finished', rematch.coach.value.boards.at(-1)]);
    rematch.stopWatching();
    expect(rematch.phase.value).toBe('results');
  });

  test('is offered by the results of a lost match, whose tally is apart from Modern’s', async () => {
    const choices = { ...DEFAULT_SETTINGS.choices, matchRules: 'league', matchWins: 1 };
    const app = await openApp({ options: { mode: 'versus', seed: 1 }, settings: { choices } });
    app.clock.pass(1500);
    await app.topOut();
    const lossesUnder = (rules) => tallyOf(app.stores.scores.value, { level: 1, rules }).losses;
    expect([lossesUnder('league'), lossesUnder('modern'), app.top.lostRound]).toEqual([1, 0, 0]);
    app.top.openRematch();
    await app.idle();
    expect([app.screen, app.position.rules.id]).toEqual(['rematch', 'league']);
  });

  test('is not offered for a round that was won', async () => {
    const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
    const replay = await app.open(
      routeForFiles([incomingFile({ name: 'm.ttrm', text: JSON.stringify(tetrioFile({ rounds: 2 })) })]),
    );
    await replay.rematch();
    await app.idle();
    expect([replay.isLost, app.screen]).toEqual([false, 'replay']);
    replay.showReel(1);
    replay.projector.step(1);
    await replay.rematch();
    await app.idle();
    expect([replay.isLost, app.screen, app.top.from.value]).toEqual([true, 'rematch', 1]);
  });
});

describe('a lost round that the coach survives', () => {
  const taskIn = (app) => tasksFor(app.services).find(({ part }) => part === 'rematch');

  test('becomes one exercise of Today, apart from the mistakes, however often it is reviewed', async () => {
    const { app } = await reviewed();
    await app.shutDown();
    deleteCaches(app.folder);
    const later = await openApp({ folder: app.folder });
    await later.review(LOST);
    await later.idle();
    expect(later.stores.rematches.value.map(({ drill }) => drill.id)).toEqual([`${LOST.id}#0`]);
    expect(later.scheduled).not.toContain(`${LOST.id}#0`);

    startTask(later.services, taskIn(later), 'home');
    await later.idle();
    later.clock.pass(1500);
    await followCoach(later);
    expect([taskIn(later).isDone, later.stores.rematches.value[0].card.solved]).toEqual([true, true]);
  });

  test('goes with its game', async () => {
    const { app } = await reviewed();
    const task = taskIn(app);
    await app.shutDown();
    rmSync(join(app.folder.path, `replays/${LOST.id}.fangkuai`));
    startTask(app.services, task, 'home');
    await app.idle();
    expect([app.screen, app.toasts.at(-1), taskIn(app)]).toEqual([
      'home',
      'That round is no longer in your History.',
      undefined,
    ]);
  });
});

test('in Review, both lines meet the same attacks', async () => {
  const { app, review, turns } = await reviewed();
  let met = 0;
  for (let index = 0; index < turns.length - 7; index += 3) {
    review.select(index);
    await app.idle();
    const [yours, better] = [review.yours.value, review.better.value];
    const taken = ({ after }) => after.phase.spent + after.incoming;
    if (!review.showsFollowUp.value)
      expect(yours.at(-1).after.board).toEqual(turns[index + yours.length].situation.board);
    if (yours.length === better.length) expect(taken(better.at(-1))).toBe(taken(yours.at(-1)));
    expect(better.at(-1).after.board.join()).not.toContain('#');
    met += review.rowsMet;
  }
  expect(met).toBeGreaterThan(0);
});

test('on the board a variation meets the attacks, also in its study, and the line has Review’s marks', async () => {
  const { app, review, turns } = await reviewed();
  const { attacks, lockTimes } = review.grading.subject.match.barrages[0];
  const at = lockTimes.findIndex((time) => time >= attacks[0].readyAt) - 1;
  await review.analyse(at);
  await app.idle();
  const marked = lineOf(app.top.tree.value).flatMap(({ node, depth }) => (node.grade ? [depth - 1] : []));
  expect([marked.length > 0, marked]).toEqual([true, review.worst.value.toSorted((a, b) => a - b)]);
  app.tap('left left left left left cw hard');
  await app.idle();
  await app.shutDown();

  const later = await openApp({ folder: app.folder });
  await later.open({ name: 'board', source: { study: later.folder.list('studies')[0] }, exit: 'back' });
  later.tap('hard');
  expect(turns[at].situation.board.join()).not.toContain('X');
  expect(boardOf(later.position).join()).toContain(`${'X'.repeat(attacks[0].hole)}.`.padEnd(10, 'X'));
  expect(later.top.tree.value.origin.rival.name).toBe('5 Monkey');
});

test('imported matches suggest a level, and bring League rules to puzzles and openers', async () => {
  const app = await openApp({ settings: { identity: { mine: ['left'], others: [] } } });
  const standing = async () => {
    app.router.home();
    app.top.select('versus');
    await app.idle();
    await app.open({ name: 'exercise', course: { type: 'puzzles', theme: 'stacking' }, exit: 'home' });
    const puzzle = app.position.rules.id;
    await app.open({ name: 'exercise', course: { type: 'opener', name: 'TKI' }, exit: 'home' });
    return [
      app.stores.levelSuited({ level: 1 }) > 2,
      await rulesCompetedUnder(app.services),
      puzzle,
      app.position.rules.id,
    ];
  };
  expect(await standing()).toEqual([false, 'modern', 'modern', 'modern']);
  await app.open(
    routeForFiles([incomingFile({ name: 'm.ttrm', text: JSON.stringify(tetrioFile({ rounds: 5, pieces: 50 })) })]),
  );
  expect(await standing()).toEqual([true, 'league', 'league', 'league']);
});
