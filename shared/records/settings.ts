import * as v from 'valibot';
import { DEFAULT_HANDLING, HandlingSchema } from '../engine/handling';
import {
  BOT_LEVELS,
  type Contest,
  DIG_ROWS,
  MAX_START_LEVEL,
  MODE_IDS,
  type ModeId,
  wholeNumber,
} from '../modes/setup';
import { RULES_IDS } from '../rules/ruleset';
import { BindingsSchema, DEFAULT_BINDINGS } from './bindings';
import { isRecord, type RecordFormat } from './format';
import { salvage } from './salvage';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

export const SettingsSchema = v.object({
  version: v.literal(1),
  language: v.picklist(['system', ...LANGUAGES]),
  handling: HandlingSchema,
  bindings: BindingsSchema,
  holdToRestart: v.boolean(),
  showFinesse: v.boolean(),
  ghost: v.object({ classic: v.boolean(), modern: v.boolean() }),
  colourBlind: v.boolean(),
  reducedMotion: v.picklist(['system', 'on', 'off']),
  volume: v.object({ effects: wholeNumber(0, 100), music: wholeNumber(0, 100) }),
  /** What the home screen has selected. */
  choices: v.object({
    mode: v.picklist(MODE_IDS),
    marathonEndless: v.boolean(),
    marathonLevel: wholeNumber(1, MAX_START_LEVEL),
    digRows: v.picklist(DIG_ROWS),
    versusLevel: v.picklist(BOT_LEVELS),
    practiceRules: v.picklist(RULES_IDS),
    practiceGravity: v.boolean(),
  }),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
export type Choices = Settings['choices'];

export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  language: 'system',
  handling: DEFAULT_HANDLING,
  bindings: DEFAULT_BINDINGS,
  holdToRestart: false,
  showFinesse: false,
  ghost: { classic: false, modern: true },
  colourBlind: false,
  reducedMotion: 'system',
  volume: { effects: 60, music: 30 },
  choices: {
    mode: 'classic',
    marathonEndless: false,
    marathonLevel: 1,
    digRows: 10,
    versusLevel: 1,
    practiceRules: 'modern',
    practiceGravity: false,
  },
};

export function contestFrom(choices: Choices, mode: ModeId = choices.mode): Contest {
  switch (mode) {
    case 'marathon':
      return { mode, endless: choices.marathonEndless, level: choices.marathonLevel };
    case 'dig':
      return { mode, rows: choices.digRows };
    case 'versus':
      return { mode, level: choices.versusLevel };
    case 'practice':
      return { mode, rules: choices.practiceRules, gravity: choices.practiceGravity };
    default:
      return { mode };
  }
}

/** Reads value by value, so that a bad one falls back alone. */
function readEach(
  schema: v.GenericSchema,
  stored: unknown,
  fallback: unknown,
  path: string[],
  faults: string[],
): unknown {
  if (stored === undefined) return fallback;
  if ('entries' in schema && isRecord(stored) && isRecord(fallback)) {
    const fields = Object.entries(schema.entries as Record<string, v.GenericSchema>);
    return Object.fromEntries(
      fields.map(([key, field]) => [key, readEach(field, stored[key], fallback[key], [...path, key], faults)]),
    );
  }
  if (v.is(schema, stored)) return stored;
  faults.push(path.join('.'));
  return fallback;
}

export const SETTINGS: RecordFormat<Settings> = {
  empty: DEFAULT_SETTINGS,
  read(stored) {
    const faults: string[] = [];
    return { value: readEach(SettingsSchema, stored, DEFAULT_SETTINGS, [], faults) as Settings, faults };
  },
  rescue: (text, readable, backup) =>
    readable ?? (readEach(SettingsSchema, salvage(text), backup ?? DEFAULT_SETTINGS, [], []) as Settings),
};
