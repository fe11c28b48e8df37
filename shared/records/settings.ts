import * as v from 'valibot';
import { DEFAULT_HANDLING, type Handling, HandlingSchema } from '../engine/handling';
import { LEVELS } from '../engine/situation';
import { isDuel } from '../modes';
import type { Seat } from '../modes/mode';
import {
  BOT_LEVELS,
  type ChosenMode,
  type Contest,
  DIG_ROWS,
  HANDICAPS,
  MATCH_LENGTHS,
  MATCH_RULES,
  MAX_START_LEVEL,
  MODE_IDS,
  NameSchema,
  PACES,
  wholeNumber,
} from '../modes/setup';
import { WINS_NEEDED } from '../modes/versus';
import { RULES_IDS } from '../rules/ruleset';
import { actionsOf, BindingsSchema, DEFAULT_BINDINGS, DEFAULT_SEAT_KEYS, SeatKeysSchema } from './bindings';
import { isRecord, type RecordFormat } from './format';
import { salvage } from './salvage';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The seats of a duel, in order. */
export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

const SeatSchema = v.object({ handling: HandlingSchema, keys: SeatKeysSchema });
const DEFAULT_SEATS = {
  left: { handling: DEFAULT_HANDLING, keys: DEFAULT_SEAT_KEYS.left },
  right: { handling: DEFAULT_HANDLING, keys: DEFAULT_SEAT_KEYS.right },
};

const NOBODY = { mine: [], others: [] };
export const MAX_KNOWN_NAMES = 2000;

/** A value that a stored file lacks takes its default, in `readEach`. */
export const SettingsSchema = v.object({
  version: v.literal(1),
  language: v.picklist(['system', ...LANGUAGES]),
  handling: HandlingSchema,
  bindings: BindingsSchema,
  holdToRestart: v.boolean(),
  showFinesse: v.boolean(),
  showSpeed: v.boolean(),
  muted: v.boolean(),
  seats: v.object({ left: SeatSchema, right: SeatSchema }),
  ghost: v.object({ classic: v.boolean(), modern: v.boolean() }),
  colourBlind: v.boolean(),
  reducedMotion: v.picklist(['system', 'on', 'off']),
  volume: v.object({ effects: wholeNumber(0, 100), music: wholeNumber(0, 100) }),
  /** The names in imported games that are the player's own, and those that they have said are not. */
  identity: v.object({ mine: v.array(v.string()), others: v.array(v.string()) }),
  /** Whether they have been offered the handling of an imported game. */
  wasHandlingOffered: v.boolean(),
  /** How much the coach's advice may ask. With `auto` it follows the player's games and lessons. */
  coachLevel: v.picklist(['auto', ...LEVELS]),
  /** Whether the analysis board opens with its coach on. */
  liveCoach: v.boolean(),
  /** The latest first. Of the modes that share an entry on Home, it says which to show. */
  recentModes: v.array(v.picklist(MODE_IDS)),
  /** What the home screen has selected. */
  choices: v.object({
    mode: v.picklist(MODE_IDS),
    classicRising: v.boolean(),
    marathonEndless: v.boolean(),
    marathonLevel: wholeNumber(1, MAX_START_LEVEL),
    digRows: v.picklist(DIG_ROWS),
    versusLevel: v.picklist(BOT_LEVELS),
    /** 0 is the level's own. */
    versusPace: v.picklist([0, ...PACES]),
    matchWins: v.picklist(MATCH_LENGTHS),
    matchRules: v.picklist(MATCH_RULES),
    duelNames: v.tuple([NameSchema, NameSchema]),
    handicap: v.picklist(HANDICAPS),
    /** The seat of a duel that the first pad plays. */
    firstPad: v.picklist(SIDES),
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
  showSpeed: false,
  muted: false,
  seats: DEFAULT_SEATS,
  ghost: { classic: false, modern: true },
  colourBlind: false,
  reducedMotion: 'system',
  volume: { effects: 60, music: 30 },
  identity: NOBODY,
  wasHandlingOffered: false,
  coachLevel: 'auto',
  liveCoach: false,
  recentModes: [],
  choices: {
    mode: 'classic',
    classicRising: false,
    marathonEndless: false,
    marathonLevel: 1,
    digRows: 10,
    versusLevel: 1,
    versusPace: 0,
    matchWins: WINS_NEEDED,
    matchRules: 'modern',
    duelNames: ['', ''],
    handicap: 0,
    firstPad: 'right',
    practiceRules: 'modern',
    practiceGravity: false,
  },
};

export function contestFrom(choices: Choices, mode: ChosenMode = choices.mode): Contest {
  const { versusLevel: level, versusPace: pace, matchWins: wins = WINS_NEEDED, matchRules: rules } = choices;
  const { duelNames: names, handicap } = choices;
  const match = { ...(wins !== WINS_NEEDED && { wins }), ...(rules === 'league' && { rules }) };
  switch (mode) {
    case 'classic':
      return { mode, ...(choices.classicRising && { rising: true }) };
    case 'marathon':
      return { mode, endless: choices.marathonEndless, level: choices.marathonLevel };
    case 'dig':
      return { mode, rows: choices.digRows };
    case 'versus':
      return { mode, level, ...(pace !== 0 && { pace }), ...match };
    case 'duel':
      return { mode, ...(names.some(Boolean) && { names }), ...(handicap !== 0 && { handicap }), ...match };
    case 'practice':
      return { mode, rules: choices.practiceRules, gravity: choices.practiceGravity };
    default:
      return { mode };
  }
}

/** In a duel each seat has its own. */
export function handlingAt(settings: Settings, contest: Contest, seat: Seat): Handling {
  return isDuel(contest) ? settings.seats[SIDES[seat]].handling : settings.handling;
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

/** The first release had no mute key, and its player may have given that key another job. */
function withoutUnaskedMute(settings: Settings, stored: unknown): Settings {
  if (v.is(v.object({ bindings: v.object({ play: v.object({ mute: v.unknown() }) }) }), stored)) return settings;
  const { play, paused } = settings.bindings;
  const mute = play.mute.filter((key) => actionsOf(play, key).length + actionsOf(paused, key).length === 1);
  return { ...settings, bindings: { play: { ...play, mute }, paused } };
}

export const SETTINGS: RecordFormat<Settings> = {
  empty: DEFAULT_SETTINGS,
  read(stored) {
    const faults: string[] = [];
    const settings = readEach(SettingsSchema, stored, DEFAULT_SETTINGS, [], faults) as Settings;
    return { value: withoutUnaskedMute(settings, stored), faults };
  },
  rescue: (text, readable, backup) =>
    readable ?? (readEach(SettingsSchema, salvage(text), backup ?? DEFAULT_SETTINGS, [], []) as Settings),
};
