import { effect } from '@preact/signals';
import type { Loss, Startup } from '../../shared/bridge';
import { isOutdated } from '../../shared/records/drills';
import { contestFrom } from '../../shared/records/settings';
import { language, t } from '../i18n';
import type { Press } from '../input/press';
import { MatchCounts } from '../services/match-facts';
import { Notices } from '../services/notices';
import { pasteGame } from '../services/paste';
import type { Platform } from '../services/platform';
import { Router } from '../services/router';
import type { HelpTopic, IncomingFile } from '../services/routes';
import { HELP_TOPICS, incomingFile, routeForFiles, screenOf } from '../services/routes';
import { SavedGames } from '../services/saved-games';
import type { Services } from '../services/services';
import type { Stores } from '../services/stores';
import { TakeBacks } from '../services/take-backs';
import { loadReplayScreens, openScreen } from './screens';

export function createServices(platform: Platform, stores: Stores): Services {
  const notices = new Notices();
  const router = new Router((route) => openScreen(route, services), notices.leaveBehind);
  const takeBacks = new TakeBacks(platform.clock, notices);
  const games = new SavedGames(platform, stores, takeBacks);
  const prepareReview = (): void => {
    loadReplayScreens();
    platform.workers.prepare();
  };
  const services: Services = {
    ...platform,
    stores,
    notices,
    takeBacks,
    router,
    games,
    matches: new MatchCounts(platform),
    openStudies: new Map(),
    prepareReview,
  };
  effect(() => {
    language.value = stores.language.value;
  });
  return services;
}

export function importReplays({ router, games }: Services, files: readonly IncomingFile[]): void {
  games.pauseAll();
  const route = routeForFiles(files);
  if (route.name === 'games' && router.top.peek()?.route.name === 'games') router.replace(route);
  else router.push(route);
}

export function askBeforeClosing({ router, notices }: Services, losses: readonly Loss[]): void {
  const route = { name: 'quit', losses } as const;
  if (router.top.peek()?.route.name !== 'quit') {
    router.push(route);
    return;
  }
  router.replace(route);
  notices.tell(t().quit.stillFailing, true);
}

function helpTopicOf({ top }: Router): HelpTopic | undefined {
  const { controller, route } = top.peek() ?? {};
  return controller?.helpTopic?.() ?? HELP_TOPICS.find((topic) => topic === route?.name);
}

/** The keys that work on every screen which has no use of its own for them. True if it was one. */
export function pressAnywhere(services: Services, { control, chord, repeat }: Press): boolean {
  const { router, stores, notices, takeBacks, devices } = services;
  if (chord === 'Ctrl+V' && ['home', 'games'].includes(router.top.peek()?.route.name ?? '')) {
    if (!repeat) pasteGame(services);
    return true;
  }
  const { bindings, muted } = stores.settings.peek();
  if (bindings.play.undo.includes(chord ?? control) && devices.activity.peek() !== 'playing') {
    if (!repeat) void takeBacks.takeBack();
    return true;
  }
  if (control === 'F1') {
    if (!repeat && router.top.peek()?.route.name === 'help') router.back();
    else if (!repeat) router.push({ name: 'help', topic: helpTopicOf(router) });
    return true;
  }
  if (!bindings.play.mute.includes(control)) return false;
  if (repeat) return true;
  stores.changeSettings({ muted: !muted });
  const { soundOn, soundOff } = t().notices;
  for (const toast of notices.toasts.peek()) if ([soundOn, soundOff].includes(toast.text)) notices.dismiss(toast);
  notices.tell(muted ? soundOn : soundOff);
  return true;
}

/** Takes up what the last run left, and opens what the command line asked for. */
export function start(services: Services, { notices, unfinished, options, replay }: Startup): void {
  const { router, stores, games } = services;
  games.adopt(unfinished);
  router.push({ name: 'home' });
  // A coach that fails now leaves the drills as they are, for the next start.
  if (stores.drills.peek().open.some(isOutdated))
    import('../services/rejudging').then(({ rejudgeDrills }) => rejudgeDrills(services)).catch(() => {});
  if (replay) {
    importReplays(services, [incomingFile(replay)]);
  } else if (options.mode) {
    const contest = contestFrom(stores.settings.peek().choices, options.mode);
    stores.chooseMode(options.mode);
    router.push({ name: screenOf(contest), game: { contest }, exit: 'home' });
  }
  for (const notice of notices) services.notices.report(notice);
}
