import { describe, expect, test } from 'vitest';
import { advise, reviewPlacement } from '../../shared/coach';
import { recordOf } from '../../shared/coach/game-record';
import { SKILLS_AT, skillsFrom, usesIn } from '../../shared/coach/skills';
import { labelOf } from '../../shared/coach/verdict';
import { playLine } from '../../shared/engine/play';
import { drillsIn } from '../../shared/train/mistakes';
import { finish } from '../../shared/work';
import { plantGame } from '../../tools/bot/fairness';
import { unseenSeeds } from '../../tools/bot/figures';
import { at, DOUBLE_SLOT, situationWith } from './support';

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
