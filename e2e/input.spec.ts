import { expect, test } from './support/app';
import { openDesktop } from './support/desktop';
import { PAD, plugInPad } from './support/gamepad';
import { filledRows, floorRows } from './support/picture';
import { playByKeys, seedFor, tappingSettings } from './support/player';

const PRACTICE = ['--mode=practice', `--seed=${seedFor('modern', 'TOI')}`];
const pressesOf = (folder) =>
  folder
    .text(`unfinished/${folder.list('unfinished').at(-1)}`)
    .match(/(?<=\d,")[A-Za-z](?=")/g)
    ?.join('');

/** A key as another layout or an input method reports it. */
async function pressAs(page, event) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, ...event });
}

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

test.describe('keyboard', () => {
  test('each default key does its action, and the system’s repeats do nothing', async ({ launch, folder }) => {
    const { page, press } = await launch(PRACTICE);
    await press('ArrowLeft ArrowRight ArrowDown ArrowUp x z a c Shift');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await press('Escape');
    await expect.poll(() => pressesOf(folder)).toBe('LlRrSsCcCcAaFfHhHhDd');
  });

  test('losing the focus releases every key and pauses', async ({ launch, folder }) => {
    const { app, page, dialog } = await launch(PRACTICE);
    // Playwright pretends that the page always has the focus; this test needs the real one.
    const devtools = await page.context().newCDPSession(page);
    for (const enabled of [true, false]) await devtools.send('Emulation.setFocusEmulationEnabled', { enabled });
    await page.keyboard.down('ArrowDown');
    await app.evaluate(({ BaseWindow }) => new BaseWindow({ width: 200, height: 200 }).focus());
    await expect(dialog('Paused')).toBeVisible();
    await expect.poll(() => pressesOf(folder)).toBe('Ss');
  });

  test('keys work by position while an input method claims them', async ({ launch, folder }) => {
    const { page, press } = await launch(PRACTICE);
    await pressAs(page, { code: 'KeyZ', key: 'Process', windowsVirtualKeyCode: 229 });
    await press('p');
    await expect.poll(() => pressesOf(folder)).toBe('Aa');
  });

  test('on QWERTZ the keys keep their places and are labelled as printed', async ({ launch }) => {
    test.skip(process.platform !== 'linux', 'it needs a screen of its own');
    const desktop = await openDesktop();
    desktop.output('setxkbmap', 'de');
    const { app, page } = await launch(PRACTICE, { env: { DISPLAY: desktop.display } });
    await expect(page.locator('.hints span', { hasText: 'Turn' }).locator('kbd').last()).toHaveText('Y');
    await app.close();
    desktop.close();
  });

  test('on AZERTY, Ctrl+Z undoes and does not also fire the key under it', async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ bindings: { play: { hard: ['KeyW'] } } }));
    const { page, press, figure } = await launch(PRACTICE);
    await press('w w');
    await expect(figure('pieces')).toHaveText('2');
    await pressAs(page, { code: 'KeyW', key: 'z', modifiers: 2 });
    await expect(figure('pieces')).toHaveText('1');
  });

  test('Ctrl can be a game key: no reload, close or zoom follows it', async ({ launch, folder }) => {
    test.skip(process.platform !== 'linux', 'it needs keys from the X server');
    folder.write('settings.json', tappingSettings({ bindings: { play: { hold: ['ControlLeft'], restart: [] } } }));
    const desktop = await openDesktop();
    const { app, page, figure } = await launch(PRACTICE, { env: { DISPLAY: desktop.display } });
    desktop.xdotool(
      'windowactivate',
      '--sync',
      await desktop.gameWindow(),
      'key',
      'ctrl+r',
      'ctrl+w',
      'ctrl+q',
      'ctrl+plus',
      'ctrl+shift+i',
      'F5',
      'space',
    );
    await expect(figure('pieces')).toHaveText('1');
    await expect(page.getByRole('img', { name: 'Hold: T' })).toBeVisible();
    expect([await page.evaluate(() => devicePixelRatio), app.windows().length]).toEqual([1, 1]);
    await app.close();
    desktop.close();
  });

  test('a rebinding is saved at once, shows its conflict, and survives a kill', async ({ launch, folder }) => {
    const first = await launch();
    await first.button('Settings').click();
    await first.press('ArrowRight ArrowRight ArrowDown Enter x');
    await expect(first.page.locator('.bindings')).toContainText(
      'X is bound to both Left and Turn right. Only Left will happen.',
    );
    await first.button('Remove X from Turn right').click();
    await expect(first.page.locator('.conflict')).toHaveCount(0);
    await first.button('Add a key for Undo').click();
    await first.press('Control+u');
    await expect.poll(() => folder.json('settings.json').bindings?.play.undo).toContain('Ctrl+U');
    await first.kill();

    const { page, press, figure } = await launch(PRACTICE);
    await press('x Space');
    await expect.poll(() => floorRows(page, 1)).toEqual(['..TTT.....']);
    await press('Control+u');
    await expect(figure('pieces')).toHaveText('0');
  });

  test('no binding can take Enter away from the pause menu', async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ bindings: { paused: { restart: ['Enter'] } } }));
    const { page, press } = await launch(PRACTICE);
    await press('Escape ArrowDown ArrowDown Enter');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  });

  test('restart can be made to need a long press', async ({ launch, folder }) => {
    folder.write('settings.json', tappingSettings({ holdToRestart: true }));
    const { page, press, figure } = await launch(PRACTICE);
    await press('Space r Space');
    await expect(figure('pieces')).toHaveText('2');
    await page.keyboard.down('r');
    await expect(figure('pieces')).toHaveText('0');
  });
});

test.describe('settings', () => {
  test('handling shows frames, can be tried in its well, and reaches a paused game', async ({ launch, folder }) => {
    const { page, press, button } = await launch(PRACTICE);
    await press('Escape ArrowDown ArrowDown Enter ArrowRight');
    const interval = page.getByRole('slider', { name: 'Repeat interval' });
    await expect(interval).toContainText('33 ms · 2.0 frames');
    await interval.focus();
    await press('Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowLeft ArrowLeft ArrowLeft ArrowLeft');
    await expect(interval).toContainText('instant');
    await button('Try it here').click();
    await page.keyboard.down('ArrowLeft');
    await expect.poll(async () => (await filledRows(page))[0][0]).not.toBe('.');
    await page.keyboard.up('ArrowLeft');
    await press('Escape Escape c Space');
    await expect.poll(() => folder.savedGame().players[0].handling.arrMs).toBe(0);
    expect(folder.list('unfinished')).toHaveLength(1);
  });

  test('one bad value falls back alone, with a notice that names it', async ({ launch, folder }) => {
    folder.write('settings.json', { version: 1, language: 'zh-CN', volume: { music: 'loud' } });
    const { notice } = await launch();
    await expect(notice).toContainText('settings.json 中 volume.music 的值无效');
  });

  test('the colour-blind tiles differ in pattern, not just in colour', async ({ launch, folder }) => {
    folder.write('settings.json', { version: 1, colourBlind: true });
    const { page, button } = await launch();
    await button('Settings').click();
    const patterns = () =>
      page.locator('.samples canvas').evaluateAll((canvases) =>
        canvases.map((canvas) => {
          const size = Math.floor(canvas.width / 4);
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const first = Math.floor(data.findIndex((value, index) => index % 4 === 3 && value === 255) / 4);
          const green = (x, y) => data[(first + y * canvas.width + x) * 4 + 1];
          const inner = Array.from({ length: size - 8 }, (_, index) => index + 2);
          return inner
            .flatMap((y) => inner.map((x) => (Math.abs(green(x, y) - green(0, 0)) > 40 ? '#' : '.')))
            .join('');
        }),
      );
    await expect.poll(async () => new Set((await patterns()).filter((pattern) => pattern.includes('#'))).size).toBe(7);
  });

  test('reduced motion follows the system, and then a lock draws no frames of its own', async ({ launch }) => {
    const { page, press, figure } = await launch(PRACTICE);
    const framesForDrop = async (pieces) => {
      await page.evaluate(() => {
        window.realFrame ??= requestAnimationFrame;
        window.framesAsked = 0;
        window.requestAnimationFrame = (run) => ++window.framesAsked && window.realFrame.call(window, run);
      });
      await press('Space');
      await expect(figure('pieces')).toHaveText(pieces);
      return page.evaluate(() => window.framesAsked);
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveClass('still');
    expect(await framesForDrop('1')).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(page.locator('html')).not.toHaveClass('still');
    expect(await framesForDrop('2')).toBeGreaterThan(0);
  });
});

test.describe('gamepad', () => {
  test('a standard pad alone starts a game, plays it out and enters a name', async ({ launch, folder }) => {
    const { page, dialog, started } = await launch(['--seed=1']);
    const pad = await plugInPad(page);
    await pad.tap(PAD.down, PAD.a);
    await started();
    await pad.tap(PAD.start);
    await expect(dialog('Paused')).toBeVisible();
    await pad.tap(PAD.start);
    while (!(await dialog('Game over').isVisible())) await pad.tap(PAD.up);
    await pad.tap(PAD.down, PAD.right, PAD.a, PAD.left, PAD.a, PAD.up, PAD.a);
    await expect.poll(() => folder.json('scores.json').lastName).toBe('BA');
    await pad.tap(PAD.b);
    await expect(page.locator('.home')).toBeVisible();
  });

  test('a diagonal never hard-drops, and a press drops once', async ({ launch, folder }) => {
    const { page } = await launch(PRACTICE);
    const pad = await plugInPad(page);
    await pad.set([PAD.left, PAD.up]);
    await pad.set([PAD.up]);
    await pad.set([]);
    await pad.set([PAD.up]);
    await pad.set([PAD.up]);
    await pad.set([], { 0: 1 });
    await pad.set([PAD.start], { 0: 0 });
    await expect.poll(() => pressesOf(folder)).toBe('LlDdRr');
  });

  test('any button or axis of an odd pad on any port can be bound, and unplugging pauses', async ({
    launch,
    folder,
  }) => {
    const { page, press, button, dialog, figure } = await launch(PRACTICE);
    await press('Escape');
    await button('Settings').click();
    await page.getByRole('tab', { name: 'Keys' }).click();
    const pad = await plugInPad(page, { index: 3, mapping: '', buttons: 24, axes: [0, 0, 0, 0, 0, -1] });
    await button('Add a key for Hard drop').click();
    await pad.set([], { 5: 1 });
    await pad.set([], { 5: -1 });
    await button('Add a key for Left').click();
    await pad.tap(22);
    await expect
      .poll(() => folder.json('settings.json').bindings?.play)
      .toMatchObject({ hard: ['Space', 'Pad12', 'Axis5+'], left: expect.arrayContaining(['Pad22']) });
    await press('Escape c');
    await pad.tap(22);
    await pad.set([], { 5: 1 });
    await expect(figure('pieces')).toHaveText('1');
    await expect.poll(() => floorRows(page, 1)).toEqual(['..TTT.....']);
    await pad.unplug();
    await expect(dialog('Paused')).toBeVisible();
  });
});

test('the mouse alone pauses, restarts, names a score and goes home', async ({ launch, folder }) => {
  const { page, button, dialog, more } = await launch(['--mode=classic', '--seed=1']);
  await page.locator('.hints button', { hasText: 'Pause' }).click();
  await dialog('Paused').getByRole('button', { name: 'Restart' }).click();
  await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ score }) => score > 0);
  while (!(await dialog('Game over').isVisible())) await page.keyboard.press('Space');
  for (const name of ['On-screen keys', 'M', 'X', 'Erase', 'E', 'Save name']) await button(name).click();
  await more('Home');
  await expect(page.getByRole('row').nth(1)).toContainText('ME');
  await expect.poll(() => folder.json('scores.json').lastName).toBe('ME');
});
