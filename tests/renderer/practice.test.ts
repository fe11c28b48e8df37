import { expect, test } from 'vitest';
import { readFumen, writeFumen } from '../../shared/fumen';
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
