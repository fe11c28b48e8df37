import { expect, test } from 'vitest';
import { parsePattern } from '../../shared/engine/pattern';
import { piecesLeftInBag } from '../../shared/engine/position';
import { pieceAt } from '../../shared/engine/random';
import { readFumen, writeFumen } from '../../shared/fumen';
import { viewAt } from '../../shared/modes';
import { Timeline } from '../../shared/replay/timeline';
import { openApp } from './support';

const practise = () => openApp({ options: { mode: 'practice', seed: 1 } });

test('a pasted fumen pauses the game until its page is played, and can be copied back', async () => {
  const app = await practise();
  const practice = app.top;
  const layout = { board: ['XXXX..XXXX'], queue: 'OTIJLSZ', hold: 'L' };
  app.clipboard.text = writeFumen(layout);
  await practice.paste();
  expect(practice.session.isPlaying).toBe(false);
  practice.playPage(practice.dialog.value.fumen.page(0).layout);
  expect([practice.session.isPlaying, practice.dialog.value]).toEqual([true, null]);
  app.clipboard.text = '';
  await practice.copy();
  expect(readFumen(app.clipboard.text).page(0).layout).toMatchObject(layout);
});

test('a hint lasts for its own piece, and one that comes late is not shown', async () => {
  const app = await practise();
  const { adviser } = app.top;
  app.tap('hint');
  await expect.poll(() => adviser.keys.value?.at(-1)).toBe('hard');
  app.tap('hard');
  expect(adviser.cells.value).toBeNull();
  app.tap('hint hard');
  await app.idle();
  expect([adviser.cells.value, app.toasts]).toEqual([null, []]);
});

test('a restart keeps gravity as it was switched', async () => {
  const app = await practise();
  app.top.toggleGravity();
  app.tap('restart');
  expect(app.top.session.game.players[0].gravity).toBe(true);
});

const coming = ({ position }, count) => {
  const { piece, queue, rules, source, drawn } = position;
  return [
    piece.kind,
    ...queue,
    ...Array.from({ length: count }, (_, index) => pieceAt(rules, source, drawn + index)),
  ].slice(0, count);
};
const sorted = (pieces) => pieces.toSorted().join('');

test('whole bags follow a set queue, and a restart returns to it', async () => {
  const app = await openApp({ options: { mode: 'practice', seed: 38 } });
  app.top.edit({ board: ['XXXX..XXXX'] });
  app.top.setQueue('IOSZJLT');
  expect(sorted(coming(app, 14).slice(7))).toBe('IJLOSTZ');
  app.tap('hard hard hard');
  expect(piecesLeftInBag(app.position)).toBe(3);
  app.top.addGarbage();
  app.top.edit({ board: ['X.........'] });
  app.top.useTool('undo');
  app.tap('restart');
  expect(app.top.layout).toMatchObject({ board: ['XXXX..XXXX'], queue: 'IOSZJLT' });
  app.top.clearWell();
  app.tap('restart');
  expect(app.top.session.game.setup.contest.layout).toBeUndefined();
});

test('a restart from a painted position finishes its bag, though it draws another seed', async () => {
  const app = await openApp({ options: { mode: 'practice' } });
  app.top.edit({ board: ['XXXX..XXXX'] });
  const bag = coming(app, 7);
  app.tap('restart');
  expect([coming(app, 7), sorted(coming(app, 14).slice(7))]).toEqual([bag, 'IJLOSTZ']);
});

test('messy rows come on demand, and attacks wait, rise, are undone and replay', async () => {
  const app = await practise();
  const practice = app.top;
  const garbage = () => practice.layout.board.filter((row) => row.includes('X'));
  practice.addGarbage();
  const holes = garbage().map((row) => row.indexOf('.'));
  expect(holes.map((hole, row) => hole !== holes[row - 1])).toEqual([true, true, true, true]);
  practice.clearWell();
  for (let press = 0; press < 3; press++) practice.nextAttackInterval();
  app.tap('hard hard hard hard');
  const waiting = () => viewAt(practice.session.game, 0).incoming;
  const incoming = waiting();
  expect([incoming > 0, garbage()]).toEqual([true, []]);
  app.tap('hard');
  expect([waiting(), garbage().length]).toEqual([0, incoming]);
  expect(new Timeline(practice.session.recorder.toReplay()).replay.result.board).toEqual(practice.layout.board);
  practice.useTool('undo');
  expect([waiting(), garbage()]).toEqual([incoming, []]);
});

test('on request it says, piece by piece, whether a perfect clear is still on', async () => {
  const app = await practise();
  const { perfectClear } = app.top;
  app.top.edit({ board: ['XXXX..XXXX', 'XXXX..XXXX'], queue: 'OSSSSSSSSSSSS' });
  perfectClear.toggle(app.top.session);
  await app.idle();
  expect(perfectClear.outlook.value).toEqual({
    state: 'on',
    rows: ['XXXXOOXXXX', 'XXXXOOXXXX'],
    line: [expect.objectContaining({ piece: expect.objectContaining({ kind: 'O', x: 4 }) })],
    isInView: true,
  });
  app.tap('left left hard');
  await app.idle();
  expect(perfectClear.outlook.value.state).toBe('lost');
  app.top.edit({ board: ['XXXXXX....', 'XXXXXXXX..', 'XXXXXXXXX.', 'XXXXXXXXX.'], hold: 'L', queue: 'JZOITS' });
  await app.idle();
  expect(perfectClear.outlook.value).toMatchObject({ state: 'on', isInView: true });
});

test('it looks as high as the pieces reach, and says how far it has come', async () => {
  const app = await practise();
  const { perfectClear } = app.top;
  app.top.edit({ board: Array(3).fill('XXXXXX....'), queue: 'SZLJOTISZLJ' });
  perfectClear.toggle(app.top.session);
  await app.idle();
  expect(perfectClear.outlook.value).toMatchObject({ state: 'on', rows: { length: 5 }, isInView: false });
  app.top.edit({ board: Array(3).fill('XXXXXX....'), queue: 'SSSSSSSSSSSS' });
  await app.idle();
  expect(perfectClear.outlook.value).toEqual({ state: 'lost', lines: 6, pieces: 12 });
});

test('the queue takes a pattern, and deals one of its queues', async () => {
  const app = await practise();
  const dealt = new Set();
  for (let round = 0; round < 5; round++) {
    app.top.setQueue('Ｔ，*p7 [^IJLOT]!');
    const { queue } = app.top.layout;
    expect([queue[0], sorted([...queue.slice(1, 8)]), sorted([...queue.slice(8)])]).toEqual(['T', 'IJLOSTZ', 'SZ']);
    dealt.add(queue);
  }
  expect(dealt.size).toBeGreaterThan(1);
  expect(['[SZ]p3', '[SZ', '*p', '[SQ]', 'Tp2'].map((text) => parsePattern(text).problem)).toEqual([
    'tooMany',
    'badPart',
    'badPart',
    'notAPiece',
    'notAPiece',
  ]);
});

test.each(['T,*;I,*', 'T,*\r\nI,*\r\n', 'Ｔ，＊；Ｉ，＊；'])('%j is either of two patterns', async (text) => {
  const app = await practise();
  const dealt = new Set();
  for (let round = 0; round < 12; round++) {
    app.services.chance();
    app.top.setQueue(text);
    dealt.add(app.top.layout.queue[0]);
  }
  expect([...dealt].sort()).toEqual(['I', 'T']);
  expect(parsePattern(text).map(({ length }) => length)).toEqual([2, 2]);
});
