import { keepsRecords } from '../../shared/modes';
import type { Contest } from '../../shared/modes/setup';
import { contestFrom } from '../../shared/records/settings';
import { t } from '../i18n';
import { screenOf } from './routes';
import type { Services } from './services';

export interface Invitation {
  readonly label: string;
  accept(): void;
}

/** The way from an empty screen into a game. Where a new game would end a saved one, it leads to that instead. */
export function invitationTo({ games, stores, router }: Services, wanted?: Contest): Invitation {
  const { choices } = stores.settings.value;
  const lastPlayed = contestFrom(choices);
  const contest = wanted ?? (!keepsRecords(lastPlayed.mode) ? contestFrom(choices, 'classic') : lastPlayed);
  const saved = games.displacedBy(contest);
  const { name } = t().modes[(saved?.game.setup.contest ?? contest).mode];
  return {
    label: saved ? t().home.continueMode(name) : t().home.playMode(name),
    accept(): void {
      router.home();
      router.push({ name: screenOf(contest), game: saved ? { saved: saved.id } : { contest }, exit: 'home' });
    },
  };
}
