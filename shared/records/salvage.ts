import { parseLoosely } from '../loose-json';
import { isRecord } from './format';

/** What can be made out of a damaged file's text. */
export function salvage(text: string): Record<string, unknown> {
  const { value } = parseLoosely(text);
  return isRecord(value) ? value : {};
}
