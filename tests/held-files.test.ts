// A virus scanner on Windows holds new files for a while. Here the renames are refused in its place.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renamePatiently } from '../main/storage/rename';
import { settleFolder } from '../tools/launch/settle.js';

const scanner = vi.hoisted(() => ({ refusals: 0, code: 'EPERM' }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const refuse = () => Promise.reject(Object.assign(new Error(scanner.code), { code: scanner.code }));
  return { ...real, rename: (from, to) => (scanner.refusals-- > 0 ? refuse() : real.rename(from, to)) };
});

let folder;
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fangkuai-held-'));
  mkdirSync(at('new'));
  writeFileSync(at('new/file'), 'text');
});

afterEach(() => rmSync(folder, { recursive: true }));

test.each(['EPERM', 'EBUSY', 'EACCES'])('a rename outlasts %s, but not for ever', async (code) => {
  Object.assign(scanner, { refusals: 6, code });
  await renamePatiently(at('new/file'), at('kept'), 10_000);
  expect(readFileSync(at('kept'), 'utf8')).toBe('text');
  scanner.refusals = Infinity;
  await expect(renamePatiently(at('kept'), at('other'), 50)).rejects.toMatchObject({ code });
});

test('a full disk is not waited for', async () => {
  Object.assign(scanner, { refusals: 1, code: 'ENOSPC' });
  await expect(renamePatiently(at('new/file'), at('kept'))).rejects.toMatchObject({ code: 'ENOSPC' });
});

test('the runtime is moved once it is let go, and otherwise the network is not blamed', async () => {
  Object.assign(scanner, { refusals: 5, code: 'EPERM' });
  await expect(settleFolder(at('new'), at('cache'), { tries: 3, waitMs: 1 })).rejects.toThrow(
    /could not be moved.*EPERM.*virus scanner/s,
  );
  await settleFolder(at('new'), at('cache'), { tries: 3, waitMs: 1 });
  expect(readdirSync(at('cache'))).toEqual(['file']);
});

test('storage renames in one place', () => {
  const files = readdirSync('main', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const renaming = files.filter((file) => /\brename(Sync)?\(/.test(readFileSync(join('main', file), 'utf8')));
  expect(renaming).toEqual([join('storage', 'rename.ts')]);
});
