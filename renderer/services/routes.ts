import type { Loss, ReplayFile } from '../../shared/bridge';
import type { Context } from '../../shared/coach/context';
import type { Topic } from '../../shared/coach/report/topics';
import type { Placement } from '../../shared/engine/piece';
import type { Goal } from '../../shared/engine/situation';
import type { Turn } from '../../shared/engine/turn';
import { isSandbox } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import type { Contest, NewGame } from '../../shared/modes/setup';
import type { Drill } from '../../shared/records/drills';
import type { Choices, Side } from '../../shared/records/settings';
import type { Study } from '../../shared/records/study';
import type { Replay } from '../../shared/replay/format';
import type { LessonId } from '../../shared/train/path';
import type { Theme } from '../../shared/train/themes';
import type { Subject } from './subject';

/** The screen that leaving returns to, which the button for it names. */
export type Exit = 'home' | 'replay' | 'review' | 'train' | 'practice' | 'exercise' | 'games' | 'back';

/** A new game, or a saved one by its id. */
export type GameSource = NewGame | { readonly saved: string };

export type ReplayFace = 'watch' | 'review';

/** A file that was dropped, chosen or pasted. It is read only when its turn comes. */
export interface IncomingFile {
  readonly name: string;
  read(): Promise<ReplayFile>;
}

export type ReplaySource =
  /** A file of the history, by name. */
  | { readonly stored: string }
  /** The game just played, which can be watched even if the disk refused it. */
  | { readonly played: Replay }
  /** A line of the analysis board, which is reviewed and not kept. */
  | { readonly line: readonly Turn[]; readonly title: string }
  /** A game to add to the history. */
  | { readonly incoming: IncomingFile };

/** A lost round. Without `from`, the rematch begins a little before it went wrong. */
export type RematchSource =
  | { readonly subject: Subject; readonly round: number; readonly from?: number }
  | { readonly played: Replay; readonly round: number }
  | { readonly drill: Drill };

/** A placement that was made in the game, and how the player went on from it. */
export interface PlayedMove {
  readonly played: Placement;
  readonly context: Context;
  /** Whether it did harm, so that any placement that does none is an answer. */
  readonly isHarm: boolean;
  onSolved(): void;
}

/** One kind of mistake, in games with one goal. */
export interface Habit {
  readonly topic: Topic;
  readonly goal: Goal;
}

export type CourseChoice =
  | { readonly type: 'lesson'; readonly id: LessonId }
  | { readonly type: 'mistakes'; readonly habit?: Habit }
  | { readonly type: 'retry'; readonly drill: Drill; readonly original: PlayedMove }
  /** With a `shape`, that variant or later bag of it. */
  | { readonly type: 'opener'; readonly name: string; readonly shape?: number }
  | { readonly type: 'shape'; readonly rows: readonly string[] }
  | { readonly type: 'puzzles'; readonly theme: Theme }
  /** `weakest` is a few puzzles on the costliest habit. */
  | { readonly type: 'finesse' | 'weakest' };

export const GAMES_TABS = ['report', 'history', 'scores'] as const;
export type GamesTab = (typeof GAMES_TABS)[number];

export const HELP_TOPICS = [
  'home',
  'practice',
  'board',
  'replay',
  'review',
  'rematch',
  'train',
  'exercise',
  'report',
  'history',
  'scores',
  'settings',
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** What each screen is opened with. */
interface Routes {
  home: object;
  quit: { readonly losses: readonly Loss[] };
  settings: { readonly side?: Side };
  /** Without a topic, it opens on the keys of a game. */
  help: { readonly topic?: HelpTopic };
  /** `choices` picks the table of high scores that is shown first. */
  games: { readonly tab?: GamesTab; readonly choices?: Choices; readonly incoming?: readonly IncomingFile[] };
  play: { readonly game: GameSource; readonly exit: Exit };
  practice: { readonly game: GameSource; readonly exit: Exit };
  board: {
    /** A file of the history, or a line that may have been played on before. */
    readonly source: { readonly study: string } | { readonly line: Study };
    readonly exit: Exit;
    readonly coach?: boolean;
    readonly gravity?: boolean;
  };
  rematch: { readonly source: RematchSource; readonly exit: Exit };
  train: object;
  exercise: { readonly course: CourseChoice; readonly exit: Exit };
  replay: { readonly face: ReplayFace; readonly source: ReplaySource; readonly seat?: Seat; readonly round?: number };
}

export type RouteName = keyof Routes;
export type Route<Name extends RouteName = RouteName> = {
  [Each in Name]: { readonly name: Each } & Routes[Each];
}[Name];

export const screenOf = (contest: Contest): 'practice' | 'play' => (isSandbox(contest) ? 'practice' : 'play');

/** One game is opened. Several go to Your games, which shows how far they have come. */
export function routeForFiles(files: readonly IncomingFile[]): Route {
  const [incoming] = files;
  return incoming && files.length === 1
    ? { name: 'replay', face: 'watch', source: { incoming } }
    : { name: 'games', incoming: files };
}

export const incomingFile = (file: ReplayFile): IncomingFile => ({ name: file.name, read: async () => file });
