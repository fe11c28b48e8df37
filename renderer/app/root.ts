import { effect } from '@preact/signals';
import type { Loss, ReplayFile, Startup } from '../../shared/bridge';
import { contestFrom } from '../../shared/records/settings';
import { language, t } from '../i18n';
import type { Press } from '../input/press';
import { lookOf } from '../view/looks';
import { Keeper } from './keeper';
import type { Machine } from './machine';
import { Notices } from './notices';
import { Router } from './router';
import { loadReplayScreens, openScreen } from './screens';
import type { Services } from './services';
import type { Stores } from './stores';

export function createServices(machine: Machine, stores: Stores): Services {
  const notices = new Notices();
  const router = new Router((route) => openScreen(route, services));
  const keeper = new Keeper(machine, stores, notices);
  const prepareReview = (): void => {
    loadReplayScreens();
    machine.coach.prepare();
  };
  const services: Services = { ...machine, stores, notices, router, keeper, prepareReview };
  effect(() => {
    language.value = stores.language.value;
  });
  return services;
}

export function importReplays({ router, keeper }: Services, imports: readonly ReplayFile[]): void {
  keeper.pauseAll();
  router.push({ name: 'replay', face: 'watch', source: { imports } });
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

/** The keys that work on every screen which has no use of its own for them. True if it was one. */
export function pressAnywhere({ router, stores, notices }: Services, { control, repeat }: Press): boolean {
  const { bindings, muted } = stores.settings.peek();
  if (control === 'F1') {
    if (!repeat && router.top.peek()?.route.name === 'help') router.back();
    else if (!repeat) router.push({ name: 'help' });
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
  const { router, stores, keeper } = services;
  for (const notice of notices) services.notices.report(notice);
  keeper.adopt(unfinished);
  router.push({ name: 'home' });
  if (replay) {
    importReplays(services, [replay]);
  } else if (options.mode) {
    const contest = contestFrom(stores.settings.peek().choices, options.mode);
    stores.chooseMode(options.mode);
    keeper.announceEnding(contest);
    router.push({ name: lookOf(contest).screen, game: { contest }, exit: 'home' });
  }
}
