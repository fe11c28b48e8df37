import { describe, expect, test } from 'vitest';
import { inputsOf } from '../shared/bot/reach';
import { think } from '../shared/bot/search';
import { advise, reviewPlacement } from '../shared/coach';
import { profileIn } from '../shared/coach/profile';
import { playLine } from '../shared/engine/play';
import { viewOf, withPieceInPlay } from '../shared/engine/situation';
import { damageOf, layoutWith, outcomeOf, startOf } from '../shared/train/challenge';
import { techniqueOf } from '../shared/train/correction';
import { pickFingering } from '../shared/train/fingering';
import { challengeOf, DRAWN_LESSONS } from '../shared/train/lessons';
import { puzzleOf } from '../shared/train/puzzles';
import { FIRST_RATING, ratingAfter, THEMES } from '../shared/train/themes';
import { takesMoreThan } from '../shared/train/ways';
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
        playLine(situation, advise(situation)).some(({ lock }) => lock.perfect),
        name,
      ).toBe(true);
      const worst = think(situation, { width: 1, depth: 1 }).at(-1);
      const { line, reasons } = reviewPlacement(situation, worst);
      expect(
        playLine(situation, line).some(({ lock }) => lock.perfect),
        name,
      ).toBe(true);
      // Harm that the board shows is said first.
      expect(['missedPerfectClear', 'buries'], name).toContain(reasons[0].type);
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

test.each(Object.entries(DRAWN_LESSONS))(
  'each part of the lesson on %s is solved by its solution, and not by dropping',
  (_, drawings) => {
    for (const challenge of drawings.map(challengeOf)) {
      expect(outcomeOf(challenge, challenge.solution)).toBe('solved');
      expect(inputsOf(startOf(challenge.layout, 0, challenge.rules), challenge.solution)).not.toMatch(/^(hard ?)+$/);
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
    stacking: ({ position }) => profileIn(viewOf(position, 'attack')).holes === 0,
    't-spin': ({ locks }) => locks.at(-1).spin === 'full' && locks.at(-1).lines >= 2,
    'perfect-clear': ({ locks }) => locks.at(-1).perfect,
    combo: ({ position }) => position.combo >= 4,
    downstack: ({ position }) => !position.board.includes(8),
  };

  test('are solved on the engine by their inputs, at each difficulty, and depend on the seed alone', () => {
    const boards = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const { layout, solution } = puzzleOf(theme, seed, FIRST_RATING + 250 * (seed % 5));
      const end = play(layout, inputsOf(startOf(layout), solution));
      expect([isReached[theme](end), end.locks.length >= 2]).toEqual([true, true]);
      if (theme !== 't-spin') expect(layout.board.join().includes('X')).toBe(theme === 'downstack');
      boards.add(layout.board.join());
    }
    expect([boards.size, puzzleOf(theme, 7, 1100)]).toEqual([20, puzzleOf(theme, 7, 1100)]);
  });
});

test('of T-spin puzzles about a third have garbage and a tenth are triples', () => {
  const puzzles = Array.from({ length: 90 }, (_, seed) => puzzleOf('t-spin', 1000 + seed, FIRST_RATING + 13 * seed));
  const share = (has) => puzzles.filter(has).length / puzzles.length;
  expect(Math.abs(share(({ layout }) => layout.board.join().includes('X')) - 1 / 3)).toBeLessThan(0.12);
  expect(Math.abs(share(({ aim }) => aim.lines === 3) - 0.1)).toBeLessThan(0.07);
});

test.each(['t-spin', 'downstack'])('no %s puzzle of three pieces can be done in two, by trying every play', (theme) => {
  const movesIn = (at) => think(withPieceInPlay(at), { width: Infinity, depth: 1, halfTurns: true });
  const puzzles = Array.from({ length: 8 }, (_, seed) => puzzleOf(theme, seed, 1100)).filter(
    ({ limit }) => limit === 3,
  );
  expect(puzzles.length).toBeGreaterThan(3);
  for (const puzzle of puzzles) {
    const start = startOf(puzzle.layout);
    const lines = movesIn(start).flatMap((first) =>
      movesIn(playLine(start, [first])[0].after).map((second) => [first, second]),
    );
    expect(lines.filter((line) => outcomeOf(puzzle, line) === 'solved')).toEqual([]);
  }
  const padded = challengeOf(DRAWN_LESSONS.spin[2]);
  expect([takesMoreThan(padded, 1), takesMoreThan(padded, 2)]).toEqual([true, false]);
});

test.each(THEMES)('a first %s puzzle asks for no hold, slide or twist before its lesson', (theme) => {
  for (let seed = 0; seed < 6; seed++) {
    const { layout, solution } = puzzleOf(theme, seed, FIRST_RATING, { hold: false, slide: false });
    const steps = playLine(startOf(layout), solution);
    expect(inputsOf(startOf(layout), solution)).not.toMatch(/hold|flip|soft/);
    expect(
      steps
        .slice(0, theme === 't-spin' ? -1 : undefined)
        .map(techniqueOf)
        .filter(Boolean),
    ).toEqual([]);
  }
});

test('a strong player reaches the longest puzzles within ten, a weak one stays with the shortest, and a hint counts for less', () => {
  const after = (credit) =>
    Array.from({ length: 10 }).reduce(
      (rating, _, tries) => ratingAfter({ rating, tries }, Math.max(FIRST_RATING, rating), credit),
      FIRST_RATING,
    );
  expect([1, 0].map((credit) => puzzleOf('perfect-clear', 1, after(credit)).limit)).toEqual([6, 2]);
  expect(after(0.5)).toBeLessThan(after(1));
});

describe('a try', () => {
  test('that solves it with a tower has done damage', () => {
    const challenge = {
      ...challengeOf(DRAWN_LESSONS.spin[0]),
      layout: layoutWith({ board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'IT' }),
      limit: 2,
    };
    const line = (inputs) =>
      turnsOfCase({ rules: 'modern', ...challenge.layout, inputs: `${inputs} hard cw sink cw hard` }).map(
        (turn) => turn.played,
      );
    const tidy = { ...challenge, solution: line('right right right') };
    expect([
      damageOf(tidy, tidy.solution),
      outcomeOf(tidy, line('cw left left left left left')),
      damageOf(tidy, line('cw left left left left left')),
    ]).toEqual([null, 'solved', { rows: 4 }]);
  });
});

test('the finesse drill favours what was misfingered', () => {
  const picks = Array.from({ length: 100 }, (_, seed) => pickFingering({ 'T wallLeft cw': 3 }, seed).name);
  expect(picks.filter((name) => name === 'T wallLeft cw').length).toBeGreaterThan(50);
  expect(new Set(picks).size).toBeGreaterThan(10);
});

test.each([0, 1, 2, 3])(
  'the strongest dig through six messy rows or more, and build T-spins from a bag (%i)',
  (seed) => {
    const [dig, spin] = ['downstack', 't-spin'].map((theme) => puzzleOf(theme, seed, 2000 + 250 * seed));
    const holes = dig.layout.board.map((row) => row.indexOf('.'));
    expect([holes.length, holes.some((hole, y) => hole === holes[y - 1])]).toEqual([6 + seed, false]);
    expect([spin.limit, takesMoreThan(spin, 3), Math.min(dig.rating, spin.rating) > 2000]).toEqual([7, true, true]);
    expect([dig, spin].map((puzzle) => outcomeOf(puzzle, puzzle.solution))).toEqual(['solved', 'solved']);
  },
);
