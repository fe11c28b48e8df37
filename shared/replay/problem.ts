export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;

/** More than five pieces a second for 24 hours. It bounds the memory that a made-up file can claim. */
export const MAX_REPLAY_PIECES = 500_000;

export const REPLAY_PROBLEMS = {
  missing: 'the file does not exist',
  unreadable: 'the file cannot be read',
  tooLarge: 'the file is over 32 MB',
  notReplay: 'the file is not a Fangkuai replay',
  notStudy: 'the file is not a Fangkuai study',
  cutOff: 'the file is cut off before its end',
  altered: 'the file was altered or damaged',
  newer: 'the file comes from a newer version of Fangkuai',
  tooManyPieces: 'the game has more than 500,000 pieces',
  tooLong: 'the game is longer than 24 hours',
} as const;
export type ReplayProblem = keyof typeof REPLAY_PROBLEMS;

export class ReplayError extends Error {
  constructor(readonly problem: ReplayProblem) {
    super(REPLAY_PROBLEMS[problem]);
  }
}

/** The problem behind a `ReplayError`. Any other error is a bug, and is thrown on. */
export function problemOf(error: unknown): ReplayProblem {
  if (error instanceof ReplayError) return error.problem;
  throw error;
}
