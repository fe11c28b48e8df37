import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { placementKey } from '../../shared/bot/path';
import { think } from '../../shared/bot/search';
import { act, spawnNext } from '../../shared/engine/actions';
import { cellsOf } from '../../shared/engine/piece';
import { place } from '../../shared/engine/placement';
import { createPosition } from '../../shared/engine/position';
import { pieceAt } from '../../shared/engine/random';
import { modern } from '../../shared/rules/modern';
import { createBot, runTbp } from '../../tools/headless/tbp';
import { reachable, silent } from './support';

const ORIENTATIONS = ['north', 'east', 'south', 'west'];
/** Facing north, from the centre, as the protocol has them. */
const CELLS = {
  I: '-1,0 0,0 1,0 2,0',
  O: '0,0 1,0 0,1 1,1',
  T: '-1,0 0,0 1,0 0,1',
  L: '-1,0 0,0 1,0 1,1',
  J: '-1,0 0,0 1,0 -1,1',
  S: '-1,0 0,0 0,1 1,1',
  Z: '-1,1 0,1 0,0 1,0',
};

/** Goes by the protocol's cells alone, and not by the adapter's table of centres. */
function placementFrom({ location: { type, orientation, x, y }, spin }) {
  const rotation = ORIENTATIONS.indexOf(orientation);
  let cells = CELLS[type].split(' ').map((pair) => pair.split(',').map(Number));
  for (let turn = 0; turn < rotation; turn++) cells = cells.map(([dx, dy]) => [dy, -dx]);
  const [first] = cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const [offset] = cellsOf(modern, { kind: type, rotation, x: 0, y: 0 });
  return { piece: { kind: type, rotation, x: x + first[0] - offset[0], y: y + first[1] - offset[1] }, spin };
}

function startMessage(queue) {
  const board = Array.from({ length: 40 }, () => Array(10).fill(null));
  return { type: 'start', hold: null, queue: [...queue], combo: 0, back_to_back: false, board, extra: 1 };
}

const narrowBot = () => createBot((situation) => think(situation, { width: 16 }));

test('a referee accepts every move and spin of a game', () => {
  const seed = 7;
  const send = narrowBot();
  const position = createPosition(modern, seed);
  spawnNext(position, silent);
  expect(send({ type: 'rules' })).toEqual({ type: 'ready' });
  send(startMessage([position.piece.kind, ...position.queue]));
  while (position.pieces < 300) {
    const [move] = send({ type: 'suggest' }).moves;
    const placement = placementFrom(move);
    const { drawn } = position;
    if (placement.piece.kind !== position.piece.kind) act(position, 'hold', silent);
    expect(reachable(position, false)).toContain(placementKey(modern, placement));
    place(position, placement);
    send({ type: 'play', move });
    for (let index = drawn; index < position.drawn; index++)
      send({ type: 'new_piece', piece: pieceAt(modern, seed, index) });
  }
  expect(position.attack / position.pieces).toBeGreaterThan(0.65);
});

test('it follows a move of O in any orientation, and refuses one that cannot be', () => {
  const boards = [];
  const send = createBot(({ board }) => boards.push(board) && []);
  const play = (type, x, y) =>
    send({ type: 'play', move: { location: { type, orientation: 'south', x, y }, spin: 'none' } });
  send(startMessage('OOT'));
  play('O', 1, 1);
  expect(() => play('O', 1, 1)).toThrow(/overlaps/);
  expect(() => play('L', 5, 1)).toThrow(/L is not/);
  send({ type: 'suggest' });
  expect(boards).toEqual([['OO........', 'OO........']]);
});

test('it has no move outside a game, and ignores unknown messages', () => {
  const send = narrowBot();
  send(startMessage('TIO'));
  expect([send({ type: 'novelty' }), send({ type: 'stop' })]).toEqual([null, null]);
  expect(send({ type: 'suggest' }).moves).toEqual([]);
});

test.each([['--ms=0'], ['--ms=soon'], ['--fast'], ['--ms=5', 'more']])(
  'it refuses the arguments %s',
  async (...args) => {
    await expect(runTbp(args)).rejects.toThrow(/--ms=N/);
  },
);

test('the command opens with info, outlives a bad line and ends at quit', () => {
  const messages = [
    { type: 'rules' },
    'nonsense',
    startMessage('TIOLJS'),
    { type: 'suggest' },
    { type: 'quit' },
    { type: 'rules' },
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
  const args = ['--import', 'tsx', 'tools/headless/index.ts', 'tbp', '--ms=5'];
  const { stdout, status } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, ...replies.map(({ type }) => type)]).toEqual([0, 'info', 'ready', 'suggestion']);
  expect(new Set(replies[2].moves.map((move) => JSON.stringify(move))).size).toBeGreaterThanOrEqual(9);
});
