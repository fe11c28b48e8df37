import { describe, expect, test } from 'vitest';
import { routeOf } from '../../shared/bot/reach';
import { advise, reviewPlacement } from '../../shared/coach';
import { GRADES, isAtLeast } from '../../shared/coach/verdict';
import { parseBoard } from '../../shared/engine/board';
import { shortestKeys } from '../../shared/engine/finesse';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { playLine } from '../../shared/engine/play';
import { modern } from '../../shared/rules/modern';
import { plantGame, sharesByLabel } from '../../tools/bot/fairness';
import { labelledCases, unseenSeeds } from '../../tools/bot/figures';
import { linesOfCase, reviewCase, turnsOfCase } from '../../tools/headless/review';
import { at, DOUBLE_SLOT, situationWith } from './support';

function expectFair({ sound, buries, ...others }, otherLabels) {
  expect(sound.mistake).toBeLessThanOrEqual(0.05);
  expect(sound.inaccuracy).toBeLessThanOrEqual(0.25);
  expect(buries.mistake).toBeGreaterThanOrEqual(0.9);
  for (const label of otherLabels) expect(others[label].inaccuracy, label).toBeGreaterThanOrEqual(0.8);
}

test("it is fair to Cold Clear 2's games, and finds what was planted in them", () => {
  expectFair(sharesByLabel(labelledCases('review')), ['tower', 'wasted T']);
});

test('it is fair in Classic', () => {
  expectFair(sharesByLabel(unseenSeeds(15).map((seed) => plantGame('classic', seed))), ['tower']);
});

test('it does not scold a T-spin set-up', () => {
  const situation = situationWith({ board: ['LLL...JJJJ', 'LLLL.JJJJJ'], queue: 'OTSZLJ', hold: 'Z' });
  expect(isAtLeast(reviewPlacement(situation, at('O', 0, 2, 2)).grade, 'inaccuracy')).toBe(false);
});

test('a verdict is the same each time, and survives JSON', () => {
  const situation = situationWith({ board: DOUBLE_SLOT, queue: 'TOSZLJ', hold: 'I' });
  const verdict = reviewPlacement(situation, at('T', 0, 7, 1));
  expect(isAtLeast(verdict.grade, 'inaccuracy')).toBe(true);
  expect(JSON.parse(JSON.stringify(verdict))).toEqual(reviewPlacement(situation, at('T', 0, 7, 1)));
  expect(reviewPlacement(situation, verdict.best).grade).toBe('best');
});

test('a needless top-out is a blunder', () => {
  const situation = situationWith({ board: Array(19).fill('XXXXXX....'), queue: 'OISZLJ' });
  const { grade, reasons } = reviewPlacement(situation, at('O', 0, 4, 19));
  expect([grade, reasons[0]]).toEqual(['blunder', { type: 'topsOut' }]);
});

test('where every placement tops out, none is blamed', () => {
  const situation = situationWith({ board: Array(20).fill('.XXXXXXXX.'), queue: 'OOOOOO' });
  for (const x of [1, 4, 7]) expect(reviewPlacement(situation, at('O', 0, x, 20)).grade).toBe('best');
});

describe.each([
  ['an instant soft drop', { handling: { ...DEFAULT_HANDLING, softDropMs: 0 }, gravityMs: 1000 }],
  ['level 13', { handling: DEFAULT_HANDLING, gravityMs: 18 }],
  ['instant gravity', { handling: DEFAULT_HANDLING, gravityMs: 0 }],
])('with %s', (_, hands) => {
  const situations = plantGame('score', unseenSeeds(1)[0])
    .turns.slice(10, 30)
    .map(({ situation }) => ({ ...situation, hands }));

  test('every piece of the advised line is within reach, and the first is graded best', () => {
    for (const situation of situations) {
      const line = advise(situation);
      expect(line.length).toBeGreaterThanOrEqual(3);
      for (const { before, placement } of playLine(situation, line)) expect(routeOf(before, placement)).not.toBeNull();
      expect(reviewPlacement(situation, line[0]).grade).toBe('best');
    }
  });
});

test('a placement behind a wall is out of reach at instant gravity, and one in mid-air with an instant soft drop', () => {
  const reaches = (board, placement, change) =>
    routeOf(
      situationWith({
        board,
        queue: 'O',
        hands: { handling: { ...DEFAULT_HANDLING, ...change }, gravityMs: 1000, ...change },
      }),
      placement,
    ) !== null;
  const wall = Array(6).fill('..L.......');
  expect([{}, { gravityMs: 0 }].map((change) => reaches(wall, at('O', 0, 0, 0), change))).toEqual([true, false]);
  const cave = ['LL........', '..........', '..........', 'LL........', 'LL........'];
  expect([{}, { softDropMs: 0 }].map((change) => reaches(cave, at('O', 0, 0, 2), change))).toEqual([true, false]);
});

test('the keys of a route have no finesse fault', () => {
  for (const { situation, played } of plantGame('sprint', unseenSeeds(1)[0]).turns) {
    const fewest = shortestKeys(modern, parseBoard(modern, situation.board), played.piece);
    const presses = routeOf(situation, played).filter(({ key }) => key !== 'hold' && key !== 'hard');
    if (fewest && played.spin === 'none') expect(presses).toHaveLength(fewest.length);
  }
});

test.each(['modern', 'classic'])('a %s case gets one grade for each lock, up to its top-out', (rules) => {
  const { grades } = reviewCase({ rules, queue: 'O', inputs: 'flip hard '.repeat(20) });
  expect(grades).toHaveLength(rules === 'modern' ? 11 : 9);
  expect(GRADES).toEqual(expect.arrayContaining(grades));
  expect(grades.at(-1)).toBe('blunder');
});

test.each(['classic', 'modern', 'league'])(
  '%s: headless lines gives three other placements, best first, that can be played',
  (rules) => {
    const start = { rules, queue: 'TSZLJOI', inputs: 'hard left' };
    const { lines } = linesOfCase(start);
    const losses = lines.map(({ loss }) => loss);
    expect([losses.length, losses[0], losses]).toEqual([3, 0, losses.toSorted((a, b) => a - b)]);
    const after = (inputs) => turnsOfCase({ ...start, inputs: `${start.inputs} ${inputs}` });
    for (const { inputs } of lines) expect(after(inputs)).toHaveLength(1 + inputs.match(/hard/g).length);
    expect(new Set(lines.map(({ inputs }) => JSON.stringify(after(inputs)[1].played.piece))).size).toBe(3);
  },
);
