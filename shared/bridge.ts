import type { ReviewSummary } from './coach/report/summary-format';
import type { ImportFacts, StoredImport } from './import/stored';
import type { Outcome, Seat } from './modes/mode';
import type { ChosenMode, Contest } from './modes/setup';
import type { Drills } from './records/drills';
import type { Scores } from './records/scores';
import type { Language, Settings } from './records/settings';
import type { Addition, Study } from './records/study';
import type { Training } from './records/training';
import type { Header, Replay } from './replay/format';
import type { Chunk, Unfinished } from './replay/journal';
import type { ReplayProblem } from './replay/problem';
import type { Scene } from './scenes';

/** Something that the player must be told. The renderer words it. */
export type Notice =
  | { type: 'damaged' | 'ruined' | 'tooLarge'; file: string; keptAs: string | null }
  | { type: 'badValues'; file: string; names: string[]; keptAs: string | null }
  | { type: 'newer'; file: string }
  /** Another program changed the same entry as the game did. */
  | { type: 'clashed'; file: string; keptAs: string | null }
  | { type: 'unreadable' | 'notSaved' | 'notCopied' | 'notDeleted' | 'notRestored'; file: string; cause: string }
  | { type: 'imageMissing' | 'imageBroken'; file: string }
  | { type: 'badReplay'; file: string; problem: ReplayProblem }
  /** The page crashed. `game` says where the game in progress was then found to be. */
  | { type: 'recovered'; game: 'onDisk' | 'inMemory' | 'none' };

/** Something that the disk has refused, and that quitting would lose. */
export type Loss = { cause: string } & (
  | { what: 'game' | 'endedGame'; contest: Contest }
  | { what: 'scores' | 'settings' | 'drills' | 'studies' }
);

export interface LaunchOptions {
  mode?: ChosenMode;
  seed?: number;
  language?: Language;
}

/** A file's name without its folder, and its content or what stands in the way. */
export type ReplayFile = { name: string; text: string } | { name: string; problem: ReplayProblem };

export interface Startup {
  options: LaunchOptions;
  systemLanguage: Language;
  about: { version: string; dataFolder: string };
  settings: Settings;
  scores: Scores;
  drills: Drills;
  training: Training;
  /** By file name. A file that cannot be read is absent. */
  images: Record<string, Uint8Array<ArrayBuffer>>;
  /** The one that was played last comes last. */
  unfinished: Unfinished[];
  replay: ReplayFile | null;
  notices: Notice[];
}

export interface ReplaySummary {
  file: string;
  id: string;
  check: string;
  date: string;
  contest: Contest;
  outcome: Outcome;
  score: number;
  lines: number;
  pieces: number;
  timeMs: number;
  /** Of a duel, by seat. */
  wins?: readonly number[];
}

/** Names a game exactly as it was played. */
export const reviewKeyOf = ({ id, check }: Pick<ReplaySummary, 'id' | 'check'>, seat: Seat = 0): string =>
  `${id}-${check}${seat === 1 ? '-right' : ''}`;

/** Names what is cached of a game that needs no grading. */
export const factsKeyOf = (reviewKey: string): string => `${reviewKey}-facts`;

/** A review's grades count only for the coach that made it, at the level of advice that it gave. */
export interface ReviewName {
  key: string;
  coach: string;
}

export const IMPORTED_PREFIX = 'imported-';
/** The files that a dialog offers and a dropped folder is searched for. Any other can still be named or dropped. */
export const GAME_EXTENSIONS = ['fangkuai', 'study', 'ttrm', 'ttr', 'json', 'txt'] as const;

export type ImportSummary = ImportFacts & { file: string };

export interface StudySummary {
  file: string;
  name: string;
  isDraft?: boolean;
  date: string;
  moves: number;
}

export interface ReplayList {
  /** Newest first. */
  replays: ReplaySummary[];
  /** Games from elsewhere. Their files are read, exported and deleted as replays are. */
  imports: ImportSummary[];
  /** These too are read and deleted as replays are. */
  studies: StudySummary[];
  bad: { file: string; problem: ReplayProblem }[];
  /** How many files are still to be read. Asking again reads more. */
  unread: number;
}

/** Everything that the renderer can ask of main. It names replays by file name, never by path. */
export interface Requests {
  load(): Startup;
  /** `background` where the player has a picture of their own to stand in its place. */
  readScene(scene: Scene): Uint8Array<ArrayBuffer> | 'background' | 'missing';
  saveSettings(settings: Settings): void;
  /** These two take only the entries that have changed. */
  saveDrills(change: Drills): void;
  saveTraining(change: Training): void;
  beginGame(header: Header): void;
  saveProgress(progress: { game: string; chunk: Chunk }): void;
  /** What has happened since the last chunk. Main writes it only if the page dies before the next. */
  noteProgress(progress: { game: string; chunk: Chunk }): void;
  /** Counts a game that has ended or was abandoned, and keeps its replay if it deserves one. */
  fileGame(game: { replay: Replay; name: string; splits: number[] }): Scores;
  nameScore(naming: { game: string; name: string }): void;
  /** A `ReplayList` as JSON: one string crosses the bridge far faster than thousands of objects. */
  listReplays(): string;
  readReplay(file: string): ReplayFile;
  /** Asks the player for any number of files. `readChosen` reads one by its ticket. */
  chooseFiles(): { name: string; ticket: number }[];
  readChosen(ticket: number): ReplayFile;
  /** Keeps a game from elsewhere, once. Returns its file, which may be the other player's copy, or null if it could not be stored. */
  storeImport(game: StoredImport): string | null;
  /** False if the disk refused it. Main then holds it, and tries again. */
  saveStudy(saving: { file: string; study: Study }): boolean;
  /** False if main needs the whole study instead. */
  extendStudy(saving: { file: string; addition: Addition }): boolean;
  /** These two return the name under which the history holds it, or null if it could not be stored. */
  importStudy(study: Study): string | null;
  importReplay(replay: Replay): string | null;
  /** Asks the player where to. True once the copy is written. */
  exportReplay(file: string): boolean;
  deleteReplay(file: string): boolean;
  /** Takes back a deletion of this run. */
  restoreReplay(file: string): boolean;
  /** The JSON that was saved. */
  readReview(name: ReviewName): string | null;
  /** One that is not finished has no summary. */
  saveReview(review: ReviewName & { summary?: ReviewSummary; text: string }): void;
  /** The summaries of all reviews by key, as JSON. Each names the coach that made it. */
  listReviews(): string;
  /** What a match shows without being graded. All are listed as one JSON object, by key. */
  saveMatchFacts(facts: { key: string; json: string }): void;
  listMatchFacts(): string;
  readClipboard(): string;
  writeClipboard(text: string): void;
  toggleFullScreen(): void;
  /** Shows it in the system's file manager. False if there is none. */
  openDataFolder(): boolean;
  /** Keeps the display on, since neither a pad nor a replay does. */
  keepAwake(awake: boolean): void;
  /** Closes the window, as its own button does. */
  quit(): void;
  /** The answer to `closing`. */
  readyToClose(): void;
  /** The player's answer to `closeWouldLose`. */
  quitAnyway(): void;
}

/** Everything that main sends unasked. */
export interface Messages {
  notice: Notice;
  openReplay: ReplayFile;
  /** The window is to close, so the page pauses and saves its games. */
  closing: undefined;
  closeWouldLose: Loss[];
  /** The computer is going to sleep, or its screen was locked. */
  away: undefined;
  /** Another program has changed a file, and this is what the record now holds. */
  changed: Partial<Pick<Startup, 'settings' | 'scores' | 'drills' | 'training'>>;
}

// An object, so that the compiler holds the list complete.
export const REQUEST_NAMES = Object.keys({
  load: 0,
  readScene: 0,
  saveSettings: 0,
  saveDrills: 0,
  saveTraining: 0,
  beginGame: 0,
  saveProgress: 0,
  noteProgress: 0,
  fileGame: 0,
  nameScore: 0,
  listReplays: 0,
  readReplay: 0,
  chooseFiles: 0,
  readChosen: 0,
  storeImport: 0,
  saveStudy: 0,
  extendStudy: 0,
  importStudy: 0,
  importReplay: 0,
  exportReplay: 0,
  deleteReplay: 0,
  restoreReplay: 0,
  readReview: 0,
  saveReview: 0,
  listReviews: 0,
  saveMatchFacts: 0,
  listMatchFacts: 0,
  readClipboard: 0,
  writeClipboard: 0,
  toggleFullScreen: 0,
  openDataFolder: 0,
  keepAwake: 0,
  quit: 0,
  readyToClose: 0,
  quitAnyway: 0,
} satisfies Record<keyof Requests, 0>) as (keyof Requests)[];

export type ArgumentOf<Name extends keyof Requests> = Parameters<Requests[Name]>[0];
type Answer<Name extends keyof Requests> = ReturnType<Requests[Name]>;

/** Main's side of the requests. */
export type Handlers = {
  [Name in keyof Requests]: (argument: ArgumentOf<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

/** What the preload script exposes as `window.fangkuai`. */
export type Bridge = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
} & {
  onNotice(listen: (notice: Messages['notice']) => void): void;
  onOpenReplay(listen: (file: Messages['openReplay']) => void): void;
  onAway(listen: () => void): void;
  onChanged(listen: (records: Messages['changed']) => void): void;
  onClosing(listen: () => void): void;
  onCloseWouldLose(listen: (losses: Messages['closeWouldLose']) => void): void;
};
