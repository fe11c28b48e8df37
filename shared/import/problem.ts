export const MAX_ROUND_FRAMES = 216_000;
export const MAX_FILE_FRAMES = 5_000_000;
export const MAX_ROUNDS = 1000;
/** Packed, a code can grow with the square of its length. A sprint of 1,000 lines takes about half of this. */
export const MAX_CODE_LENGTH = 64 * 1024;

export const IMPORT_PROBLEMS = {
  unknown: 'the file is not a Fangkuai replay, nor a game from TETR.IO or Jstris',
  cutOff: 'the file is cut off before its end',
  damaged: 'the game in it is damaged, or in a layout that is not known',
  tooLong: 'a round is longer than an hour, or the file has over 1,000 rounds or 5 million frames',
  quickPlay: 'Quick Play cannot be played again here',
  manyPlayers: 'it has more than two players',
  boardSize: 'its board is not 10 by 20',
  kicks: 'its kicks are not SRS+',
  bag: 'its pieces do not come in bags of seven',
  comboTable: 'its combo table is not the multiplier',
  rounding: 'it does not round attacks down',
  entryDelay: 'it has an entry delay',
  garbageEntry: 'its garbage does not enter at once',
  survival: 'it is a survival mode',
  map: 'it starts from a preset board',
  bombs: 'its garbage has bombs',
  stock: 'it has extra lives',
  undo: 'it allows undo',
  roomOption: 'it has a room option that cannot be played again here',
  jstrisLink: 'that is a link to Jstris, and this game never goes online; copy the replay’s code from that page',
  jstrisMode: 'of Jstris’s modes, only sprint, cheese race, Ultra and PC Mode under the normal rules can be read',
  codeCutOff: 'the Jstris code is cut off or damaged',
  codeTooLong: 'the Jstris code is over 64 KB',
} as const;
export type ImportProblem = keyof typeof IMPORT_PROBLEMS;

export class ImportError extends Error {
  /** `option` is the game's own name for the setting at fault. */
  constructor(
    readonly problem: ImportProblem,
    readonly option?: string,
  ) {
    super(IMPORT_PROBLEMS[problem] + (option ? ` (${option})` : ''));
  }
}
