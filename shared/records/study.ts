import * as v from 'valibot';
import { MAX_SEED } from '../engine/random';
import { parseLoosely } from '../loose-json';
import { wholeNumber } from '../modes/setup';
import { StoredMoveSchema, StoredTreeSchema, suitsRules } from '../modes/stored-tree';
import { DateSchema } from '../replay/format';
import { ReplayError } from '../replay/problem';
import { RULES_VERSION } from '../rules';
import { rulesFrom, StoredRulesSchema } from '../rules/stored';

export const STUDY_EXTENSION = 'study';
/** In UTF-16 units. */
export const MAX_STUDY_NAME = 60;
const FORMAT = 'fangkuai-study';
const VERSION = 1;

export const StudyNameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_STUDY_NAME));

/** An analysis board that the player has named or played on. */
export const StudySchema = v.pipe(
  v.object({
    name: StudyNameSchema,
    /** It was kept without being asked for, and has neither a note nor a name of the player's. */
    isDraft: v.optional(v.boolean()),
    /** Of its last change. */
    date: DateSchema,
    ...StoredRulesSchema.entries,
    seed: wholeNumber(0, MAX_SEED),
    tree: StoredTreeSchema,
  }),
  v.check((study) => suitsRules(rulesFrom(study), study.tree), 'a move does not fit its board'),
);
export type Study = v.InferOutput<typeof StudySchema>;

/** Moves that were played after the study was last written whole. `from` counts those before them. */
export const AdditionSchema = v.object({ added: v.array(StoredMoveSchema), from: wholeNumber(), date: DateSchema });
export type Addition = v.InferOutput<typeof AdditionSchema>;
const ADDITION = /^(?=\{"added":)/m;

export const isStudyText = (text: string): boolean => /"format"\s*:\s*"fangkuai-study"/.test(text);

export const isStudyFile = (file: string): boolean => file.toLowerCase().endsWith(`.${STUDY_EXTENSION}`);

export const formatStudy = (study: Study): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...study })}\n`;

/** A line to append to the file. It also ends any half line that a kill has left. */
export const formatAddition = ({ added, from, date }: Addition): string => `\n${JSON.stringify({ added, from, date })}`;

/** One that does not follow on from the last is passed over. */
export function withAdditions(study: Study, additions: readonly Addition[]): Study {
  const moves = [...study.tree.moves];
  let { date } = study;
  for (const addition of additions) {
    if (addition.from !== moves.length) continue;
    moves.push(...addition.added);
    ({ date } = addition);
  }
  if (moves.length === study.tree.moves.length) return study;
  return { ...study, date, tree: { ...study.tree, moves, at: moves.length - 1 } };
}

function checked(value: unknown): Study {
  const parsed = v.safeParse(StudySchema, value, { abortEarly: true });
  if (!parsed.success) throw new ReplayError('altered');
  return parsed.output;
}

/** Throws a `ReplayError`. */
export function parseStudy(text: string): Study {
  const [whole = '', ...lines] = text.split(ADDITION);
  const { value, fault } = parseLoosely(whole);
  if (fault) throw new ReplayError(fault === 'cutOff' ? 'cutOff' : 'altered');
  const { format, version, rulesVersion } = Object(value) as Record<string, unknown>;
  if (format !== FORMAT) throw new ReplayError('notStudy');
  if (Number(version) > VERSION || Number(rulesVersion) > RULES_VERSION) throw new ReplayError('newer');
  const study = checked(value);
  const additions = lines.map((line) => parseLoosely(line).value).filter((each) => v.is(AdditionSchema, each));
  return additions.length > 0 ? checked(withAdditions(study, additions)) : study;
}
