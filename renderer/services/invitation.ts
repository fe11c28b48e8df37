import { keepsRecords } from '../../shared/modes';
import type { Contest } from '../../shared/modes/setup';
import { contestFrom } from '../../shared/records/settings';
import { t } from '../i18n';
import { contestName } from '../i18n/names';
import { screenOf } from './routes';
import type { SavedGame } from './saved-games';
import type { Services } from './services';

export interface Invitation {
  readonly label: string;
  /** Names the saved game that it would end. */
  readonly warning?: string;
  accept(): void;
}

function invitation({ router }: Services, contest: Contest, saved?: SavedGame): Invitation {
  const { name } = t().modes[(saved?.game.setup.contest ?? contest).mode];
  return {
    label: saved ? t().home.continueMode(name) : t().home.playMode(name),
    accept(): void {
      router.home();
      router.push({ name: screenOf(contest), game: saved ? { saved: saved.id } : { contest }, exit: 'home' });
    },
  };
}

/** The way into a game where any will do. Where a new one would end a saved one, it leads to that instead. */
export function invitationTo(services: Services, wanted?: Contest): Invitation {
  const { choices } = services.stores.settings.value;
  const contest = wanted ?? contestFrom(choices, keepsRecords(choices.mode) ? choices.mode : 'classic');
  return invitation(services, contest, services.games.displacedBy(contest));
}

/** The way from one contest's empty list into that contest. */
export function invitationToPlay(services: Services, contest: Contest): Invitation {
  const saved = services.games.displacedBy(contest);
  const savedName = saved && contestName(saved.game.setup.contest);
  if (!savedName || savedName === contestName(contest)) return invitation(services, contest, saved);
  return { ...invitation(services, contest), warning: t().home.endsSaved(savedName) };
}
