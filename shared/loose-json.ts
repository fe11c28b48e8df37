import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

export interface LooseJson {
  /** After a fault, all that could be made out. */
  readonly value: unknown;
  readonly fault: 'cutOff' | 'broken' | null;
}

const LEFT_OPEN = ['CloseBraceExpected', 'CloseBracketExpected'];

function parseTolerantly(text: string): LooseJson {
  let first: ParseError | undefined;
  let last: ParseError | undefined;
  // A list of every error would be larger than the text.
  const errors = {
    push(error: ParseError): void {
      first ??= error;
      last = error;
    },
  };
  const value: unknown = parse(text, errors as unknown as ParseError[], { allowTrailingComma: true });
  if (!first || !last) return { value, fault: null };
  const isInLastToken = first.offset + first.length >= text.replace(/[\d.eE+-]$/, '').trimEnd().length;
  const isUnclosed = LEFT_OPEN.includes(printParseErrorCode(last.error)) || text.trim() === '';
  return { value, fault: isInLastToken && isUnclosed ? 'cutOff' : 'broken' };
}

/** Reads JSON as people edit it, with comments and trailing commas. */
export function parseLoosely(text: string): LooseJson {
  try {
    // Ten times quicker, on the files that nobody has touched.
    return { value: JSON.parse(text), fault: null };
  } catch {
    try {
      return parseTolerantly(text);
    } catch {
      // Nested too deeply for the stack.
      return { value: undefined, fault: 'broken' };
    }
  }
}
