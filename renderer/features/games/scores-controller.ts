import { type Signal, signal } from '@preact/signals';
import { keepsRecords } from '../../../shared/modes';
import { MODE_IDS } from '../../../shared/modes/setup';
import { type Choices, contestFrom } from '../../../shared/records/settings';
import { replayFileName } from '../../../shared/replay/format';
import { type Invitation, invitationTo } from '../../services/invitation';
import { rateImports } from '../../services/league';
import type { Services } from '../../services/services';

export const RANKED_MODES = MODE_IDS.filter(keepsRecords);

/** Which table is shown. Choosing one here does not change what Home would play. */
export class ScoresController {
  readonly choices: Signal<Choices>;

  constructor(
    private readonly services: Services,
    choices: Choices,
  ) {
    this.choices = signal(RANKED_MODES.includes(choices.mode) ? choices : { ...choices, mode: 'classic' });
    void rateImports(services);
  }

  get invitation(): Invitation {
    return invitationTo(this.services, contestFrom(this.choices.value));
  }

  choose(choices: Choices): void {
    this.choices.value = choices;
  }

  watch(game: string): void {
    this.services.router.push({ name: 'replay', face: 'watch', source: { stored: replayFileName(game) } });
  }
}
