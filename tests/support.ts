import { readFileSync } from 'node:fs';
import { DEFAULT_HANDLING } from '../shared/engine/handling';

export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function setupFor(contest, seed = 1, handling = {}) {
  return { contest, seed, seedChosen: false, handling: { ...DEFAULT_HANDLING, ...handling } };
}
