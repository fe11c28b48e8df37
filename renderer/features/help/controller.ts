import { signal } from '@preact/signals';
import type { Startup } from '../../../shared/bridge';
import { t } from '../../i18n';
import type { HelpTopic } from '../../services/routes';
import type { Services } from '../../services/services';

const TABS = ['screen', 'keys', 'scoring', 'glossary', 'about'] as const;
export type HelpTab = (typeof TABS)[number];

export class HelpController {
  readonly tab = signal<HelpTab>('keys');
  readonly glossaryPage = signal(0);

  constructor(
    private readonly services: Services,
    readonly topic?: HelpTopic,
  ) {
    if (topic) this.tab.value = 'screen';
  }

  get tabs(): HelpTab[] {
    return TABS.filter((tab) => tab !== 'screen' || this.topic);
  }

  get about(): Startup['about'] {
    return this.services.stores.about;
  }

  showTab(tab: HelpTab): void {
    this.tab.value = tab;
  }

  turnTo(page: number): void {
    this.glossaryPage.value = page;
  }

  async openDataFolder(): Promise<void> {
    const { bridge, notices } = this.services;
    if (!(await bridge.openDataFolder())) notices.tell(t().help.noFileManager, true);
  }

  readonly leave = (): void => this.services.router.back();
}
