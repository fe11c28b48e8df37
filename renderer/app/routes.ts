import type { Loss, ReplayFile } from '../../shared/bridge';
import type { Placement } from '../../shared/engine/placement';
import type { Drill } from '../../shared/records/drills';
import type { Choices } from '../../shared/records/settings';
import type { Replay } from '../../shared/replay/format';
import type { Order } from '../../shared/session/session';

/** The screen that leaving returns to, which the button for it names. */
export type Exit = 'home' | 'replay' | 'review';

/** A new game, or a saved one by its id. */
export type GameSource = Order | { readonly saved: string };

export type ReplayFace = 'watch' | 'review';

export type ReplaySource =
  /** A file of the history, by name. */
  | { readonly stored: string }
  /** The game just played, which can be watched even if the disk refused it. */
  | { readonly played: Replay }
  /** Files to add to the history. The last true replay among them is shown. */
  | { readonly imports: readonly ReplayFile[] };

/** What each screen is opened with. */
export interface Routes {
  home: object;
  quit: { readonly losses: readonly Loss[] };
  settings: object;
  scores: { readonly choices: Choices };
  history: object;
  play: { readonly game: GameSource; readonly exit: Exit };
  practice: { readonly game: GameSource; readonly exit: Exit };
  exercise: { readonly drill: Drill; readonly excused?: { played: Placement; atMost: number }; readonly exit: Exit };
  fumenReview: { readonly text: string };
  replay: { readonly face: ReplayFace; readonly source: ReplaySource };
}

export type RouteName = keyof Routes;
export type Route<Name extends RouteName = RouteName> = {
  [Each in Name]: { readonly name: Each } & Routes[Each];
}[Name];
