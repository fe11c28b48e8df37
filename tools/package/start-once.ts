// Starts a packaged game, and fails unless it saves a game of Classic: only a page that has loaded and reached main does.
// Usage: start-once.ts EXECUTABLE [FLAGS…]

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../launch/shell.js';

const PATIENCE_MS = 90_000;
const POLL_MS = 200;

const [executable = '', ...flags] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'fangkuai-start-'));
const game = spawn(executable, [`--user-data-dir=${folder}`, '--mode=classic', ...flags], { stdio: 'inherit' });
const exited = once(game, 'exit');
const hasSaved = async (): Promise<boolean> => (await readdir(join(folder, 'unfinished')).catch(() => [])).length > 0;
const isRunning = (): boolean => game.exitCode === null && game.signalCode === null;

const until = Date.now() + PATIENCE_MS;
while (isRunning() && Date.now() < until && !(await hasSaved())) await sleep(POLL_MS);
const hasStarted = await hasSaved();
game.kill();
await exited;
await rm(folder, { recursive: true, force: true, maxRetries: 10 }).catch(() => {});
say(`${executable} ${hasStarted ? 'started a game' : 'did not start a game'}`);
process.exitCode = hasStarted ? 0 : 1;
