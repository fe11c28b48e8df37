export const FUMEN_ROWS = 23;
export const FUMEN_COLUMNS = 10;
/** A page takes as little as three characters, so length alone does not bound the work. */
export const MAX_FUMEN_PAGES = 5000;

export const FUMEN_PROBLEMS = {
  tooLarge: 'the text is over 1 MB',
  notFumen: 'the text holds no fumen, which starts with v115@',
  version: 'only fumens of versions 110 and 115 can be read',
  empty: 'the fumen has no data after its @',
  damaged: 'the fumen is cut off or damaged',
  tooManyPages: `the fumen has more than ${MAX_FUMEN_PAGES} pages`,
  longComment:
    'a note is too long for a fumen, which holds about 680 Chinese characters or 2,500 Latin letters on a page',
  tooTall: `a fumen holds only ${FUMEN_ROWS} rows`,
} as const;
export type FumenProblem = keyof typeof FUMEN_PROBLEMS;

/** Why a page keeps a fumen from being read as a game. */
export type PageProblem = 'damaged' | 'noPiece' | 'overlaps' | 'floats' | 'unreachable' | 'notInQueue' | 'notOnePiece';

export class FumenError extends Error {
  constructor(readonly problem: FumenProblem) {
    super(FUMEN_PROBLEMS[problem]);
  }
}

/** The result of `work`, or the problem that it threw. Any other error is a bug, and is thrown on. */
export function orFumenProblem<T extends object>(work: () => T): T | FumenProblem {
  try {
    return work();
  } catch (error) {
    if (error instanceof FumenError) return error.problem;
    throw error;
  }
}
