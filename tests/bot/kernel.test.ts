import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileKernel } from '../../tools/kernel';

test('the committed kernel is what its source compiles to; `npm run kernel` renews it', async () => {
  const committed = JSON.parse(readFileSync('shared/bot/kernel.json', 'utf8'));
  expect(JSON.parse(await compileKernel()) === committed).toBe(true);
});
