import { expect, test } from 'vitest';
import { isForMenuBar } from '../../renderer/input/platform';
import { SETTINGS } from '../../shared/records/settings';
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
  expect([app.toasts.length, binder.firstFault]).toEqual([1, undefined]);
  binder.capture(UNDO);
  binder.press({ control: 'KeyX' });
  expect(binder.firstFault).toEqual({
    type: 'conflict',
    control: 'KeyX',
    targets: [{ set: 'play', action: 'cw' }, UNDO],
  });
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

test('choosing a bound key changes it, hints show what was added, and an action with no key is flagged', async () => {
  const [app, { binder }] = await openSettings();
  const ccw = { set: 'play', action: 'ccw' };
  binder.capture(ccw);
  binder.press({ control: 'KeyJ' });
  expect(app.stores.shownKeys.value.play.ccw).toEqual(['KeyJ', 'KeyZ', 'Pad0']);
  binder.capture(ccw, 'KeyZ');
  binder.press({ control: 'KeyK' });
  expect(binder.controlsOf(ccw)).toEqual(['KeyK', 'Pad0', 'KeyJ']);
  for (const control of ['KeyK', 'KeyJ']) binder.remove(ccw, control);
  expect(binder.firstFault).toEqual({ type: 'unbound', targets: [ccw] });
});

test('each seat of a duel has its own keys and handling; they share a keyboard, but not a pad', async () => {
  const [app, settings] = await openSettings();
  const { binder } = settings;
  settings.chooseSide('right');
  settings.changeHandling({ dasMs: 70 });
  expect(binder.firstFault).toBeUndefined();
  binder.capture({ set: 'right', action: 'hold' });
  binder.press({ control: 'KeyA' });
  expect(binder.firstFault.targets).toEqual([
    { set: 'left', action: 'left' },
    { set: 'right', action: 'hold' },
  ]);
  await app.idle();
  const { seats, handling } = app.folder.json('settings.json');
  expect([handling.dasMs, seats.left.handling.dasMs, seats.right.handling.dasMs]).toEqual([500, 167, 70]);
});

test('a Ctrl that plays is shown as standing in the way of the shortcuts', async () => {
  const [, { binder }] = await openSettings();
  const hold = { set: 'play', action: 'hold' };
  binder.capture(hold);
  binder.press({ control: 'ControlLeft' });
  expect(binder.firstFault).toEqual({ type: 'modifier', control: 'ControlLeft', targets: [hold, UNDO] });
});

test("Home tells of a fault in a duel's keys, and opens the settings of that seat", async () => {
  const app = await openApp();
  const home = await app.open({ name: 'home' });
  home.select('duel');
  expect(home.seatFault).toBeUndefined();
  const { binder, leave } = await app.open({ name: 'settings' });
  binder.capture({ set: 'right', action: 'hold' });
  binder.press({ control: 'KeyP' });
  leave();
  expect(home.seatFault).toMatchObject({ type: 'conflict', control: 'KeyP', side: 'right' });
  home.open('settings');
  await app.idle();
  expect(app.services.router.top.value.route).toEqual({ name: 'settings', side: 'right' });
  home.select('versus');
  expect(home.seatFault).toBeUndefined();
});

test('each volume slider plays what it sets, and ends a mute', async () => {
  const [app, settings] = await openSettings();
  settings.change({ muted: true });
  for (const name of ['effects', 'music']) settings.setVolume(name, 50);
  expect([app.heard, app.stores.settings.value.muted]).toEqual([['double', 'music'], false]);
});

test('released settings that use M keep it, and get no mute key', () => {
  const muteOf = (play) => SETTINGS.read({ version: 1, bindings: { play } }).value.bindings.play.mute;
  expect([muteOf({ hold: ['KeyM'] }), muteOf({}), muteOf({ hold: ['KeyM'], mute: ['KeyM'] })]).toEqual([
    [],
    ['KeyM'],
    ['KeyM'],
  ]);
});

test('on macOS the shortcuts of the menu bar are left to it', () => {
  const presses = [
    ['mac', true, 'Ctrl+Q'],
    ['mac', true, 'Ctrl+Z'],
    ['mac', false, 'Ctrl+Q'],
    ['linux', true, 'Ctrl+Q'],
  ];
  expect(presses.map((press) => isForMenuBar(...press))).toEqual([true, false, false, false]);
});
