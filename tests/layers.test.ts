// The order of imports that docs/architecture.md describes.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Innermost first. Folders on one line may import each other. */
const LAYERS = {
  shared: 'rules, engine, modes, replay, session, records, import, bot, diagram, openers, coach, fumen, train',
  renderer: 'input audio i18n, services, view widgets, game, features, app',
};

const depthOf = (root, folder) => LAYERS[root]?.split(', ').findIndex((line) => line.split(' ').includes(folder)) ?? -1;

function isAllowed(file, specifier) {
  const [root, folder, feature] = file.split('/');
  if (!specifier.startsWith('.')) return root === 'main' || !/^(electron$|node:)/.test(specifier);
  const [toRoot, toFolder, toFeature] = posix.join(posix.dirname(file), specifier).split('/');
  if (toRoot !== root) return toRoot === 'shared';
  if (folder === 'kernel' || toFolder === 'kernel')
    return folder === 'kernel' && ['kernel', 'rules', 'engine'].includes(toFolder);
  if (folder === 'features' && toFolder === 'features') return feature === toFeature;
  const depth = depthOf(root, folder);
  return depth < 0 || depthOf(root, toFolder) <= depth;
}

test('imports point inward, and no feature imports another', () => {
  const files = ['shared', 'main', 'renderer']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file.replaceAll('\\', '/')}`))
    .filter((file) => /\.tsx?$/.test(file));
  const imports = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)].map(([, specifier]) => [
      file,
      specifier,
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([file, specifier]) => !isAllowed(file, specifier))).toEqual([]);
});

test.each([
  ['shared/bot/search.ts', '../coach'],
  ['shared/engine/play.ts', 'node:fs'],
  ['main/index.ts', '../renderer/i18n'],
  ['renderer/view/Well.tsx', '../game/runner'],
  ['renderer/features/train/courses/lessons.ts', '../../home/controller'],
])('%s may not import %s', (file, specifier) => {
  expect(isAllowed(file, specifier)).toBe(false);
});
