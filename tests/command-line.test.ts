import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseCommandLine } from '../main/command-line';

test('flags are read with or without an equals sign, and Chromium’s pass', () => {
  expect(
    parseCommandLine(['--no-sandbox', '--mode', 'dig', '--seed=0', '--lang=zh-CN', '--user-data-dir=data']),
  ).toMatchObject({
    options: { mode: 'dig', seed: 0, language: 'zh-CN' },
    userDataDir: resolve('data'),
  });
});

test.each(['LICENSE', pathToFileURL('LICENSE').href])('%s names a file to open', (argument) => {
  expect(parseCommandLine([argument]).replayPath).toBe(resolve('LICENSE'));
});

test.each([
  ['--mode=zen', /--mode must be one of classic.*not "zen"/],
  ['--mode', /--mode/],
  ['--seed=-1', /--seed/],
  ['--seed=1.5', /--seed/],
  ['--seed=', /--seed/],
  ['--seed=4294967296', /--seed/],
  ['--lang=fr\nde', /^--lang[^\n]*$/],
  ['--user-data-dir=LICENSE', /folder/],
  ['nowhere.fangkuai', /no replay at/],
])('%j is refused in one line', (argument, message) => {
  expect(() => parseCommandLine([argument])).toThrow(message);
});
