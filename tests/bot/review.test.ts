import { describe, expect, test } from 'vitest';
import { routeOf } from '../../shared/bot/reach';
import { reviewPlacement } from '../../shared/coach';
import { lines } from '../../shared/coach/lines';
import { findingsOf } from '../../shared/coach/reasons';
import { accuracy, GRADES, isAtLeast } from '../../shared/coach/verdict';
import { parseBoard } from '../../shared/engine/board';
import { shortestKeys } from '../../shared/engine/finesse';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { playLine } from '../../shared/engine/play';
import { modern } from '../../shared/rules/modern';
import { plantGame, sharesByLabel } from '../../tools/bot/fairness';
import { labelledCases, unseenSeeds } from '../../tools/bot/figures';
import { linesOfCase, reviewCase, turnsOfCase } from '../../tools/headless/review';
import { DOUBLE, DOUBLE_SLOT, situationWith } from './support';

const at = (kind, rotation, x, y) => ({ piece: { kind, rotation, x, y }, spin: 'none' });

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

describe('reasons', () => {
  const well = Array(4).fill('LLLLLLLLL.');
  test.each([
    [{ type: 'missedSpin', lines: 2 }, { board: DOUBLE_SLOT }, at('T', 0, 7, 1), DOUBLE],
    [{ type: 'wastesT' }, { board: DOUBLE_SLOT }, at('T', 0, 7, 1), at('O', 0, 8, 2)],
    [{ type: 'missedPerfectClear' }, { board: well }, at('I', 0, 0, 2), at('I', 1, 7, 0)],
    [{ type: 'missedClear', lines: 4 }, { board: ['L.........', ...well] }, at('I', 0, 1, 2), at('I', 1, 7, 0)],
    [{ type: 'buries', cells: 2 }, {}, at('T', 2, 0, 0), at('T', 0, 0, -1)],
    [{ type: 'blocksWell' }, { board: Array(4).fill('.LLLLLLLL.') }, at('I', 1, -2, 0), at('I', 0, 1, 2)],
    [{ type: 'blocksDig' }, { board: ['.XXXXXXXXX'] }, at('O', 0, 0, 1), at('O', 0, 8, 1)],
    [
      { type: 'missedCancel', rows: 4 },
      { board: ['L.........', ...well], incoming: 4 },
      at('I', 0, 1, 2),
      at('I', 1, 7, 0),
    ],
    [{ type: 'tower', rows: 3 }, {}, at('I', 1, -2, 0), at('I', 0, 0, -2)],
    [{ type: 'coversHole', cells: 2 }, { board: ['LL........', '.LLLLLLLLL'] }, at('O', 0, 0, 2), at('L', 0, 2, 0)],
    [{ type: 'breaksBackToBack' }, { board: well, backToBack: true }, at('J', 3, 8, 3), at('O', 0, 0, 4)],
  ])('%j', (reason, fields, played, best) => {
    const situation = situationWith({ queue: `${played.piece.kind}T`, hold: best.piece.kind, ...fields });
    expect(findingsOf(situation, [played], [best]).map((finding) => finding.reason)).toContainEqual(reason);
  });
});

test('two lines that nothing plain tells apart have no reason', () => {
  expect(findingsOf(situationWith({ queue: 'OT' }), [at('O', 0, 0, 0)], [at('O', 0, 8, 0)])).toEqual([]);
});

test('a reason marks the cells that it speaks of, where they are before any clear', () => {
  const marked = (board, played, best) => findingsOf(situationWith({ board, queue: 'TT' }), [played], [best])[0].mark;
  const cells = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
  expect(marked([], at('T', 2, 0, 0), at('T', 0, 0, -1))).toEqual({ side: 'yours', step: 0, cells: cells('0,0 2,0') });
  expect(marked(['L.LLLLLLLL'], at('T', 0, 0, 0), at('T', 2, 0, 0)).cells).toEqual(cells('1,0'));
  expect(marked(Array(4).fill('LLLLLLLLL.'), at('J', 3, 8, 3), at('T', 0, 0, 3)).cells).toEqual(cells('9,2 9,1 9,0'));
  expect(marked(DOUBLE_SLOT, at('T', 0, 7, 1), DOUBLE)).toMatchObject({
    side: 'better',
    cells: cells('4,0 3,1 4,1 5,1'),
  });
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
      const [{ placements: line }] = lines(situation, 1);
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

test('accuracy falls as losses grow', () => {
  expect([[], [{ loss: 0 }], [{ loss: 0 }, { loss: 1 }]].map(accuracy)).toEqual([100, 100, 60]);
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
