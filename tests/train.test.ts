import { describe, expect, test } from 'vitest';
import { Solver } from '../shared/bot/perfect-clear';
import { inputsOf } from '../shared/bot/reach';
import { think } from '../shared/bot/search';
import { judge } from '../shared/coach/judge';
import { lines } from '../shared/coach/lines';
import { playLine } from '../shared/engine/play';
import { DRILLS, withDrills } from '../shared/records/drills';
import { dueDrills, TRAINING } from '../shared/records/training';
import { Build, openerIn, problemWith } from '../shared/train/build';
import { layoutWith, outcomeOf, startOf } from '../shared/train/challenge';
import { diagramOf } from '../shared/train/diagram';
import { pickFingering } from '../shared/train/fingering';
import { challengeOf, DRAWN_LESSONS } from '../shared/train/lessons';
import { OPENERS } from '../shared/train/openers';
import { puzzleOf } from '../shared/train/puzzles';
import { withAttempt } from '../shared/train/schedule';
import { difficultyFor, FIRST_RATING, ratingAfter, THEMES } from '../shared/train/themes';
import { casesIn } from '../tools/bot/figures';
import { countSolved } from '../tools/bot/patterns';
import { playCase } from '../tools/headless/case';
import { turnsOfCase } from '../tools/headless/review';
import { solvePerfectClear } from '../tools/headless/train';

/** Plays inputs on the engine. A case has no hold, so one that is given is put there first. */
function play({ board, hold, queue }, inputs) {
  const locks = [];
  const game = { rules: 'modern', board, queue: (hold ?? '') + queue, inputs };
  const { position } = playCase(hold ? { ...game, queue } : game, (event, at) => {
    if (event.type === 'spawned' && at.pieces === 0) at.hold = hold;
    if (event.type === 'locked') locks.push(event);
  });
  return { locks, position };
}

describe('perfect clears', () => {
  const cases = casesIn('perfect-clears');

  test.each(cases)('$name', ({ expect: { solvable }, ...problem }) => {
    const answer = solvePerfectClear(problem);
    expect(answer.solvable).toBe(solvable);
    if (!solvable) return;
    const { locks, position } = play(problem, answer.inputs);
    expect([locks.at(-1).perfect, position.lines <= problem.lines, answer.inputs.includes('flip')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each(casesIn('perfect-clear-counts'))('the count of $name', (problem) => {
    expect(countSolved(problem)).toEqual(problem.expect);
  });

  test('Hint and Review miss none that is in view', () => {
    const inView = cases.filter(({ expect: { solvable }, queue }) => solvable && queue.length <= 6);
    expect(inView.length).toBeGreaterThan(15);
    for (const { name, board, hold, queue } of inView) {
      const situation = startOf(layoutWith({ board, hold, queue }));
      expect(
        playLine(situation, lines(situation, 1)[0].placements).some(({ lock }) => lock.perfect),
        name,
      ).toBe(true);
      const worst = think(situation, { width: 1, depth: 1 }).at(-1);
      expect(judge(situation, worst).reasons, name).toContainEqual({ type: 'missedPerfectClear' });
    }
  });

  test.each([
    [{ queue: 'IX', lines: 4 }, 'queue: it must be'],
    [{ queue: 'I', lines: 0 }, 'lines:'],
    [{ queue: 'I', lines: 4, board: ['XX'] }, 'board row 1 has 2 cells'],
  ])('%j is refused', (problem, cause) => {
    expect(() => solvePerfectClear(problem)).toThrow(cause);
  });
});

describe('openers', () => {
  test.each(casesIn('openers'))('$name has the build rates of the file', ({ name, rows, of, expect: rates }) => {
    const opener = OPENERS.find((each) => each.name === name);
    expect([opener.rows, new Build(opener).rate()]).toEqual([rows, { ...rates, of }]);
  });

  test.each(OPENERS)('a deal of $name can be built, and reaches its pay-off', (opener) => {
    const build = new Build(opener);
    const deals = [1, 2, 3, 4].map((seed) => build.deal(seed).layout);
    expect(new Set(deals.map(({ queue }) => queue.slice(0, 7))).size).toBeGreaterThan(2);
    for (const layout of deals) {
      const steps = playLine(startOf(layout), build.plan([], startOf(layout)));
      const payoff = build.payoffFrom(steps.at(-1).after);
      expect(payoff && outcomeOf(payoff, payoff.solution)).toBe(opener.payoff ? 'solved' : null);
      if (opener.spinLines)
        expect(steps.map(({ lock }) => [lock.spin, lock.lines])).toContainEqual(['full', opener.spinLines]);
    }
  });

  test('a game is named after the opener that it used, and after no other', () => {
    for (const game of [...casesIn('setups'), ...casesIn('botched-openings')].filter(
      ({ name }) => !name.startsWith('shape'),
    )) {
      const played = turnsOfCase(game).map((turn) => turn.played);
      expect(openerIn(OPENERS, played)?.name).toBe(game.planted ? undefined : game.name.replace(/ \d$/, ''));
    }
  });

  test.each([
    ['notPieces', ['XXXX......']],
    ['notPieces', ['TTTT......']],
    ['unbuildable', ['OO........', 'OO........', '..........']],
    ['tooMany', Array(6).fill('OOOOOOOOOO')],
    [null, ['OOOOOOOOOO', 'OOOOOOOOOO']],
  ])('a shape’s problem is %s', (problem, rows) => {
    expect(problemWith({ rows })).toBe(problem);
  });

  test('the diagram of any perfect clear can be built, though clears cut through its pieces', () => {
    for (const problem of casesIn('perfect-clears').filter(({ expect: { solvable } }) => solvable)) {
      const rows = diagramOf(problem.board, new Solver().solve(problem), 'X');
      expect(problemWith({ rows }), rows.join(' ')).toBeNull();
      const build = new Build({ rows });
      const start = startOf(build.deal(1).layout);
      expect(playLine(start, build.plan([], start)).at(-1).lock.perfect).toBe(true);
    }
  });

  test('a shape that no bags can build is dealt a queue that can', () => {
    expect(new Build({ rows: ['OOOOOO....', 'OOOOOO....'] }).deal(1).layout.queue).toBe('OOO');
  });
});

test.each(Object.entries(DRAWN_LESSONS))(
  'each part of the lesson on %s is solved by its solution, and not by dropping',
  (_, drawings) => {
    for (const challenge of drawings.map(challengeOf)) {
      expect(outcomeOf(challenge, challenge.solution)).toBe('solved');
      expect(inputsOf(startOf(challenge.layout), challenge.solution)).not.toMatch(/^(hard ?)+$/);
    }
  },
);

test('the last piece may come out of hold', () => {
  const challenge = challengeOf(DRAWN_LESSONS.combo[0]);
  const played = turnsOfCase({
    rules: 'modern',
    ...challenge.layout,
    inputs: 'hold right right right right hard hold right right right hard',
  }).map((turn) => turn.played);
  expect([outcomeOf(challenge, played.slice(0, 1)), outcomeOf(challenge, played)]).toEqual([null, 'solved']);
});

describe.each(THEMES)('%s puzzles', (theme) => {
  const isReached = {
    't-spin': ({ locks }) => locks.at(-1).spin === 'full' && locks.at(-1).lines >= 2,
    'perfect-clear': ({ locks }) => locks.at(-1).perfect,
    combo: ({ position }) => position.combo >= 4,
    downstack: ({ position }) => !position.board.includes(8),
  };

  test('are solved on the engine by their inputs, at each difficulty, and depend on the seed alone', () => {
    const boards = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const { layout, solution } = puzzleOf(theme, seed, 2 + (seed % 5));
      const end = play(layout, inputsOf(startOf(layout), solution));
      expect([isReached[theme](end), end.locks.length >= 2, layout.board.join().includes('X')]).toEqual([
        true,
        true,
        theme === 'downstack',
      ]);
      boards.add(layout.board.join());
    }
    expect([boards.size, puzzleOf(theme, 7, 3)]).toEqual([20, puzzleOf(theme, 7, 3)]);
  });
});

test('solving raises the difficulty, failing lowers it, and a hint counts for less', () => {
  const after = (credit, from) =>
    Array.from({ length: 40 }).reduce((rating) => ratingAfter(rating, difficultyFor(rating, 0.5), credit), from);
  expect([difficultyFor(after(1, FIRST_RATING), 0.5), difficultyFor(after(0, 1800), 0.5)]).toEqual([6, 2]);
  expect(ratingAfter(900, 3, 0.5)).toBeLessThan(ratingAfter(900, 3, 1));
});

test('the finesse drill favours what was misfingered', () => {
  const picks = Array.from({ length: 100 }, (_, seed) => pickFingering({ 'T wallLeft cw': 3 }, seed).name);
  expect(picks.filter((name) => name === 'T wallLeft cw').length).toBeGreaterThan(50);
  expect(new Set(picks).size).toBeGreaterThan(10);
});

describe('the schedule of mistakes', () => {
  const drill = {
    id: 'a#1',
    scene: { rules: 'modern', seed: 1, layout: layoutWith({ board: ['LL........'], queue: 'TIOSZJ' }) },
    goal: 'attack',
    incoming: 0,
  };
  const drills = withDrills(DRILLS.empty, [drill]);
  const start = new Date('2026-06-01T00:00:00Z');

  /** The waits in days, when each attempt is made as soon as it is due. */
  function waitsAfter(results) {
    let [training, now] = [TRAINING.empty, start];
    const waits = results.map((result) => {
      expect(dueDrills(drills, training, now)).toEqual([drill]);
      training = withAttempt(training, drill, result, now);
      expect(dueDrills(drills, training, now)).toEqual([]);
      const wait = new Date(Object.values(training.cards)[0].due) - now;
      now = new Date(now.getTime() + wait);
      return wait / 86_400_000;
    });
    return { waits, isLearnt: dueDrills(drills, training, now).length === 0 };
  }

  test('a mistake comes back ever later until it has stuck', () => {
    const { waits, isLearnt } = waitsAfter(Array(5).fill('solved'));
    expect([waits, isLearnt]).toEqual([waits.toSorted((a, b) => a - b), true]);
  });

  test('it comes back sooner after a hint, and sooner still after a failure', () => {
    const [failed, hinted, solved] = ['failed', 'hinted', 'solved'].map(
      (last) => waitsAfter(['solved', 'solved', last]).waits[2],
    );
    expect(failed < hinted && hinted < solved).toBe(true);
  });

  test('the same position from another game is stored once', () => {
    const again = {
      ...drill,
      id: 'b#9',
      scene: { ...drill.scene, seed: 2, layout: { ...drill.scene.layout, board: ['OO........'] } },
    };
    expect(withDrills(drills, [again]).open).toEqual([drill]);
  });
});
