import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readMatch } from '../../shared/import';
import { factsOfMatch } from '../../shared/import/facts';
import { formatImport, importFileName } from '../../shared/import/stored';
import { tetrioFile } from '../sample-imports';
import { clickToFrame, HEAP_FLAGS, heapOf, openHistory, repeated, withGame } from './inside';
import { newFolder } from './packaged';
import { median, report } from './report';

/** As long as a round between players of middle rank. */
const PIECES_A_ROUND = 100;
const GRADED = '.review-summary [role=progressbar]:not([aria-valuenow="0"])';

async function measureMatch(rounds: number): Promise<Record<'opening' | 'first' | 'heap', number>> {
  const text = JSON.stringify(tetrioFile({ rounds, pieces: PIECES_A_ROUND }));
  const facts = factsOfMatch(readMatch(text), new Date());
  const runs = await repeated(5, () => {
    const folder = newFolder();
    mkdirSync(join(folder, 'imports'));
    writeFileSync(join(folder, 'imports', importFileName(facts.id)), formatImport({ ...facts, text }));
    writeFileSync(
      join(folder, 'settings.json'),
      JSON.stringify({ version: 1, identity: { mine: ['left'], others: [] }, wasHandlingOffered: true }),
    );
    return withGame(folder, HEAP_FLAGS, async (page) => {
      await openHistory(page);
      await sleep(500);
      const opening = await clickToFrame(page, '.game', '.viewer');
      const first = await clickToFrame(page, '.transport .primary + button', GRADED);
      return { opening, first, heap: await heapOf(page) };
    });
  });
  const of = (name: keyof (typeof runs)[number]): number => median(runs.map((run) => run[name]));
  return { opening: of('opening'), first: of('first'), heap: of('heap') };
}

export async function measureImports(): Promise<void> {
  const [small, large] = [await measureMatch(10), await measureMatch(100)];
  report({ name: 'Opening a TETR.IO match of ten rounds', value: small.opening, unit: 'ms', atMost: 1000 });
  report({ name: 'Its first grade', value: small.first, unit: 'ms', atMost: 300 });
  const total = ({ opening, first }: typeof small): number => opening + first;
  report({ name: 'Both, for a hundred rounds', value: total(large), unit: 'ms', baseline: total(small), atMost: 10 });
  // A game with no match is the zero, since a stored match is already being read before it is opened.
  const empty = await withGame(newFolder(), HEAP_FLAGS, heapOf);
  report({
    name: 'The memory that they take',
    value: large.heap - empty,
    unit: 'MB',
    baseline: small.heap - empty,
    atMost: 10,
  });
}
