import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { en } from '../renderer/i18n/en';
import { zhCN } from '../renderer/i18n/zh-CN';
import { writeFumen } from '../shared/fumen';
import { expect, ROOT, test } from './support/app';
import { photograph } from './support/inspect';
import { pixelAt, screenshot } from './support/picture';
import { playByKeys, tappingSettings, topOut } from './support/player';

test.beforeEach(({ folder }) => folder.write('settings.json', tappingSettings()));

const FEATS = {
  quad: [{ board: ['X.........', ...Array(4).fill('XXXXX.XXXX')], queue: 'I' }, 'ArrowUp Space', 'quad'],
  spin: [{ board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'T' }, 'ArrowUp ArrowDown ArrowUp Space', 'spin2'],
  perfect: [{ board: Array(2).fill('XXXX..XXXX'), queue: 'O' }, 'Space', 'perfect'],
};

async function setUp({ app, page, press }, layout) {
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), writeFumen({ hold: null, ...layout }));
  await press('Control+v');
  await page.locator('.preview').waitFor();
  await press('Enter');
}

/** Counts, from now on, what is set moving. */
const countMotion = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...args) {
      window.moved.push(this.className);
      return animate.apply(this, args);
    };
    addEventListener('animationstart', ({ animationName }) => window.moved.push(animationName));
  });

for (const [language, t] of Object.entries({ en, 'zh-CN': zhCN })) {
  test(`each feat has its own name and colour, and a high stack warns (${language})`, async ({ launch }) => {
    const game = await launch(['--mode=practice', `--lang=${language}`]);
    const { page, press } = game;
    const colours = new Set();
    for (const [feat, [layout, keys, name]] of Object.entries(FEATS)) {
      await setUp(game, layout);
      await press(keys);
      await photograph(page, `feat-${feat}-${language}`);
      await expect(page.locator('.callout b')).toHaveText(t.clears[name]);
      colours.add(await page.locator('.halo').evaluate(({ style }) => style.color));
    }
    expect([colours.size, await page.locator('.warns').count()]).toEqual([3, 0]);
    await setUp(game, { board: Array(17).fill('XXXXXXX..X'), queue: 'T' });
    await page.locator('.well.warns').waitFor();
    await photograph(page, `feat-danger-${language}`);
  });

  test(`a new level and a record have their moments (${language})`, async ({ launch }) => {
    const { page, started } = await launch(['--mode=marathon', '--seed=12', `--lang=${language}`]);
    await started();
    await playByKeys(
      page,
      { contest: { mode: 'marathon', endless: false, level: 1 }, seed: 12 },
      ({ lines }) => lines >= 10,
    );
    await photograph(page, `feat-level-${language}`);
    await expect(page.locator('.callout')).toContainText(t.options.level(2));
    await expect(page.locator('.place')).toContainText(t.journey.places.lake);
    await page.locator('[data-scene=lake]').waitFor();
    await topOut(page);
    await page.locator('.finest').waitFor();
    await expect(page.locator('.results.record strong')).toHaveText(t.results.rank(1));
    await photograph(page, `feat-record-${language}`);
  });
}

test('with reduced motion nothing moves, and the feat is still named', async ({ launch }) => {
  const game = await launch(['--mode=practice']);
  await countMotion(game.page);
  const motionOfQuad = async (reducedMotion) => {
    await game.page.emulateMedia({ reducedMotion });
    await setUp(game, FEATS.quad[0]);
    await game.press(FEATS.quad[1]);
    await expect(game.page.locator('.callout')).toContainText('Quad');
    return game.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 0, window.moved))),
    );
  };
  expect(await motionOfQuad('reduce')).toEqual([]);
  await motionOfQuad('no-preference');
  await expect
    .poll(() => game.page.evaluate(() => window.moved))
    .toEqual(expect.arrayContaining(['well', 'halo', 'land', 'pop', 'gain', 'beam']));
});

test('the music plays in stereo, and M silences it', async ({ launch, folder }) => {
  const { page, press, notice } = await launch();
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...more) {
      if (target instanceof AudioDestinationNode) {
        window.splitter ??= new ChannelSplitterNode(this.context);
        window.ears ??= [0, 1].map((side) => connect.call(window.splitter, new AnalyserNode(this.context), side));
        connect.call(this, window.splitter);
      }
      return connect.call(this, target, ...more);
    };
  });
  const listen = () =>
    page.evaluate(() => {
      const [left, right] = [0, 1].map((side) => {
        const samples = new Float32Array(2048);
        window.ears?.[side].getFloatTimeDomainData(samples);
        return samples;
      });
      return { loudest: Math.max(...left), apart: Math.max(...left.map((sample, index) => sample - right[index])) };
    });
  await press('Enter');
  await expect.poll(async () => (await listen()).apart).toBeGreaterThan(0.003);
  await press('m');
  await expect(notice).toContainText('Sound is off.');
  await expect.poll(async () => (await listen()).loudest, { intervals: [50] }).toBeLessThan(1e-4);
  await expect.poll(() => folder.json('settings.json').muted).toBe(true);
});

test('Home plays the selected mode and its scene fills a full screen', async ({ launch }) => {
  const { page, press } = await launch();
  const picture = () =>
    page
      .locator('.demo canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture()).size, { intervals: [100] }).toBeGreaterThan(3);
  const corner = async () => pixelAt(await screenshot(page, { x: 0, y: 0, width: 1, height: 1 }), 0, 0).join();
  await page.locator('[data-scene=home]').waitFor();
  await press('F11');
  await expect.poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await expect.poll(corner).not.toBe('11,14,26');
  await photograph(page, 'full-screen');
});

test('F1 pauses for Help, which names the version and opens the data folder', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'it puts a file manager on the PATH');
  const [opened, opener] = [
    join(folder.path, 'opened'),
    folder.write('bin/xdg-open', `#!/bin/sh\nrealpath "$1" > "${join(folder.path, 'opened')}"\n`),
  ];
  chmodSync(opener, 0o755);
  const { page, press, button, dialog } = await launch(['--mode=classic'], {
    env: { PATH: dirname(opener) + delimiter + process.env.PATH },
  });
  await press('F1');
  await page.getByRole('tab', { name: 'About' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(
    `Version ${JSON.parse(readFileSync(join(ROOT, 'package.json'))).version}`,
  );
  await button('Open the data folder').click();
  await expect.poll(() => existsSync(opened) && folder.text('opened').trim()).toBe(folder.path);
  await press('F1');
  await expect(dialog('Paused')).toBeVisible();
});

test('a seed and a timing can be typed, and a bad one says why', async ({ launch, folder }) => {
  const { page, press, button } = await launch();
  await button('Settings').click();
  await page.getByRole('tab', { name: 'Handling' }).click();
  await page.getByRole('slider', { name: 'Auto-repeat delay' }).focus();
  await press('7 f Enter');
  await expect.poll(() => folder.json('settings.json').handling.dasMs).toBe(117);
  await page.getByRole('tab', { name: 'General' }).click();
  await button(en.home.setSeed).click();
  await press('1 x Enter');
  await expect(page.getByRole('dialog')).toContainText('A seed is a whole number from 0 to 4294967295.');
  await press('Backspace 2 Enter Escape');
  await button('Seed 12').waitFor();
  await button('Play').click();
  await press('Space');
  await expect.poll(() => folder.savedGame()?.setup).toMatchObject({ seed: 12, seedChosen: true });
});

test('a click on a bound key changes it, Del removes it, and hints follow', async ({ launch }) => {
  const { page, press, button } = await launch();
  await button('Settings').click();
  await page.getByRole('tab', { name: 'Keys' }).click();
  await button('Change Z for Turn left').click();
  await press('j');
  await expect(button('Change J for Turn left')).toBeFocused();
  await press('Delete');
  await expect(page.locator('.bindings .problem')).toContainText('Turn left has no key.');
  await button('Add a key for Hard drop').click();
  await press('k Escape Enter');
  await expect(page.locator('.play .hints span', { hasText: 'Hard drop' })).toHaveText('KHard drop');
});

test('Classic’s large key takes clicks, a stray click keeps the focus, and R is not offered while it types', async ({
  launch,
}) => {
  const { page, press, dialog } = await launch(['--mode=classic', '--seed=1']);
  const large = page.locator('.state button');
  await large.click();
  await expect(dialog('Paused')).toBeVisible();
  await large.click();
  await expect(dialog('Paused')).toHaveCount(0);
  await press('p');
  await page.mouse.click(200, 400);
  await press('Enter');
  await expect(dialog('Paused')).toHaveCount(0);
  await press('r');
  await playByKeys(page, { contest: { mode: 'classic' }, seed: 1 }, ({ score }) => score > 0);
  await topOut(page);
  await expect(page.locator('.play')).not.toContainText('Restart');
  await press('Enter l');
  await expect(page.locator('.summary')).toHaveText(/^Lines\d+Quads\d+Pieces\d+Time0:\d\d$/);
});
