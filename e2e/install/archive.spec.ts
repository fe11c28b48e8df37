import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readJson } from '../../tools/launch/shell.js';
import { expect, ROOT, SANDBOX_FLAGS, test } from '../support/app';

const startOnce = (executable) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'tools/package/start-once.ts', executable, ...SANDBOX_FLAGS], {
    cwd: ROOT,
    encoding: 'utf8',
  });

test('the Linux archive unpacks into one folder, and starts from there', ({ folder }) => {
  const name = `Fangkuai-${readJson('package.json').version}-linux-${process.arch}`;
  execFileSync('tar', ['-xzf', join(ROOT, `release/${name}.tar.gz`), '-C', folder.path]);
  expect(folder.list('.')).toEqual([name]);
  const { status, stderr } = startOnce(join(folder.path, name, 'fangkuai'));
  expect(status, stderr).toBe(0);
});

test('a program that starts no game fails that check', () => {
  expect(startOnce('/bin/true')).toMatchObject({ status: 1, stderr: expect.stringContaining('did not start') });
});
