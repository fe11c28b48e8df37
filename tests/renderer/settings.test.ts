import { expect, test } from 'vitest';
import { openApp } from './support';

const UNDO = { set: 'play', action: 'undo' };

async function openSettings(options) {
  const app = await openApp({ options });
  return [app, await app.open({ name: 'settings' })];
}

test('Ctrl is bound as part of a shortcut, or alone if it comes up alone', async () => {
  const [, { binder }] = await openSettings();
  binder.capture(UNDO);
  binder.press({ control: 'ControlLeft' });
  binder.press({ control: 'KeyU', chord: 'Ctrl+U' });
  binder.release('ControlLeft');
  binder.capture(UNDO);
  binder.press({ control: 'ControlRight' });
  binder.release('ControlRight');
  expect(binder.controlsOf(UNDO)).toEqual(['Ctrl+Z', 'Pad6', 'Ctrl+U', 'ControlRight']);
});

test('waiting cancels a capture, a menu key is refused for the pause, and a shared key is a conflict', async () => {
  const [app, { binder }] = await openSettings();
  binder.capture(UNDO);
  app.clock.pass(6000);
  expect(binder.capturing.value).toBeNull();
  binder.capture({ set: 'paused', action: 'restart' });
  binder.press({ control: 'Enter' });
  expect([app.toasts.length, binder.firstConflict]).toEqual([1, undefined]);
  binder.capture(UNDO);
  binder.press({ control: 'KeyX' });
  expect(binder.firstConflict).toEqual({ control: 'KeyX', actions: ['cw', 'undo'] });
});

test('the trial well plays by the handling being set, never ends and is never stored', async () => {
  const [app, settings] = await openSettings();
  const { trial } = settings;
  settings.change({ handling: { dasMs: 50, arrMs: 0, softDropMs: 0, dasCutMs: 0 } });
  trial.start();
  trial.press({ control: 'ArrowLeft', time: 0 });
  app.clock.pass(50);
  const position = () => trial.session.game.players[0].position;
  expect(position().piece.x).toBe(0);
  for (let drop = 0; drop < 40; drop++) trial.press({ control: 'Space', time: 50 });
  await app.idle();
  expect([position().pieces, position().over, app.folder.list('unfinished')]).toEqual([40, false, []]);
});

test('a language chosen in the settings outranks the flag', async () => {
  const [app, settings] = await openSettings({ language: 'zh-CN' });
  expect(settings.language).toBe('zh-CN');
  settings.change({ language: 'en' });
  expect(app.stores.language.value).toBe('en');
});
