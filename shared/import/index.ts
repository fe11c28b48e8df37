import { parseLoosely } from '../loose-json';
import { isRecord } from '../records/format';
import { factsOfMatch } from './facts';
import { isJstrisFile, isJstrisLink, readJstris, unpackedJstris } from './jstris/code';
import type { ImportedMatch, Reading } from './match';
import { ImportError, MAX_CODE_LENGTH } from './problem';
import type { ImportFacts, StoredImport } from './stored';
import { isTetrioFile, readTetrio } from './tetrio/file';

/** Whether a damaged text began as one of the files that can be read. */
const KNOWN_START =
  /"(gamemode|gametype|ismulti|endcontext|replay|replays|users|softDropId|gameStart|format|_?id)"\s*:/;

/** Reads a TETR.IO file or a Jstris code, whatever it is called. Throws an `ImportError`. */
export function readMatch(text: string, reading: Reading = {}): ImportedMatch {
  if (!/^\s*(\{|\/[/*])/.test(text)) {
    const unpacked = unpackedJstris(text);
    if (unpacked === null)
      throw new ImportError(isJstrisLink(text) && !/[vmd]11[05]@/i.test(text) ? 'jstrisLink' : 'unknown');
    const { value, fault } = parseLoosely(unpacked.length > 8 * MAX_CODE_LENGTH ? '' : unpacked);
    return readJstris(fault ? null : value);
  }
  const { value, fault } = parseLoosely(text);
  if (fault)
    throw new ImportError(
      fault === 'cutOff' ? 'cutOff' : KNOWN_START.test(text.slice(0, 2000)) ? 'damaged' : 'unknown',
    );
  const file = isRecord(value) ? value : {};
  if (isJstrisFile(file)) return readJstris(file);
  if (isTetrioFile(file) || typeof file.gamemode === 'string') return readTetrio(file, reading);
  throw new ImportError('unknown');
}

/** With what an earlier release did not note. Its game is read again only for that. */
export function factsOfStored({ text, ...facts }: StoredImport, match?: ImportedMatch): ImportFacts {
  if (facts.occasion || facts.source === 'fumen') return facts;
  try {
    return { ...factsOfMatch(match ?? readMatch(text, { isStored: true }), new Date(facts.date)), id: facts.id };
  } catch (error) {
    if (error instanceof ImportError) return facts;
    throw error;
  }
}
