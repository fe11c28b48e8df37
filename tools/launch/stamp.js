import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** @param {string[]} sources files and folders, from the project's root */
function digest(sources) {
  const hash = createHash('sha256');
  for (const source of sources) {
    const path = join(ROOT, source);
    const files = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }).sort() : [''];
    for (const file of files) {
      if (statSync(join(path, file)).isFile()) hash.update(file).update(readFileSync(join(path, file)));
    }
  }
  return hash.digest('hex');
}

/**
 * Runs `make` unless `product` exists and the sources are as they were when it was made.
 * @param {{ product: string, stamp: string, sources: string[] }} paths from the project's root
 * @param {() => unknown} make
 * @returns {Promise<boolean>} whether it ran
 */
export async function makeIfStale({ product, stamp, sources }, make) {
  const path = join(ROOT, stamp);
  const current = digest(sources);
  if (existsSync(join(ROOT, product)) && existsSync(path) && readFileSync(path, 'utf8') === current) return false;
  await make();
  writeFileSync(path, current);
  return true;
}
