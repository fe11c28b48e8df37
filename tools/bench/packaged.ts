import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createReplay, formatReplay, replayFileName } from '../../shared/replay/format';
import { Timeline } from '../../shared/replay/timeline';
import { recordMatch } from '../bot/ladder';
import { IS_ROOT_USER, ROOT } from '../launch/shell.js';
import { sampleGame } from '../sample-games';

const UNPACKED = join(ROOT, 'release/linux-unpacked');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'fangkuai-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export function newFolder(): string {
  return mkdtempSync(join(SCRATCH, 'data-'));
}

export function commandFor(executable: string, folder: string, ...flags: string[]): [string, ...string[]] {
  return [executable, ...(IS_ROOT_USER ? ['--no-sandbox'] : []), `--user-data-dir=${folder}`, ...flags];
}

export function gameCommand(folder: string, ...flags: string[]): [string, ...string[]] {
  return commandFor(join(UNPACKED, 'fangkuai'), folder, '--lang=en', ...flags);
}

export function addReplay(folder: string, id: string, text: string): void {
  mkdirSync(join(folder, 'replays'), { recursive: true });
  writeFileSync(join(folder, 'replays', replayFileName(id)), text);
}

/** A data folder with 10,000 finished Sprints. */
export function crowdedFolder(): string {
  const folder = newFolder();
  const { replay, entries } = new Timeline(sampleGame({ mode: 'sprint' }).toReplay());
  const { version, rulesVersion, setup, result } = replay;
  for (let index = 0; index < 10_000; index++) {
    const header = {
      version,
      rulesVersion,
      setup,
      id: String(index),
      date: new Date(Date.UTC(2026, 0, 1, index)).toISOString(),
    };
    addReplay(folder, header.id, formatReplay(createReplay(header, entries, result)));
  }
  return folder;
}

/** Writes a League round that the left seat lost to a quick bot, and returns its path. */
export function lostRoundIn(folder: string, seed: number): string {
  const path = join(folder, 'lost.fangkuai');
  writeFileSync(path, formatReplay(recordMatch([3.6, 4.3], seed, { rules: 'league', wins: 1 }).toReplay()));
  return path;
}
