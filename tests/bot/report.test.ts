// What is said of a whole game: its habits, what a mistake cost, and why it was lost.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { think } from '../../shared/bot/search';
import { reviewRound, reviewSuspects } from '../../shared/coach';
import { questionAt } from '../../shared/coach/context';
import { recordOf } from '../../shared/coach/game-record';
import { aftermathOf } from '../../shared/coach/report/aftermath';
import { defeatIn } from '../../shared/coach/report/defeat';
import { accuracyOf, isHopeless, listedIn } from '../../shared/coach/report/faults';
import { habitsIn } from '../../shared/coach/report/habits';
import { bestOf } from '../../shared/coach/report/highlights';
import { wasteIn } from '../../shared/coach/report/pace';
import { ruinOf } from '../../shared/coach/report/ruin';
import { cellsOf } from '../../shared/engine/piece';
import { playLine } from '../../shared/engine/play';
import { drillsIn } from '../../shared/train/mistakes';
import { finish } from '../../shared/work';
import { plantGame } from '../../tools/bot/fairness';
import { unseenSeeds } from '../../tools/bot/figures';
import { recordGame } from '../../tools/bot/styles';
import { turnsOfCase } from '../../tools/headless/review';
import { at, situationWith, timed } from './support';

const recorded = (turns) => finish(recordOf([turns]));

describe('a summary', () => {
  const { turns, labels } = plantGame('sprint', unseenSeeds(1)[0], [12]);
  const verdicts = reviewRound(turns);

  test('names the commonest fault with its example, and the clean stretches', () => {
    const record = recorded(turns);
    expect(habitsIn(record, verdicts)[0]).toMatchObject({ topic: 'holes', example: labels.indexOf('buries') });
    expect(bestOf(record.steps, verdicts).map(({ type }) => type)).toContain('clean');
  });

  test('splits the time of a race into pauses, extra keys and extra pieces', () => {
    const keys = (index) => (index < 10 ? { presses: 5, shorterKeys: ['left'] } : { presses: 1 });
    const record = recorded(timed(turns, (index) => (index === 5 ? 3600 : 600), keys));
    const spare = 40 - Math.ceil(2.5 * record.steps.reduce((sum, { lock }) => sum + lock.lines, 0));
    expect(wasteIn(record.turns, record.steps)).toEqual({
      pauses: { count: 1, ms: 3000 },
      keys: { count: 40, ms: 8000 },
      pieces: { count: spare, ms: 400 * spare },
    });
    expect(habitsIn(record, verdicts)[0]).toMatchObject({ topic: 'finesse', cost: 8 });
  });

  test('of a race leads with the greatest row of its table', () => {
    const record = recorded(timed(turns, (index) => (index === 5 ? 1300 : 600)));
    const { pieces } = wasteIn(record.turns, record.steps);
    expect(habitsIn(record, verdicts)).toMatchObject([
      { topic: 'pieces', cost: pieces.ms / 1000 },
      { topic: 'pauses', cost: 0.7 },
    ]);
  });

  test('counts no opinion', () => {
    const opinions = turns.map(() => ({ rule: 'preference', grade: 'inaccuracy', reasons: [{ type: 'rough' }] }));
    const record = recorded(turns);
    expect([listedIn(record, opinions), habitsIn(record, opinions), accuracyOf(40, opinions)]).toEqual([[], [], 100]);
    expect(accuracyOf(40, opinions.with(3, { rule: 'harm' }).with(9, { rule: 'chance' }))).toBe(95);
  });
});

describe('what a mistake cost', () => {
  // The O roofs the gap at the left, and two Is then fill the rows that it lies in.
  const situation = situationWith({ goal: 'sprint', board: ['.LLLLLLLLL'], queue: 'OIIIIO' });
  const line = [at('O', 0, 0, 1), at('I', 0, 2, -1), at('I', 0, 6, -1), at('I', 0, 2, -1), at('I', 0, 6, -1)];
  const verdict = { rule: 'harm', reasons: [{ type: 'buries', cells: 1 }], mark: { cells: [[0, 0]] } };
  const after = (pieces) => {
    const steps = playLine(situation, line.slice(0, 1 + pieces));
    return aftermathOf(
      recorded(steps.map(({ before, placement }) => ({ situation: before, played: placement }))),
      0,
      verdict,
    );
  };

  test('is the pieces for which the cell stayed covered, and the clears that opened it', () => {
    expect(after(4)).toEqual({ pieces: 4, fate: { by: 'clear', after: 4, clears: [1, 1] } });
    expect([after(3), after(0)]).toEqual([{ pieces: 3 }, undefined]);
  });
});

describe('a lost round', () => {
  /** Each piece is an O on a stack of so many garbage rows. A piece's own cells stand in no later board, so `risen` is given. */
  const roundOf = (heights, incoming = 0) => {
    const turns = heights.map((rows, index) => ({
      situation: situationWith({
        board: Array(rows).fill('XXXX.XXXXX'),
        queue: 'OT',
        incoming: index === heights.length - 1 ? incoming : 0,
      }),
      played: at('O', 0, 0, rows),
    }));
    const record = recorded(turns);
    const risen = (index) => Math.max(0, heights[index] - (heights[index - 1] ?? heights[0]));
    return { ...record, steps: record.steps.map((step, index) => ({ ...step, risen: risen(index) })) };
  };
  const rival = { turns: [], steps: [] };
  const faultAt = (index, more) =>
    Object.assign([], {
      [index]: {
        rule: 'harm',
        grade: 'blunder',
        loss: 2,
        line: [at('O', 0, 0, 9)],
        reasons: [{ type: 'topsOut' }],
        ...more,
      },
    });
  const climbing = [2, 4, 6, 6, 10, 10, 15, 15];
  const creeping = [2, 9, 9, 9, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16];

  test('is told in the figures of its last climb', () => {
    expect(defeatIn(roundOf(climbing, 8), 0, rival, [])).toEqual({
      cause: 'spike',
      piece: null,
      from: 5,
      pieces: 3,
      came: 13,
      sent: 0,
      cleared: 0,
    });
    const slowly = Array.from({ length: 30 }, (_, index) => 5 + (index >> 1));
    expect(defeatIn(roundOf(slowly, 1), 0, rival, [])).toMatchObject({ cause: 'pressure', pieces: 19, came: 10 });
  });

  test('is put down to the player’s own stack if little came, and to nothing if the well had room', () => {
    const own = roundOf([2, 6, 10, 14, 18]);
    const steps = own.steps.map((step) => ({ ...step, risen: 0 }));
    expect(defeatIn({ ...own, steps }, 0, rival, []).cause).toBe('ownStack');
    expect(defeatIn(roundOf([2, 3, 4]), 0, rival, []).cause).toBe('endedEarly');
  });

  test.each([
    ['a listed blunder', creeping, faultAt(3), 'mistake', 3],
    ['a misdrop', creeping, faultAt(3, { isMisdrop: true }), 'misdrop', 3],
    ['no opinion', creeping, faultAt(3, { rule: 'preference' }), 'pressure', null],
    ['no small mistake', creeping, faultAt(3, { grade: 'mistake' }), 'pressure', null],
    ['no piece in a spike', [2, 9, 9, 9, 19], faultAt(3), 'spike', null],
    ['no piece after which the stack fell by three rows', creeping.with(2, 6), faultAt(1), 'pressure', null],
    ['no piece before the last 20', [...Array(10).fill(9), ...creeping.slice(1)], faultAt(1), 'pressure', null],
    ['no piece whose better line stays high', creeping, faultAt(15, { line: [at('O', 0, 0, 16)] }), 'pressure', null],
  ])('blames %s', (_, heights, verdicts, cause, piece) => {
    expect(defeatIn(roundOf(heights, 1), 0, rival, verdicts)).toMatchObject({ cause, piece });
  });
});

describe('a solo game that topped out', () => {
  const playedBy = (choose) => {
    const turns = recordGame('classic', 3, 300, choose);
    const [record, verdicts] = [recorded(turns), reviewRound(turns)];
    return { record, verdicts, ruin: ruinOf(record, verdicts) };
  };
  const within = (first, last) => (situation) =>
    think(situation, { width: 1, depth: 1 }).find(({ piece }) =>
      cellsOf(situation.rules, piece).every(([x]) => x >= first && x <= last),
    );

  test('names the column that was left empty, with a piece that could have gone there', () => {
    const { record, ruin } = playedBy((situation) => within(0, situation.rules.width - 2)(situation));
    const { rules, board } = record.turns[ruin.example].situation;
    expect(ruin).toMatchObject({ cause: 'emptyColumn', column: rules.width - 1 });
    expect(board.length).toBeLessThanOrEqual(0.75 * rules.visibleRows);
    expect(cellsOf(rules, ruin.better.piece).map(([x]) => x)).toContain(rules.width - 1);
  });

  test('names a tower, and makes no exercise or fault of a hopeless board', () => {
    const { record, verdicts, ruin } = playedBy(within(3, 6));
    expect(ruin.cause).toBe('tower');
    const shown = [ruin.example, ...listedIn(record, verdicts)];
    expect(shown.filter((index) => isHopeless(record.turns[index]))).toEqual([]);
  });

  test('a hopeless board is not listed or scheduled', () => {
    const board = Array.from({ length: 17 }, (_, row) => (row % 2 ? 'L.LL.LLL.L' : '.LLLLL.LLL'));
    const record = recorded([{ situation: situationWith({ board, queue: 'OT' }), played: at('O', 0, 0, 17) }]);
    const verdicts = [{ rule: 'harm', grade: 'blunder', loss: 3, line: [], reasons: [{ type: 'buries', cells: 1 }] }];
    expect([listedIn(record, verdicts), drillsIn(record, verdicts, { id: 'game' })]).toEqual([[], []]);
  });
});

test.each(['classic', 'modern', 'league'])('quick random keys in %s are reviewed to the end', (rules) => {
  const keys = fc.array(fc.constantFrom('left', 'right', 'left left left', 'right right right', 'soft cw'), {
    maxLength: 3,
  });
  const pieces = fc.array(keys, { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(pieces, (game) => {
      const inputs = game.flatMap((piece) => [...piece, 'hard']).join(' ');
      const record = recorded(timed(turnsOfCase({ rules, queue: 'OISZLJT', inputs }), () => 300));
      const found = reviewSuspects(record.turns.map((_, index) => questionAt(record, index)));
      const verdicts = found.map((verdict) => verdict ?? undefined);
      expect(habitsIn(record, verdicts)).not.toEqual([]);
      expect(ruinOf(record, verdicts)?.example ?? 0).toBeLessThan(record.turns.length - 1);
    }),
    { seed: 1, numRuns: 4 },
  );
});
