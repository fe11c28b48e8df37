import { signal } from '@preact/signals';
import { DEFAULT_HANDLING, type Handling } from '../../../shared/engine/handling';
import type { Settings, Side } from '../../../shared/records/settings';
import { t } from '../../i18n';
import type { Controller } from '../../services/router';
import type { Services } from '../../services/services';
import { KeyBinder } from './key-binder';
import { Trial } from './trial';

export const TABS = ['general', 'handling', 'keys'] as const;
export type SettingsTab = (typeof TABS)[number];

export class SettingsController implements Controller {
  readonly tab = signal<SettingsTab>('general');
  /** The seat of a duel whose keys and handling are shown; null for those of one player. */
  readonly side = signal<Side | null>(null);
  /** The timing that is being typed, and its first digit if that opened the field. */
  readonly typing = signal<{ name: keyof Handling; digit?: string } | null>(null);
  readonly trial: Trial;
  readonly binder: KeyBinder;

  constructor(
    private readonly services: Services,
    side: Side | null = null,
  ) {
    this.trial = new Trial(services, this.side);
    this.binder = new KeyBinder(services, this.side);
    this.chooseSide(side);
  }

  get handling(): Handling {
    const { handling, seats } = this.services.stores.settings.value;
    return this.side.value ? seats[this.side.value].handling : handling;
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

  showTab(tab: SettingsTab): void {
    if (tab !== this.tab.peek()) this.hide();
    this.tab.value = tab;
  }

  change(change: Partial<Settings>): void {
    this.services.stores.changeSettings(change);
    this.trial.session.setHandling(0, this.handling);
  }

  chooseSide(side: Side | null): void {
    this.side.value = side;
    this.trial.session.setHandling(0, this.handling);
  }

  resetHandling(): void {
    const [before, side] = [this.handling, this.side.peek()];
    this.changeHandling(DEFAULT_HANDLING);
    const takeBack = (): void => this.changeHandling(before, side);
    this.services.takeBacks.offer({ deed: 'reset', what: t().takeBack.timings, takeBack });
  }

  changeHandling(change: Partial<Handling>, side = this.side.peek()): void {
    const { seats } = this.services.stores.settings.peek();
    const handling = { ...this.handling, ...change };
    this.change(side ? { seats: { ...seats, [side]: { ...seats[side], handling } } } : { handling });
    this.askToType(null);
  }

  askToType(name: keyof Handling | null, digit?: string): void {
    this.typing.value = name && { name, digit };
  }

  setVolume(name: keyof Settings['volume'], value: number): void {
    this.change({ muted: false, volume: { ...this.services.stores.settings.peek().volume, [name]: value } });
    if (name === 'effects') this.services.speaker.play('double');
    else this.services.speaker.previewMusic();
  }

  readonly leave = (): void => this.services.router.back();
}
