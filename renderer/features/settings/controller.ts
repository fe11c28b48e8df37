import { signal } from '@preact/signals';
import type { Settings } from '../../../shared/records/settings';
import type { Controller } from '../../app/router';
import type { Services } from '../../app/services';
import { KeyBinder } from './key-binder';
import { Trial } from './trial';

export const TABS = ['general', 'handling', 'keys'] as const;
export type Tab = (typeof TABS)[number];

export class SettingsController implements Controller {
  readonly tab = signal<Tab>('general');
  readonly trial: Trial;
  readonly binder: KeyBinder;

  constructor(private readonly services: Services) {
    this.trial = new Trial(services);
    this.binder = new KeyBinder(services);
  }

  /** The --lang flag outranks the setting until a language is chosen here. */
  get language(): Settings['language'] {
    const { options, settings } = this.services.stores;
    return options.value.language ?? settings.value.language;
  }

  hide(): void {
    this.trial.stop();
    this.binder.cancel();
  }

  showTab(tab: Tab): void {
    if (tab !== this.tab.peek()) this.hide();
    this.tab.value = tab;
  }

  change(change: Partial<Settings>): void {
    this.services.stores.changeSettings(change);
    if (change.handling) this.trial.session.setHandling(0, change.handling);
  }

  setVolume(name: keyof Settings['volume'], value: number): void {
    this.change({ volume: { ...this.services.stores.settings.peek().volume, [name]: value } });
    if (name === 'effects') this.services.speaker.play('clear');
  }

  readonly leave = (): void => this.services.router.back();
}
