// Queues as solution-finder writes them: `T,*p7`, `[IJLO]p3`, `[^T]!`. Plain letters are one such pattern.
import { narrowed } from '../plain-text';
import { isKind, KINDS } from '../rules/ruleset';

/** So many different pieces out of some, in any order. */
export interface Draw {
  readonly from: string;
  readonly count: number;
}

export interface PatternFault {
  readonly problem: 'notAPiece' | 'badPart' | 'tooMany';
  readonly text: string;
}

const PART = /(\*|\[\^?[^[\]]*\])(P?\d+|!|P)?|./gsu;

function parseOne(plain: string): Draw[] | PatternFault {
  const draws: Draw[] = [];

  for (const [text, set, length = '1'] of plain.matchAll(PART)) {
    const named = [...(set ?? text).replace(/^\*$|^\[\^?|\]$/g, '')];
    if (!set && '[]'.includes(text)) return { problem: 'badPart', text };
    const stranger = named.find((letter) => !isKind(letter));
    if (stranger) return { problem: 'notAPiece', text: stranger };
    const isExcluding = set === '*' || set?.[1] === '^';
    const from = KINDS.filter((kind) => named.includes(kind) !== isExcluding).join('');
    const count = length === '!' ? from.length : Number(length.replace('P', ''));
    if (count === 0) return { problem: 'badPart', text };
    if (count > from.length) return { problem: 'tooMany', text };
    draws.push({ from, count });
  }
  return draws;
}

/**
 * The patterns to choose from: a semicolon or a new line begins another. Takes small and full-width letters, and any
 * spaces, commas or dashes between the parts.
 */
export function parsePattern(typed: string): Draw[][] | PatternFault {
  const plain = narrowed(typed).toUpperCase().replaceAll('【', '[').replaceAll('】', ']');
  const texts = plain.split(/[;\r\n]/).map((text) => text.replace(/[\s,、>-]/g, ''));
  const patterns = texts.filter(Boolean).map(parseOne);
  return patterns.find((each) => 'problem' in each) ?? (patterns as Draw[][]);
}

/** A queue of one of the patterns, by chance. `below` gives a random whole number under its limit. */
export function dealPattern(patterns: readonly Draw[][], below: (limit: number) => number): string {
  const draws = patterns[patterns.length > 1 ? below(patterns.length) : 0] ?? [];
  return draws
    .flatMap(({ from, count }) => {
      const left = [...from];
      return Array.from({ length: count }, () => left.splice(left.length > 1 ? below(left.length) : 0, 1).join(''));
    })
    .join('');
}
