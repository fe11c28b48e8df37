import { describe, expect, test } from 'vitest';
import { reasonsFor } from '../../shared/bot/reasons';
import { reviewPlacement } from '../../shared/bot/review';
import { accuracy, GRADES, isAtLeast } from '../../shared/bot/verdict';
import { plantGame, sharesByLabel } from '../../tools/bot/fairness';
import { reviewCases, unseenSeeds } from '../../tools/bot/figures';
import { reviewCase } from '../../tools/headless/review';
import { DOUBLE, DOUBLE_SLOT, situationWith } from './support';

const at = (kind, rotation, x, y) => ({ piece: { kind, rotation, x, y }, spin: 'none' });

function expectFair({ sound, buries, ...others }, otherLabels) {
  expect(sound.mistake).toBeLessThanOrEqual(0.05);
  expect(sound.inaccuracy).toBeLessThanOrEqual(0.25);
  expect(buries.mistake).toBeGreaterThanOrEqual(0.9);
  for (const label of otherLabels) expect(others[label].inaccuracy, label).toBeGreaterThanOrEqual(0.8);
}

test("it is fair to Cold Clear 2's games, and finds what was planted in them", () => {
  expectFair(sharesByLabel(reviewCases()), ['tower', 'wasted T']);
});

test('it is fair in Classic', () => {
  expectFair(sharesByLabel(unseenSeeds(15).flatMap((seed) => plantGame('classic', seed))), ['tower']);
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

describe('reasons', () => {
  const well = Array(4).fill('LLLLLLLLL.');
  test.each([
    [{ type: 'missedSpin', lines: 2 }, { board: DOUBLE_SLOT }, at('T', 0, 7, 1), DOUBLE],
    [{ type: 'wastesT' }, { board: DOUBLE_SLOT }, at('T', 0, 7, 1), at('O', 0, 8, 2)],
    [{ type: 'missedPerfectClear' }, { board: well }, at('I', 0, 0, 2), at('I', 1, 7, 0)],
    [{ type: 'missedClear', lines: 4 }, { board: ['L.........', ...well] }, at('I', 0, 1, 2), at('I', 1, 7, 0)],
    [{ type: 'buries', cells: 2 }, {}, at('T', 2, 0, 0), at('T', 0, 0, -1)],
    [{ type: 'blocksWell' }, { board: Array(4).fill('.LLLLLLLL.') }, at('I', 1, -2, 0), at('I', 0, 1, 2)],
    [{ type: 'missedSetup' }, { board: DOUBLE_SLOT.slice(1) }, at('O', 0, 8, 2), at('O', 0, 2, 2)],
    [{ type: 'tower', rows: 3 }, {}, at('I', 1, -2, 0), at('I', 0, 0, -2)],
    [{ type: 'coversHole', cells: 2 }, { board: ['LL........', '.LLLLLLLLL'] }, at('O', 0, 0, 2), at('L', 0, 2, 0)],
    [{ type: 'breaksBackToBack' }, { board: well, backToBack: true }, at('J', 3, 8, 3), at('O', 0, 0, 4)],
    [{ type: 'outlook' }, {}, at('O', 0, 0, 0), at('O', 0, 8, 0)],
  ])('%j', (reason, fields, played, best) => {
    expect(reasonsFor(situationWith({ queue: 'T', ...fields }), played, best, false)).toContainEqual(reason);
  });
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
