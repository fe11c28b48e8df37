import { stackHeight } from '../../shared/engine/board';
import { DEFAULT_BINDINGS } from '../../shared/records/bindings';
import { Timeline } from '../../shared/replay/timeline';
import { median } from '../../tools/bench/report';
import { plannedButtons, sampleGame } from '../../tools/sample-games';
import { expect, test } from '../support/app';
import { tappingSettings } from '../support/player';

const PIECES = Number(process.env.STRESS_PIECES ?? 100_000);
/** A batch holds the page still, and one that took a second would pause the game as a frozen computer does. */
const BATCH = 25;
const CLASSIC = { mode: 'classic' };
/** An entry of the record: a time, a pointer and a slot in the list, with room for the list to grow. */
const BYTES_AN_ENTRY = 40;

/** Keys go in as DOM events, since half a million through the debugger would take an hour. Returns the time taken. */
function playInPage(pieces) {
  const startedAt = performance.now();
  for (const code of pieces.flat()) {
    for (const type of ['keydown', 'keyup']) {
      // One instant for the whole batch keeps gravity from moving a piece off its plan.
      dispatchEvent(Object.defineProperty(new KeyboardEvent(type, { code }), 'timeStamp', { value: startedAt }));
    }
  }
  return performance.now() - startedAt;
}

test(`in a game of ${PIECES} pieces the cost of a piece stays flat, and memory grows only by the record`, async ({
  launch,
  folder,
}) => {
  folder.write('settings.json', tappingSettings());
  const { page, press } = await launch(['--mode=classic', '--seed=1']);
  const devtools = await page.context().newCDPSession(page);
  const heap = async () => {
    await page.evaluate(() => window.fangkuai.readClipboard());
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  };
  const copy = sampleGame(CLASSIC, { pieces: 0 });
  const { position } = copy.game.players[0];
  const costs = [];
  let early;
  let entries = 0;

  await press('p');
  while (position.pieces < PIECES) {
    const pieces = Array.from({ length: BATCH }, () => {
      const buttons = plannedButtons(CLASSIC, position, stackHeight(position.rules, position.board) > 7 ? 24 : 2);
      for (const button of buttons) copy.tap(0, button);
      return buttons.map((button) => DEFAULT_BINDINGS.play[button][0]);
    });
    expect(position.over, 'the plan survives').toBe(false);
    await press('c');
    costs.push((await page.evaluate(playInPage, pieces)) / BATCH);
    expect(await page.locator('[data-state]').getAttribute('data-state'), 'the game follows it').toBe('playing');
    await press('p');
    entries += 2 * pieces.flat().length;
    if (!early && position.pieces >= PIECES / 10) early = { bytes: await heap(), entries };
  }

  const growth = ((await heap()) - early.bytes) / (entries - early.entries);
  const tenth = Math.ceil(costs.length / 10);
  const [first, last] = [median(costs.slice(tenth, 2 * tenth)), median(costs.slice(-tenth))];
  console.log(
    `a piece costs ${first.toFixed(2)} ms early and ${last.toFixed(2)} ms late; the heap grows ${growth.toFixed(1)} bytes an entry`,
  );
  expect(last).toBeLessThan(first * 1.5);
  expect(growth).toBeLessThan(BYTES_AN_ENTRY);

  await press('r');
  await expect.poll(() => folder.list('replays'), { timeout: 120_000 }).toHaveLength(1);
  const { result } = Timeline.open(folder.text(`replays/${folder.list('replays')[0]}`)).replay;
  expect(result).toMatchObject({ pieces: position.pieces, score: position.score });
});
