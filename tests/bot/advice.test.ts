import { describe, expect, test } from 'vitest';
import { advise, reviewPlacement, reviewRound } from '../../shared/coach';
import { recordOf } from '../../shared/coach/game-record';
import { defeatIn } from '../../shared/coach/report/defeat';
import { habitsIn } from '../../shared/coach/report/habits';
import { bestOf } from '../../shared/coach/report/highlights';
import { wasteIn } from '../../shared/coach/report/pace';
import { SKILLS_AT, skillsFrom, usesIn } from '../../shared/coach/skills';
import { labelOf } from '../../shared/coach/verdict';
import { playLine } from '../../shared/engine/play';
import { drillsIn } from '../../shared/train/mistakes';
import { finish } from '../../shared/work';
import { plantGame } from '../../tools/bot/fairness';
import { unseenSeeds } from '../../tools/bot/figures';
import { DOUBLE_SLOT, situationWith } from './support';

const at = (kind, rotation, x, y) => ({ piece: { kind, rotation, x, y }, spin: 'none' });
const timed = (turns, msOf, more = () => ({})) => {
  let now = 0;
  return turns.map((turn, index) => {
    const beganAt = now;
    now += msOf(index);
    return { ...turn, time: { beganAt, lockedAt: now }, ...more(index) };
  });
};

test('a missed perfect clear is a chance, and is never scheduled', () => {
  const situation = situationWith({ board: ['LLLLLL....', 'LLLLLL....'], queue: 'OOTSZJ' });
  const played = at('O', 0, 0, 2);
  const verdict = reviewPlacement(situation, played);
  expect([verdict.grade, labelOf(verdict)]).toEqual(['inaccuracy', 'chance']);
  expect(drillsIn(finish(recordOf([[{ situation, played }]])), [verdict], { id: 'game' })).toEqual([]);
});

test('the line that ends a Sprint sooner is called that', () => {
  const board = ['L.........', ...Array(4).fill('LLLLLLLLL.')];
  const situation = { ...situationWith({ board, queue: 'OTSZJL', hold: 'I' }), goal: 'sprint', linesLeft: 4 };
  expect(reviewPlacement(situation, at('O', 0, 1, 4)).reasons[0]).toEqual({ type: 'finishesLater', pieces: 1 });
});

describe('levels', () => {
  const games = ['attack', 'dig'].map((goal) => plantGame(goal, unseenSeeds(1)[0]).turns.slice(8, 28));

  test('a beginner gets the same grades, and is never told to hold, tuck or spin', () => {
    for (const { situation, played } of games.flat()) {
      const asked = { ...situation, skills: SKILLS_AT.beginner };
      const verdict = reviewPlacement(asked, played);
      expect(verdict.grade).toBe(reviewPlacement(situation, played).grade);
      const told = [advise(asked), verdict.reasons.length > 0 && !verdict.isAdvanced ? verdict.line : []];
      for (const line of told) expect(usesIn(playLine(situation, line))).toMatchObject({ hold: 0, tuck: 0, spin: 0 });
    }
  });

  test('someone who spins is shown the spin', () => {
    const situation = situationWith({ board: DOUBLE_SLOT, queue: 'TOSZLJ' });
    expect(advise({ ...situation, skills: SKILLS_AT.advanced }).map(({ spin }) => spin)).toContain('full');
  });

  test('skills come from games and from lessons', () => {
    const plain = { pieces: 400, hold: 1, tuck: 0, spin: 0 };
    expect(skillsFrom([plain], [])).toEqual(SKILLS_AT.beginner);
    expect(skillsFrom([plain], ['hold'])).toEqual({ ...SKILLS_AT.beginner, hold: true });
    expect(skillsFrom([plain, { pieces: 200, hold: 60, tuck: 9, spin: 8 }], [])).toEqual(SKILLS_AT.advanced);
  });
});

describe('a summary', () => {
  const { turns, labels } = plantGame('sprint', unseenSeeds(1)[0], [12]);
  const verdicts = reviewRound(turns);

  test('names the costliest habit with its example, and the clean stretches', () => {
    const record = finish(recordOf([turns]));
    expect(habitsIn(record, verdicts)[0]).toMatchObject({ topic: 'holes', example: labels.indexOf('buries') });
    expect(bestOf(record.steps, verdicts).map(({ type }) => type)).toContain('clean');
  });

  test('splits the time of a race into pauses, extra keys and extra pieces', () => {
    const keys = (index) => (index < 10 ? { presses: 5, shorterKeys: ['left'] } : { presses: 1 });
    const record = finish(recordOf([timed(turns, (index) => (index === 5 ? 3600 : 600), keys)]));
    const spare = 40 - Math.ceil(2.5 * record.steps.reduce((sum, { lock }) => sum + lock.lines, 0));
    expect(wasteIn(record.turns, record.steps)).toEqual({
      pauses: { count: 1, ms: 3000 },
      keys: { count: 40, ms: 8000 },
      pieces: { count: spare, ms: 400 * spare },
    });
    expect(habitsIn(record, verdicts)[0]).toMatchObject({ topic: 'finesse', cost: 8 });
  });
});

describe('a lost round', () => {
  /** Twelve pieces in six seconds, on a stack that rises by garbage from the fifth on. */
  const boutWith = ({ pieces = 12, attack = 0, played = at('O', 0, 0, 0) } = {}) => {
    const plain = Array.from({ length: pieces }, (_, index) => {
      const rows = index < 4 ? 1 : Math.min(19, 3 * index - 1);
      const situation = situationWith({ board: Array(rows).fill('XXXX.XXXXX'), queue: 'OT' });
      return { situation, played: { ...played, piece: { ...played.piece, y: rows } } };
    });
    const turns = timed(plain, () => 6000 / pieces);
    const { steps } = finish(recordOf([turns]));
    return { turns, steps: steps.map((step) => ({ ...step, lock: { ...step.lock, attack } })) };
  };
  const fault = (type) => Object.assign([], { 3: { grade: 'mistake', reasons: [{ type }] } });

  test.each([
    ['outpaced', { attack: 1 }, { pieces: 24, attack: 1 }, [], 4],
    ['outAttacked', { attack: 1 }, { attack: 2 }, [], 4],
    ['ownStack', {}, {}, [], 4],
    ['misdrop', { played: at('O', 0, 3, 0) }, { attack: 1 }, fault('buries'), 3],
    ['coveredHole', {}, { attack: 1 }, fault('coversHole'), 3],
    ['outAttacked', {}, { attack: 3 }, fault('coversHole'), 4],
  ])('%s', (cause, own, rival, verdicts, piece) => {
    expect(defeatIn(boutWith(own), boutWith(rival), verdicts)).toMatchObject({ cause, at: piece });
  });
});
