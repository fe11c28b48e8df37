import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { LaunchOptions } from '../shared/bridge';
import { MAX_SEED } from '../shared/engine/random';
import { MODE_IDS } from '../shared/modes/setup';
import { LANGUAGES } from '../shared/records/settings';

export const HELP = `Usage: fangkuai [OPTIONS] [REPLAY]

  --mode=MODE          start at once: ${MODE_IDS.join(', ')}
  --seed=N             fix the pieces (0 to ${MAX_SEED})
  --lang=LANGUAGE      ${LANGUAGES.join(' or ')}
  --user-data-dir=DIR  keep scores, settings and replays in DIR
  --help               show this text
  --version            show the version

REPLAY is the path or file URL of a game to import and watch: a .fangkuai file,
a TETR.IO replay, or a Jstris code in a text file. A .study file opens on the board.`;

export class UsageError extends Error {}

export interface CommandLine {
  help: boolean;
  version: boolean;
  options: LaunchOptions;
  userDataDir?: string;
  replayPath?: string;
}

type Value = string | boolean | undefined;

function refuse(flag: string, value: Value, expected: string): never {
  throw new UsageError(
    `--${flag} must be ${expected}${typeof value === 'string' ? `, not ${JSON.stringify(value)}` : ''}`,
  );
}

function oneOf<T extends string>(flag: string, value: Value, allowed: readonly T[]): T | undefined {
  if (value === undefined) return undefined;
  return allowed.find((choice) => choice === value) ?? refuse(flag, value, `one of ${allowed.join(', ')}`);
}

function seedOf(value: Value): number | undefined {
  if (value === undefined) return undefined;
  const isSeed = typeof value === 'string' && /^\d+$/.test(value) && Number(value) <= MAX_SEED;
  return isSeed ? Number(value) : refuse('seed', value, `a whole number from 0 to ${MAX_SEED}`);
}

function folderOf(value: Value): string | undefined {
  if (value === undefined) return undefined;
  const isUsable = typeof value === 'string' && value !== '' && (!existsSync(value) || statSync(value).isDirectory());
  return isUsable ? resolve(value) : refuse('user-data-dir', value, 'a folder');
}

function replayPathOf(argument: string): string {
  let path: string;
  try {
    path = argument.startsWith('file:') ? fileURLToPath(argument) : resolve(argument);
  } catch {
    throw new UsageError(`${JSON.stringify(argument)} is not the URL of a local file`);
  }
  if (!existsSync(path)) throw new UsageError(`there is no replay at ${JSON.stringify(path)}`);
  return path;
}

/** Throws a `UsageError` for a bad value. Unknown flags pass, since Chromium has its own. */
export function parseCommandLine(args: string[]): CommandLine {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { mode: text, seed: text, lang: text, 'user-data-dir': text, help: { type: 'boolean', short: 'h' } },
  });
  if (positionals.length > 1) throw new UsageError(`only one replay can be opened, not ${positionals.length}`);
  return {
    help: values.help !== undefined,
    version: values.version !== undefined,
    options: {
      mode: oneOf('mode', values.mode, MODE_IDS),
      seed: seedOf(values.seed),
      language: oneOf('lang', values.lang, LANGUAGES),
    },
    userDataDir: folderOf(values['user-data-dir']),
    replayPath: positionals[0] === undefined ? undefined : replayPathOf(positionals[0]),
  };
}
