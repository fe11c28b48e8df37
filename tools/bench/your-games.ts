// The report of many matches: from the end of their import, and again after a restart.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { tetrioFile } from '../sample-imports';
import { clickToFrame, HEAP_FLAGS, heapOf, repeated, withGame } from './inside';
import { newFolder } from './packaged';
import { median, report } from './report';

const SHOWN = '.findings-first button';

/** Five rounds of 100 pieces, as between players of middle rank. The rival's name makes each a match of its own. */
function folderOfMatches(count: number): string {
  const folder = newFolder();
  const texts = [1, 2, 3].map((seed) => JSON.stringify(tetrioFile({ rounds: 5, pieces: 100, seed })));
  for (let match = 0; match < count; match++)
    writeFileSync(join(folder, `${match}.ttrm`), texts[match % 3]?.replaceAll('"right"', `"rival ${match}"`) ?? '');
  return folder;
}

async function drop(page: Page, path: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 400, data });
}

async function measure(count: number): Promise<Record<'importing' | 'first' | 'again' | 'heap', number>> {
  const [folder, matches] = [newFolder(), folderOfMatches(count)];
  const settings = { version: 1, identity: { mine: ['left'], others: [] }, wasHandlingOffered: true };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  const fresh = await withGame(folder, HEAP_FLAGS, async (page) => {
    const startedAt = performance.now();
    await drop(page, matches);
    await page.getByText(`${count} games are in your history`).waitFor({ timeout: 0 });
    const endedAt = performance.now();
    await page.locator(SHOWN).first().waitFor({ timeout: 0 });
    return { importing: endedAt - startedAt, first: performance.now() - endedAt };
  });
  const later = await repeated(3, () =>
    withGame(folder, HEAP_FLAGS, async (page) => {
      const before = await heapOf(page);
      return { again: await clickToFrame(page, '.more button', SHOWN), heap: (await heapOf(page)) - before };
    }),
  );
  return { ...fresh, again: median(later.map(({ again }) => again)), heap: median(later.map(({ heap }) => heap)) };
}

export async function measureReport(): Promise<void> {
  const [small, large] = [await measure(100), await measure(1000)];
  const whole = ({ importing, first }: typeof small): number => (importing + first) / 1000;
  report({ name: 'Figures of 100 matches, from the import’s end', value: small.first, unit: 'ms', atMost: 3000 });
  report({ name: 'The same after a restart', value: small.again, unit: 'ms', atMost: 300 });
  report({ name: 'Importing and counting 1,000', value: whole(large), unit: 's', baseline: whole(small), atMost: 11 });
  report({ name: 'Their figures after a restart', value: large.again, unit: 'ms', baseline: small.again, atMost: 11 });
  report({ name: 'The memory that they take', value: large.heap, unit: 'MB', baseline: small.heap, atMost: 11 });
}
