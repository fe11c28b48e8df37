import { signal } from '@preact/signals';
import type { Startup } from '../../../shared/bridge';
import type { Services } from '../../app/services';
import { t } from '../../i18n';

export const TABS = ['keys', 'scoring', 'glossary', 'about'] as const;
export type Tab = (typeof TABS)[number];

export class HelpController {
  readonly tab = signal<Tab>('keys');
  readonly glossaryPage = signal(0);

  constructor(private readonly services: Services) {}

  get about(): Startup['about'] {
    return this.services.stores.about;
  }

  showTab(tab: Tab): void {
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
