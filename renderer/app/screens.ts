// The one file that knows every feature.
import { openHome, openQuit } from '../features/home';
import { openPlay } from '../features/play';
import { openBoardScreen, openPractice } from '../features/practice';
import { openSettings } from '../features/settings';
import type { Opened } from '../services/router';
import type { Route, RouteName } from '../services/routes';
import type { ScreenOpener, Services } from '../services/services';

/** Keeps a screen's code out of start-up. Once it is there, the screen opens at once. */
function onFirstUse<Name extends RouteName>(load: () => Promise<ScreenOpener<Name>>): ScreenOpener<Name> {
  let loaded: ScreenOpener<Name> | undefined;
  return (route, services) =>
    loaded
      ? loaded(route, services)
      : load().then((open) => {
          loaded = open;
          return open(route, services);
        });
}

const openReplay = onFirstUse(async () => (await import('../features/replay')).openReplay);

const SCREENS: { [Name in RouteName]: ScreenOpener<Name> } = {
  home: openHome,
  quit: openQuit,
  play: openPlay,
  practice: openPractice,
  board: openBoardScreen,
  settings: openSettings,
  help: onFirstUse(async () => (await import('../features/help')).openHelp),
  games: onFirstUse(async () => (await import('../features/games')).openGames),
  replay(route, services) {
    if (route.face === 'review' || 'incoming' in route.source) services.workers.prepare();
    return openReplay(route, services);
  },
  rematch: onFirstUse(async () => (await import('../features/rematch')).openRematch),
  train: onFirstUse(async () => (await import('../features/train')).openTrain),
  exercise: onFirstUse(async () => (await import('../features/train')).openExercise),
};

/** Fetches the code of the viewer and the review, where one of them is a key away. */
export function loadReplayScreens(): void {
  void import('../features/replay');
}

export function openScreen<Name extends RouteName>(route: Route<Name>, services: Services): Opened {
  return SCREENS[route.name](route, services);
}
