import type { Keeper } from './keeper';
import type { Machine } from './machine';
import type { Notices } from './notices';
import type { Opened, Router } from './router';
import type { Route, RouteName } from './routes';
import type { Stores } from './stores';

/** What the root hands to every controller. */
export interface Services extends Machine {
  readonly stores: Stores;
  readonly notices: Notices;
  readonly keeper: Keeper;
  readonly router: Router;
  /** For a screen from which a review is one key away: its first grade then waits for no code and no worker. */
  prepareReview(): void;
}

export type Opener<Name extends RouteName> = (route: Route<Name>, services: Services) => Opened;
