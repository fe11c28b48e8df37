import type { Loss, ReplayFile } from '../../shared/bridge';
import type { Topic } from '../../shared/coach/topics';
import type { Placement } from '../../shared/engine/piece';
import { isSandbox } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import type { Contest, NewGame } from '../../shared/modes/setup';
import type { Drill } from '../../shared/records/drills';
import type { Choices, Side } from '../../shared/records/settings';
import type { Replay } from '../../shared/replay/format';
import type { Shape } from '../../shared/train/blueprint';
import type { LessonId } from '../../shared/train/lessons';
import type { Opener } from '../../shared/train/openers';
import type { Theme } from '../../shared/train/themes';

/** The screen that leaving returns to, which the button for it names. */
export type Exit = 'home' | 'replay' | 'review' | 'train' | 'progress' | 'practice';

/** A new game, or a saved one by its id. */
export type GameSource = NewGame | { readonly saved: string };

export type ReplayFace = 'watch' | 'review';

export type ReplaySource =
  /** A file of the history, by name. */
  | { readonly stored: string }
  /** The game just played, which can be watched even if the disk refused it. */
  | { readonly played: Replay }
  /** Files to add to the history. The last true replay among them is shown. */
  | { readonly imports: readonly ReplayFile[] };

/** A placement that was made in the game, and the most that hindsight lets it have lost. */
export interface PlayedMove {
  readonly played: Placement;
  readonly atMost: number;
}

export type CourseChoice =
  | { readonly type: 'lesson'; readonly id: LessonId }
  | { readonly type: 'mistakes'; readonly topic?: Topic }
  | { readonly type: 'retry'; readonly drill: Drill; readonly original: PlayedMove }
  | { readonly type: 'opener'; readonly opener: Opener }
  | { readonly type: 'shape'; readonly shape: Shape }
  | { readonly type: 'puzzles'; readonly theme: Theme }
  | { readonly type: 'finesse' };

/** What each screen is opened with. */
export interface Routes {
  home: object;
  quit: { readonly losses: readonly Loss[] };
  settings: { readonly side?: Side };
  help: object;
  scores: { readonly choices: Choices };
  history: object;
  play: { readonly game: GameSource; readonly exit: Exit };
  practice: { readonly game: GameSource; readonly exit: Exit };
  train: object;
  progress: object;
  exercise: { readonly course: CourseChoice; readonly exit: Exit };
  fumenReview: { readonly text: string };
  replay: { readonly face: ReplayFace; readonly source: ReplaySource; readonly seat?: Seat };
}

export type RouteName = keyof Routes;
export type Route<Name extends RouteName = RouteName> = {
  [Each in Name]: { readonly name: Each } & Routes[Each];
}[Name];

export const screenOf = (contest: Contest): 'practice' | 'play' => (isSandbox(contest) ? 'practice' : 'play');
