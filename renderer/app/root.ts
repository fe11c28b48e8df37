import { effect } from '@preact/signals';
import type { Loss, ReplayFile, Startup } from '../../shared/bridge';
import { contestFrom } from '../../shared/records/settings';
import { language, t } from '../i18n';
import { lookOf } from '../view/looks';
import { Keeper } from './keeper';
import type { Machine } from './machine';
import { Notices } from './notices';
import { Router } from './router';
import { openScreen } from './screens';
import type { Services } from './services';
import type { Stores } from './stores';

export function createServices(machine: Machine, stores: Stores): Services {
  const notices = new Notices();
  const router = new Router((route) => openScreen(route, services));
  const services: Services = { ...machine, stores, notices, router, keeper: new Keeper(machine, stores, notices) };
  effect(() => {
    language.value = stores.language.value;
  });
  return services;
}

export function importReplays({ router }: Services, imports: readonly ReplayFile[]): void {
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
