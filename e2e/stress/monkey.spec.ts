import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFumen } from '../../shared/fumen';
import { expect, ROOT, test } from '../support/app';
import { chance } from './chance';

const EVENTS = Number(process.env.STRESS_EVENTS ?? 100_000);
const BURST = 500;
const KEYS = [
  ...'Up Down Left Right Enter Space Space '.repeat(4).trim().split(' '),
  ...'Escape Escape Tab shift+Tab z x a c c p r h t v w i o b b e f l n s d u 1 , . / g F1 F2 PageDown Home End - = Delete Backspace Shift'.split(
    ' ',
  ),
  ...'control+z control+y control+v control+c'.split(' '),
];
const SCREENS = [
  ...'home settings your-games viewer review-summary review train manual play'.split(' ').map((name) => `main.${name}`),
  ...'pause results figures-page capture verdict tally asking compare copy number form opener outcome ending'
    .split(' ')
    .map((name) => `.backdrop.${name}`),
  ...[
    '.playfield.analysis',
    '.playfield.duel',
    '.playfield.versus',
    '.task',
    '.path',
    '.opener-grid',
    '.findings-first',
    '.game',
    '.ordeal',
    '.actions.rest',
    '.candidate',
    '.glossary',
    'textarea',
  ],
];
/** Screens that lie too deep for chance. Each is the way there from Home: buttons by their place, keys, and play. */
const WAYS = [
  ['.modes button:has([aria-hidden])', 'Enter', playToTheTables],
  ['.today'],
  ['.modes button:nth-child(4)', '.details [role=tab]:last-child', 'Enter'],
  ['.modes button:last-child', 'Enter', '.train nav button:nth-child(2)'],
  ['.modes button:last-child', 'Enter', '.train nav button:nth-last-child(2)', '.details .row .button'],
  ['.modes button:last-child', 'Enter', '.train nav button:nth-last-child(2)', '.opener-grid button'],
  ['.more button', '.findings-first button'],
  ['.more button', '.your-games header [role=tab]:last-child'],
  ['.modes button:nth-last-child(2)', 'Enter', 'b'],
  ['.more button', '.your-games header [role=tab]:nth-child(2)', '.game + button'],
];

/** These need the game and the keys that the run begins with. */
const FIRST_WAYS = [
  [
    '.modes button:nth-child(2)',
    'Enter',
    '.pause .primary',
    'Space',
    '.ending .button',
    findWayOut,
    '.modes button:nth-child(4)',
    '.details [role=tab]:first-child',
    'Enter',
    loseARematch,
  ],
];

/** The monkey may have given Space another job, so this can fall short. */
async function playToTheTables(page) {
  const ended = page.locator('[data-state=ended]');
  for (let drops = 0; drops < 40 && !(await ended.isVisible()); drops++) await page.keyboard.press('Space');
  if (await ended.isVisible()) await page.locator('.results').waitFor();
  if (await page.locator('.results input:focus').isVisible()) await page.keyboard.press('Enter');
  await page.keyboard.press('l');
}

async function loseARematch(page) {
  const dropUntil = async (selector) => {
    for (let drops = 0; drops < 400 && !(await page.locator(selector).isVisible()); drops++)
      await page.keyboard.press('Space', { delay: 30 });
  };
  await dropUntil('.results');
  await page.keyboard.press('g');
  await dropUntil('.backdrop.outcome');
}

/** Notes each screen that appears, and disarms the buttons that leave the page: Quit and the system's dialogs. */
function watchPage(screens) {
  window.seen = new Set();
  window.bursts = 0;
  addEventListener('keyup', ({ key }) => key === 'F13' && window.bursts++, true);
  new MutationObserver(() => {
    for (const name of screens) if (document.querySelector(name)) window.seen.add(name);
  }).observe(document.body, { childList: true, subtree: true });
  const leaves = (button) => /^(Quit|退出)$|…$/.test(button?.ariaLabel ?? button?.textContent ?? '');
  addEventListener('click', (event) => leaves(event.target.closest('button')) && event.stopPropagation(), true);
}

/** The middle of one of the controls that are on top, so that clicks reach every screen. */
function controlAt(share) {
  const layer = [...document.querySelectorAll('main, .backdrop')].at(-1);
  const controls = [...layer.querySelectorAll('button, [tabindex], .paint')];
  const { x, y, width, height } = (controls[Math.floor(share * controls.length)] ?? layer).getBoundingClientRect();
  return [x + width * (0.2 + ((share * 977) % 0.6)), y + height / 2];
}

/** Runs in the main process, where an event costs far less than through the debugger. */
async function sendEvents(window, [other, events]) {
  const { webContents } = window;
  for (const { key, types, aim, button } of events) {
    if (key) {
      const [keyCode, ...modifiers] = key.split('+').reverse();
      for (const type of types)
        if (type !== 'char' || key.length === 1) webContents.sendInputEvent({ type, keyCode, modifiers });
    } else if (aim) {
      const [x, y] = (await webContents.executeJavaScript(aim)).map(Math.round);
      for (const type of ['mouseMove', 'mouseDown', 'mouseUp'])
        webContents.sendInputEvent({ type, x, y, button, clickCount: 1 });
    } else {
      other.focus();
      await new Promise((resolve) => setTimeout(resolve, 20));
      window.focus();
    }
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
}

/** Goes home as a lost player would: Esc, and the pause menu's last button but one. */
async function findWayOut(page) {
  await expect
    .poll(
      async () => {
        if (await page.locator('.pause').isVisible())
          await page
            .locator('.pause .dialog > button')
            .nth(-2)
            .click({ timeout: 1000 })
            .catch(({ message }) => console.log(message));
        else await page.keyboard.press('Escape');
        return page.locator('.home').isVisible();
      },
      { intervals: [10] },
    )
    .toBe(true);
}

test(`${EVENTS} random keys, clicks and focus changes raise no error and trap nobody`, async ({ launch, folder }) => {
  const { below, pick } = chance();
  cpSync(join(ROOT, 'tests/fixtures/stored-1'), folder.path, { recursive: true });
  rmSync(join(folder.path, 'unfinished'), { recursive: true, force: true });
  folder.addLastMomentOfRiver();
  const { app, page } = await launch();
  const mainErrors = [];
  app
    .process()
    .stderr.on(
      'data',
      (data) => /Error occurred in handler|Uncaught|Unhandled/.test(data) && mainErrors.push(String(data)),
    );
  await app.evaluate(
    ({ clipboard }, text) => clipboard.writeText(text),
    writeFumen({ board: ['XXXX..XXXX'], queue: 'OT', hold: null }),
  );
  await page.evaluate(watchPage, SCREENS);
  const devtools = await page.context().newCDPSession(page);
  for (const enabled of [true, false]) await devtools.send('Emulation.setFocusEmulationEnabled', { enabled });
  const other = await app.evaluateHandle(({ BaseWindow }) => new BaseWindow({ width: 100, height: 100, x: 0, y: 0 }));
  const own = await app.browserWindow(page);

  const randomEvent = () => {
    const kind = below(200);
    if (kind < 164) return { key: pick(KEYS), types: ['keyDown', 'char', 'keyUp'] };
    if (kind < 174) return { key: pick(KEYS.slice(0, 4)), types: [pick(['keyDown', 'keyUp'])] };
    if (kind < 192) return { aim: `(${controlAt})(${below(10_000) / 10_000})`, button: 'left' };
    if (kind < 199) return { aim: `[${below(810)}, ${below(940)}]`, button: pick(['left', 'left', 'right']) };
    return {};
  };
  for (let sent = 0; sent < EVENTS; sent += BURST) {
    await findWayOut(page);
    // The monkey deletes replays; the history is refilled so that its screens stay in reach.
    cpSync(join(ROOT, 'tests/fixtures/replay-1'), join(folder.path, 'replays'), { recursive: true });
    const places = page.locator('.modes button, .more button:not(:last-child)');
    // The first bursts take each way in turn, before the monkey has changed the keys that they need.
    const way = [...FIRST_WAYS, ...WAYS][sent / BURST] ?? (below(2) === 0 ? undefined : pick(WAYS));
    if (!way) await places.nth(below(await places.count())).evaluate((button) => button.click());
    else
      for (const step of way)
        if (typeof step === 'function') await step(page);
        else await (step.startsWith('.') ? page.locator(step).first().click() : page.keyboard.press(step));
    // The page may be far behind with the events, so a last key marks their end.
    const events = [...Array.from({ length: BURST }, randomEvent), { key: 'F13', types: ['keyUp'] }];
    await own.evaluate(sendEvents, [other, events]);
    await page.waitForFunction((count) => window.bursts === count, sent / BURST + 1);
    // Keys that came while a screen loaded are still being delivered until the page lets a meaningless one pass.
    await page.waitForFunction(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'F13', cancelable: true })));
  }
  await findWayOut(page);
  await other.evaluate((window) => window.destroy());
  expect(mainErrors).toEqual([]);
  expect((await page.evaluate(() => [...window.seen])).sort()).toEqual(SCREENS.toSorted());
});
