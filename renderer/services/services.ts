import type { MatchCounts } from './match-facts';
import type { Notices } from './notices';
import type { Platform } from './platform';
import type { Opened, Router } from './router';
import type { Route, RouteName } from './routes';
import type { SavedGames } from './saved-games';
import type { Stores } from './stores';
import type { StudyKeeper } from './study-keeper';
import type { TakeBacks } from './take-backs';

/** What the root hands to every controller. */
export interface Services extends Platform {
  readonly stores: Stores;
  readonly notices: Notices;
  readonly takeBacks: TakeBacks;
  readonly games: SavedGames;
  readonly matches: MatchCounts;
  /** By file. Every screen that opens one of these shares it. */
  readonly openStudies: Map<string, StudyKeeper>;
  readonly router: Router;
  /** For a screen from which a review is one key away: its first grade then waits for no code and no worker. */
  prepareReview(): void;
}

export type ScreenOpener<Name extends RouteName> = (route: Route<Name>, services: Services) => Opened;
