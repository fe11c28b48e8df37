import * as v from 'valibot';
import { HandlingSchema } from '../engine/handling';
import { parseLoosely } from '../loose-json';
import { wholeNumber } from '../modes/setup';
import { DateSchema } from '../replay/format';
import { ReplayError } from '../replay/problem';
import { IMPORTED_MODES, SOURCES } from './match';

export const IMPORT_EXTENSION = 'json';
const FORMAT = 'fangkuai-import';
const VERSION = 1;

const IdSchema = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));

/** What the history shows of an import without reading its game. The lists are by player. */
export const ImportFactsSchema = v.object({
  /** A hash of the game, so that a second copy is known. */
  id: IdSchema,
  /** The same for both players' files of one match. Earlier releases stored neither this nor any other optional field. */
  occasion: v.optional(IdSchema),
  source: v.picklist(SOURCES),
  mode: v.picklist(IMPORTED_MODES),
  date: DateSchema,
  timeMs: wholeNumber(),
  length: v.optional(wholeNumber()),
  players: v.pipe(
    v.array(
      v.object({
        name: v.pipe(v.string(), v.maxLength(64)),
        wins: wholeNumber(),
        pieces: wholeNumber(),
        lines: wholeNumber(),
        score: v.optional(wholeNumber()),
        perfectClears: v.optional(wholeNumber()),
        handling: v.optional(v.partial(HandlingSchema)),
      }),
    ),
    v.minLength(1),
    v.maxLength(2),
  ),
});
export type ImportFacts = v.InferOutput<typeof ImportFactsSchema>;

/** `text` is the other game's file, the code or the fumen, just as it came. */
export const StoredImportSchema = v.object({ ...ImportFactsSchema.entries, text: v.string() });
export type StoredImport = v.InferOutput<typeof StoredImportSchema>;

export const importFileName = (id: string): string => `${id}.${IMPORT_EXTENSION}`;

export const isImportFile = (file: string): boolean => file.toLowerCase().endsWith(`.${IMPORT_EXTENSION}`);

export const isStoredImport = (text: string): boolean => /"format"\s*:\s*"fangkuai-import"/.test(text);

/** Names one player's review of an import. */
export const importKeyOf = ({ id }: Pick<ImportFacts, 'id'>, player: number): string => `import-${id}-${player}`;

export function formatImport(stored: StoredImport): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...stored })}\n`;
}

/** Throws a `ReplayError`. */
export function parseImport(text: string): StoredImport {
  const { value, fault } = parseLoosely(text);
  if (fault) throw new ReplayError(fault === 'cutOff' ? 'cutOff' : 'altered');
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format !== FORMAT) throw new ReplayError('notReplay');
  if (Number(version) > VERSION) throw new ReplayError('newer');
  const parsed = v.safeParse(StoredImportSchema, value);
  if (!parsed.success) throw new ReplayError('altered');
  return parsed.output;
}
