import * as v from 'valibot';
import { MAX_SEED } from '../engine/random';
import { parseLoosely } from '../loose-json';
import { wholeNumber } from '../modes/setup';
import { StoredTreeSchema, suitsRules } from '../modes/stored-tree';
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

/** An analysis board that the player has named. */
export const StudySchema = v.pipe(
  v.object({
    name: StudyNameSchema,
    /** Of its last change. */
    date: DateSchema,
    ...StoredRulesSchema.entries,
    seed: wholeNumber(0, MAX_SEED),
    tree: StoredTreeSchema,
  }),
  v.check((study) => suitsRules(rulesFrom(study), study.tree), 'a move does not fit its board'),
);
export type Study = v.InferOutput<typeof StudySchema>;

export const isStudyFile = (file: string): boolean => file.toLowerCase().endsWith(`.${STUDY_EXTENSION}`);

export const formatStudy = (study: Study): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...study })}\n`;

/** Throws a `ReplayError`. */
export function parseStudy(text: string): Study {
  const { value, fault } = parseLoosely(text);
  if (fault) throw new ReplayError(fault === 'cutOff' ? 'cutOff' : 'altered');
  const { format, version, rulesVersion } = Object(value) as Record<string, unknown>;
  if (format !== FORMAT) throw new ReplayError('notStudy');
  if (Number(version) > VERSION || Number(rulesVersion) > RULES_VERSION) throw new ReplayError('newer');
  const parsed = v.safeParse(StudySchema, value, { abortEarly: true });
  if (!parsed.success) throw new ReplayError('altered');
  return parsed.output;
}
