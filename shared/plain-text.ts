/**
 * Turns full-width letters and signs, as an input method types them, into plain ones.
 * One character at a time: over a whole text, `normalize` takes quadratic time in a run of combining marks.
 */
export function narrowed(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => character.normalize('NFKC'));
}
