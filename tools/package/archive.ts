import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, readJson, step } from '../launch/shell.js';

/** The Linux build that needs no installing. electron-builder's own target downloads its tools. Returns its path. */
export function buildArchive(unpacked: string): string {
  const name = `Fangkuai-${readJson('package.json').version}-linux-${process.arch}`;
  const target = join(ROOT, 'release', `${name}.tar.gz`);
  const staging = mkdtempSync(join(tmpdir(), 'fangkuai-archive-'));
  try {
    cpSync(unpacked, join(staging, name), { recursive: true });
    step('tar', ['--owner=0', '--group=0', '--mode=u+rwX,go+rX,go-w', '-czf', target, '-C', staging, name]);
    return target;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
