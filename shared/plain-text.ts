/**
 * Turns full-width letters and signs, as an input method types them, into plain ones.
 * One character at a time: over a whole text, `normalize` takes quadratic time in a run of combining marks.
 */
export function narrowed(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => character.normalize('NFKC'));
}

/** The characters as a reader counts them: an emoji or a letter with its accents is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The whole characters that fit in `length` UTF-16 units. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  // Two more units show whether the next code point still belongs to the last character.
  const characters = charactersOf(text.slice(0, length + 2));
  while (characters.join('').length > length) characters.pop();
  return characters.join('');
}
