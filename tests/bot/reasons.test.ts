// What the coach counts as a fact, what it offers as an opinion, and the cells that it marks.
import { describe, expect, test } from 'vitest';
import { candidatesIn, reviewPlacement, reviewSuspects } from '../../shared/coach';
import { questionAt, situationAfter } from '../../shared/coach/context';
import { coveredBy } from '../../shared/coach/facts/cover';
import { harmIn } from '../../shared/coach/facts/harm';
import { buriedBy } from '../../shared/coach/facts/set-up';
import { recordOf } from '../../shared/coach/game-record';
import { preferenceIn } from '../../shared/coach/preference';
import { isUnderRoof } from '../../shared/coach/skills';
import { isFault, labelOf } from '../../shared/coach/verdict';
import { play, playLine } from '../../shared/engine/play';
import { OPENERS } from '../../shared/openers';
import { openersWith } from '../../shared/openers/book';
import { playOpener } from '../../shared/train/build';
import { finish } from '../../shared/work';
import { plantGame } from '../../tools/bot/fairness';
import { unseenSeeds } from '../../tools/bot/figures';
import { recordGame } from '../../tools/bot/styles';
import { turnsOfCase } from '../../tools/headless/review';
import { at, DOUBLE, DOUBLE_SLOT, situationWith } from './support';

const cells = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const well = Array(4).fill('LLLLLLLLL.');
const readyQuad = ['L.........', ...well];

describe('facts', () => {
  test.each([
    [
      'harm',
      { type: 'buries', cells: 4 },
      { goal: 'sprint', board: Array(2).fill('LL..LLLLL.'), queue: 'IOTLJS' },
      at('I', 0, 1, 0),
    ],
    ['harm', { type: 'topsOut' }, { board: Array(19).fill('XXXXXX....'), queue: 'OISZLJ' }, at('O', 0, 4, 19)],
    ['harm', { type: 'spoilsSpin' }, { board: DOUBLE_SLOT, queue: 'IOTZLJ', hold: 'S' }, at('I', 1, 3, 1)],
    [
      'harm',
      { type: 'blocksDig', cells: 4 },
      { goal: 'dig', board: ['LL........', '.XXXXXXXXX'], queue: 'IOLJTS' },
      at('I', 1, -2, 2),
    ],
    ['chance', { type: 'missedSpin', lines: 2 }, { board: DOUBLE_SLOT, queue: 'TOSZLJ' }, at('T', 0, 7, 1)],
    ['chance', { type: 'missedClear', lines: 4 }, { board: readyQuad, queue: 'IOSZLJ' }, at('I', 0, 1, 2)],
    ['chance', { type: 'missedPerfectClear' }, { board: well, queue: 'IOSZLJ' }, at('I', 0, 0, 2)],
  ])('%s: %j', (rule, reason, fields, played) => {
    const verdict = reviewPlacement(situationWith(fields), played);
    expect([verdict.rule, verdict.reasons, isFault(verdict)]).toEqual([rule, [reason], true]);
    if (reason.cells) expect(verdict.mark.cells).toHaveLength(reason.cells);
  });

  test('a quad is not missed in a Sprint, or while the I is still at hand', () => {
    const ruleOf = (fields, played) => reviewPlacement(situationWith({ board: readyQuad, ...fields }), played).rule;
    expect(ruleOf({ goal: 'sprint', linesLeft: 30, queue: 'IOSZLJ' }, at('I', 0, 1, 2))).not.toBe('chance');
    expect(ruleOf({ queue: 'OSZLJT', hold: 'I' }, at('O', 0, 1, 4))).not.toBe('chance');
  });

  test('a roof over a real slot is no harm, also when garbage ends the round', () => {
    const situation = situationWith({ board: ['LLL...JJJJ', 'LLLL.JJJJJ'], queue: 'OSZLJI', incoming: 6 });
    expect(reviewSuspects([[situation, at('O', 0, 2, 2), { continuation: [] }]])).toEqual([null]);
  });

  test('in a match, one covered cell is no harm in the first bag or before a pay-off, nor a few under a clear', () => {
    const harmOf = (board, played, continuation = []) =>
      harmIn(play(situationWith({ board, queue: 'OTSZLJ' }), played), { continuation })?.reason;
    const [opening, later] = [['LLLL......'], ['LLLL......', '.XXXXXXXXX']];
    const quad = {
      lock: { ...play(situationWith({ queue: 'O' }), at('O', 0, 8, 0)).lock, lines: 4 },
      risen: 0,
      left: Array(9).fill('LLLLL.....'),
    };
    expect(harmOf(later, at('O', 0, 3, 2))).toEqual({ type: 'buries', cells: 1 });
    expect(harmOf(opening, at('O', 0, 3, 1))).toBeUndefined();
    expect(harmOf(later, at('O', 0, 3, 2), [quad])).toBeUndefined();
    expect(harmOf(['LLLLLLLL..', ...Array(3).fill('LLLLLLLLL.')], at('O', 0, 8, 3))).toBeUndefined();
  });

  test('the roof of a T-spin triple is no harm, however long the triple takes', () => {
    const { seed, steps } = playOpener(
      OPENERS.find(({ name }) => name === 'DT Cannon'),
      1,
    );
    const record = finish(recordOf([recordGame('attack', seed, steps.length, (_, index) => steps[index].placement)]));
    const roofs = record.steps.flatMap((step, index) => (coveredBy(step).length >= 3 ? [index] : []));
    expect(roofs).not.toEqual([]);
    for (const index of roofs)
      expect(buriedBy(record.steps[index], questionAt(record, index)[2].continuation)).toEqual([]);
  });

  test('buried cells are marked where they are before any clear', () => {
    const buried = (board, played) => buriedBy(play(situationWith({ goal: 'sprint', board, queue: 'TT' }), played), []);
    expect(buried([], at('T', 2, 0, 0)).sort()).toEqual(cells('0,0 2,0'));
    expect(buried(['L.LLLLLLLL'], at('T', 0, 0, 0))).toEqual(cells('1,0'));
    expect(buried(well, at('J', 3, 8, 3))).toEqual(cells('9,2 9,1 9,0'));
  });

  test('a missed spin is marked on the better board', () => {
    const { mark } = reviewPlacement(situationWith({ board: DOUBLE_SLOT, queue: 'TOSZLJ' }), at('T', 0, 7, 1));
    expect(mark).toEqual({ side: 'better', cells: cells('4,0 3,1 4,1 5,1') });
  });
});

describe('a misdrop', () => {
  const situation = situationWith({
    goal: 'sprint',
    board: Array(2).fill('L..LLLLLL.'),
    queue: 'OITLJS',
    canHold: false,
  });
  const labelAt = (x, isQuick) => labelOf(reviewPlacement(situation, at('O', 0, x, 2), { continuation: [], isQuick }));

  test('is quick, and one key from a clean place', () => {
    expect([labelAt(2, true), labelAt(2, false)]).toEqual(['misdrop', 'mistake']);
  });

  test('or never moved from the spawn, however slow', () => {
    const [, turn] = turnsOfCase({ rules: 'modern', queue: 'OIOOOO', inputs: 'hard hard' });
    expect(labelOf(reviewPlacement({ ...turn.situation, goal: 'sprint' }, turn.played))).toBe('misdrop');
  });
});

describe('opinions', () => {
  const opinionOn = (fields, played, best) => {
    const situation = situationWith({ queue: `${played.piece.kind}T`, hold: best.piece.kind, ...fields });
    const [yours, theirs] = [played, best].map((placement) => playLine(situation, [placement]));
    return preferenceIn(yours, theirs, buriedBy(yours[0], []))?.reason;
  };
  const quad = at('I', 1, 7, 0);
  test.each([
    [{ type: 'buries', cells: 2 }, { goal: 'sprint' }, at('T', 2, 0, 0), at('T', 0, 0, -1)],
    [{ type: 'missedPerfectClear' }, { board: well }, at('I', 0, 0, 2), quad],
    [{ type: 'wastesT' }, { board: DOUBLE_SLOT }, at('T', 0, 7, 1), at('O', 0, 8, 2)],
    [{ type: 'missedCancel', rows: 4 }, { board: readyQuad, incoming: 4 }, at('I', 0, 1, 2), quad],
    [{ type: 'staysHigh', lines: 4 }, { board: Array(14).fill(well[0]) }, at('I', 0, 1, 12), quad],
    [{ type: 'tower', rows: 3 }, {}, at('I', 1, -2, 0), at('I', 0, 0, -2)],
    [{ type: 'deepGap' }, { board: ['...LLLLLL.', '...LLLLLL.', '.LLLLLLLL.'] }, at('O', 0, 1, 1), at('L', 2, 0, 0)],
    [
      { type: 'coversHole', cells: 2 },
      { board: ['LL.....LLL', 'LL.....LLL', '.LLLLLLLLL'] },
      at('O', 0, 0, 3),
      at('O', 0, 7, 3),
    ],
    [{ type: 'rough' }, { goal: 'sprint', board: Array(4).fill('LL........') }, at('I', 1, 3, 0), at('I', 0, 2, -2)],
    [{ type: 'sendsLess', rows: 4 }, { board: DOUBLE_SLOT, queue: 'OT' }, at('O', 0, 8, 2), DOUBLE],
    [
      { type: 'digsLess', lines: 1 },
      { goal: 'dig', board: ['XXXX....XX', 'XXXXXXXX.X'] },
      at('I', 0, 0, 0),
      at('I', 0, 4, -1),
    ],
  ])('%j', (reason, fields, played, best) => {
    expect(opinionOn(fields, played, best)).toEqual(reason);
  });

  test('two lines that nothing plain tells apart have no reason', () => {
    expect(opinionOn({}, at('O', 0, 0, 0), at('O', 0, 8, 0))).toBeUndefined();
  });
});

describe.each(['attack', 'sprint', 'dig'])('over a game for %s', (goal) => {
  const record = finish(recordOf([plantGame(goal, unseenSeeds(1)[0], [12, 24]).turns]));
  const questions = record.turns.map((_, index) => questionAt(record, index));

  test('an opinion is never more than an inaccuracy, and searching the suspects alone finds every fault', () => {
    const whole = questions.map((question) => reviewPlacement(...question));
    for (const { rule, grade } of whole) expect(['mistake', 'blunder'].includes(grade)).toBe(rule === 'harm');
    const faults = whole.map((verdict) => isFault(verdict) && verdict);
    expect(faults.some(Boolean)).toBe(true);
    expect(reviewSuspects(questions).map((verdict) => isFault(verdict ?? undefined) && verdict)).toEqual(faults);
  });

  test('Review grades the board’s first line as best', () => {
    for (let index = 10; index < 30; index++) {
      const [{ placements }] = candidatesIn(situationAfter(record, index, record.turns[index].situation));
      expect(reviewPlacement(questions[index][0], placements[0]).grade).toBe('best');
    }
  });
});

test('a flat stack on garbage is no 4-wide', () => {
  const situation = situationWith({ board: ['LLLLLL....', ...Array(12).fill('XXX.XXXXXX')], queue: 'OTSZLJ' });
  expect(openersWith(situation, at('O', 0, 0, 13))).toEqual([]);
});

test('a plain drop in Classic is no tuck', () => {
  const turns = turnsOfCase({
    rules: 'classic',
    queue: 'TLJSZIO',
    inputs: 'soft cw left left hard soft cw right right hard',
  });
  expect(finish(recordOf([turns])).steps.map(isUnderRoof)).toEqual([false, false]);
});
