import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { play } from '../shared/engine/play';
import { readFumen, writePages } from '../shared/fumen';
import { gameOf } from '../shared/fumen/game';
import { casesIn } from '../tools/bot/figures';
import { turnsOfCase } from '../tools/headless/review';

const read = (pages) => gameOf(readFumen(encoder.encode(pages)));
const drop = (type, x, y, rotation = 'spawn') => ({ operation: { type, x, y, rotation } });
const painted = (...rows) => ({ field: Field.create(rows.join('')) });

test('a game comes back from its fumen with its holds, queues and spins', () => {
  const turns = turnsOfCase(casesIn('setups')[0]);
  const returned = gameOf(
    readFumen(writePages(turns.map(({ situation, played }) => ({ ...situation, piece: played.piece })))),
  );
  expect(returned).toMatchObject(
    turns.map(({ situation: { board, queue, hold, backToBack }, played }) => ({
      situation: { board, queue, hold, backToBack },
      played,
    })),
  );
});

test('without a quiz, the pieces come in the order in which they lock, and pages in between are passed over', () => {
  const moving = { ...drop('T', 4, 9), flags: { lock: false } };
  expect(
    read([drop('I', 1, 0), moving, { comment: 'nice' }, drop('O', 8, 0)]).map(({ situation }) => situation.queue),
  ).toEqual(['IO', 'O']);
});

test('pieces that are painted page by page are a game too', () => {
  const pages = [
    painted('IIII______'),
    painted('IIIIIIII__'),
    painted('________OO', 'IIIIIIIIOO'),
    painted('_T________', 'TTT_____OO'),
  ];
  expect(
    read(pages)
      .map(({ situation, played }) => play(situation, played))
      .map(({ lock }) => [lock.piece.kind, lock.lines]),
  ).toEqual([
    ['I', 0],
    ['I', 0],
    ['O', 1],
    ['T', 0],
  ]);
});

test.each([
  ['floats', 2, [drop('I', 1, 0), drop('O', 8, 3)]],
  ['overlaps', 3, [drop('I', 1, 0), drop('O', 8, 0), drop('T', 2, 0)]],
  ['unreachable', 1, [{ ...painted('XXX_______', '__X_______', '__X_______'), ...drop('O', 0, 0) }]],
  ['notInQueue', 1, [{ ...drop('O', 0, 0), comment: '#Q=[](T)SZ' }]],
  ['notOnePiece', 2, [painted('IIII______'), painted('IIIIXX____')]],
  ['noPiece', 1, [painted('XXXXX_____')]],
])('a fumen that is no game names the page: %s', (problem, page, pages) => {
  expect(read(pages)).toEqual({ page, problem });
});
