import { expect, test } from 'vitest';
import { think } from '../../shared/bot/search';
import { FIRST_UNSEEN_SEED, mean, playSolo } from '../../tools/bot/selfplay';
import { DOUBLE, DOUBLE_SLOT, situationWith } from './support';

const BUDGET = { width: 16 };
const play = (goal, pieces, pressure = 0) =>
  playSolo({ goal, seed: FIRST_UNSEEN_SEED, pieces, pressure }, (situation) => think(situation, BUDGET)[0]);
const kindsOf = (placements) => [...new Set(placements.map(({ piece }) => piece.kind))].sort().join('');

test('it takes a T-spin double', () => {
  expect(think(situationWith({ board: DOUBLE_SLOT, queue: 'TOSZLJ', canHold: false }), BUDGET)[0]).toEqual(DOUBLE);
});

test.each([
  [{ queue: 'TOS' }, 'OT'],
  [{ queue: 'TOS', hold: 'I' }, 'IT'],
  [{ queue: 'TOS', hold: 'I', canHold: false }, 'T'],
  [{ queue: 'TTS' }, 'T'],
  [{ queue: 'T' }, 'T'],
  [{ queue: 'T', hold: 'I' }, 'IT'],
  [{ queue: 'TO', rules: 'classic', goal: 'classic' }, 'T'],
  [{ queue: '' }, ''],
  [{ queue: 'TO', board: Array(22).fill('.XXXXXXXXX') }, ''],
])('the pieces that it may place in %j', (fields, expected) => {
  expect(kindsOf(think(situationWith(fields), BUDGET))).toBe(expected);
});

test('a search that is stopped at once still ranks every placement', () => {
  expect(think(situationWith({ queue: 'TOSZLJ' }), { width: 1000, stop: () => true })).toHaveLength(34 + 9);
});

test('it clears lines when garbage would otherwise bury it', () => {
  const board = [...Array(2).fill('LLLLLLLL..'), ...Array(13).fill('X.XXXXXXXX')];
  const [best] = think(situationWith({ board, queue: 'OSZSZL', incoming: 7 }), BUDGET);
  expect(best.piece).toMatchObject({ kind: 'O', x: 8 });
});

test('it attacks well even with a narrow search', () => {
  const { position } = play('attack', 500);
  expect(position.over).toBe(false);
  expect(position.attack / 500).toBeGreaterThan(0.7);
});

test('it survives a steady 0.4 garbage rows a piece', () => {
  expect(play('attack', 500, 0.4).position.over).toBe(false);
});

test('it scores with big clears', () => {
  const { position } = play('score', 300);
  expect(position.score / position.lines).toBeGreaterThan(500);
});

test('it sprints on a low stack', () => {
  const { position, heights } = play('sprint', 106);
  expect(position.lines).toBeGreaterThanOrEqual(40);
  expect(mean(heights)).toBeLessThan(4);
});

test('it digs', () => {
  expect(play('dig', 300).dug).toBeGreaterThan(100);
});

test('it survives Classic, and scores more than single lines would', () => {
  const { position } = play('classic', 3000);
  expect(position.over).toBe(false);
  expect(position.score / position.lines).toBeGreaterThan(1.3);
});
