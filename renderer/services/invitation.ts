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

/** The way into a game, by default of the mode last played. Where that mode has a saved game, it leads to that. */
export function invitationTo({ stores, games, router }: Services, wanted?: Contest): Invitation {
  const { choices } = stores.settings.value;
  const contest = wanted ?? contestFrom(choices, keepsRecords(choices.mode) ? choices.mode : 'classic');
  const saved = games.savedIn(contest.mode);
  const { name } = t().modes[contest.mode];
  return {
    label: saved ? t().home.continueMode(name) : t().home.playMode(name),
    accept(): void {
      router.home();
      router.push({ name: screenOf(contest), game: saved ? { saved: saved.id } : { contest }, exit: 'home' });
    },
  };
}
