import { type ReadonlySignal, signal } from '@preact/signals';
import { isControl, isPracticeAction, MAX_BINDINGS } from '../../../shared/records/bindings';
import { DEFAULT_SETTINGS, type Settings, type Side } from '../../../shared/records/settings';
import type { Cancel } from '../../../shared/session/clock';
import { t } from '../../i18n';
import { type Bindable, controlsOf, type Fault, firstFault, isSide, type KeySet, keysIn } from '../../input/key-faults';
import { labelOf } from '../../input/labels';
import { type Press, steersMenus } from '../../input/press';
import type { Services } from '../../services/services';

/** A pad has no key to spare for "cancel", so waiting is the way out. */
const CAPTURE_MS = 6000;

/** Changes the bindings, and listens for the key to bind. */
export class KeyBinder {
  /** The action that the next press will be bound to, and the control that it will take the place of. */
  readonly capturing = signal<(Bindable & { readonly replacing?: string }) | null>(null);
  private modifier = '';
  private cancelWait?: Cancel;

  constructor(
    private readonly services: Services,
    private readonly side: ReadonlySignal<Side | null>,
  ) {}

  /** The sets on show. */
  get sets(): KeySet[] {
    return this.side.value ? [this.side.value] : ['play', 'paused'];
  }

  /** Esc cancels, unless it is the very key that Pause lacks. */
  get takesEscape(): boolean {
    const target = this.capturing.value;
    return target?.action === 'pause' && !this.controlsOf(target).includes('Escape');
  }

  get firstFault(): Fault | undefined {
    return firstFault(this.settings, this.sets);
  }

  controlsOf(target: Bindable): string[] {
    return controlsOf(this.settings, target);
  }

  hasRoom(target: Bindable): boolean {
    return this.controlsOf(target).length < MAX_BINDINGS;
  }

  capture(target: Bindable, replacing?: string): void {
    if (!replacing && !this.hasRoom(target)) return;
    this.cancel();
    this.capturing.value = { ...target, replacing };
    this.cancelWait = this.services.clock.after(CAPTURE_MS, this.cancel);
  }

  readonly cancel = (): void => {
    this.cancelWait?.();
    this.modifier = '';
    this.capturing.value = null;
  };

  press({ control, chord, repeat }: Press): void {
    const target = this.capturing.peek();
    if (!target || repeat) return;
    const takesChords = isPracticeAction(target.action);
    if (control === 'Escape' && !this.takesEscape) this.cancel();
    // Ctrl may be the start of a shortcut; it is the key itself only if it comes up alone.
    else if (takesChords && /^(Control|Meta)/.test(control)) this.modifier = control;
    else this.bind(target, (takesChords && chord) || control);
  }

  release(control: string): void {
    const target = this.capturing.peek();
    if (target && control === this.modifier) this.bind(target, control);
  }

  remove(target: Bindable, control: string): void {
    const before = this.controlsOf(target);
    this.store(
      target,
      before.filter((other) => other !== control),
    );
    const takeBack = (): void => {
      const others = this.controlsOf(target).filter((other) => other !== control);
      this.store(target, others.toSpliced(before.indexOf(control), 0, control).slice(0, MAX_BINDINGS));
    };
    const what = t().takeBack.key(labelOf(control), t().actions[target.action]);
    this.services.takeBacks.offer({ deed: 'deleted', what, takeBack });
  }

  reset(): void {
    const { stores, takeBacks } = this.services;
    const side = this.side.peek();
    const copyFrom = ({ seats: from, bindings }: Settings): void => {
      const { seats } = stores.settings.peek();
      stores.changeSettings(
        side ? { seats: { ...seats, [side]: { ...seats[side], keys: from[side].keys } } } : { bindings },
      );
    };
    const before = stores.settings.peek();
    copyFrom(DEFAULT_SETTINGS);
    takeBacks.offer({ deed: 'reset', what: t().takeBack.keys, takeBack: () => copyFrom(before) });
  }

  private get settings(): Settings {
    return this.services.stores.settings.value;
  }

  private bind(target: Bindable & { replacing?: string }, control: string): void {
    const kept = this.controlsOf(target).map((old) => (old === target.replacing ? control : old));
    const isReserved =
      control === 'F1' || (target.set === 'paused' ? steersMenus(control) : isSide(target.set) && control === 'Escape');
    if (isReserved) this.services.notices.tell(t().settings.menuKey(labelOf(control)));
    else if (isControl(control)) this.store(target, [...new Set([...kept, control])]);
    this.cancel();
  }

  private store({ set, action }: Bindable, controls: string[]): void {
    const { stores } = this.services;
    const { bindings, seats } = stores.settings.peek();
    const keys = { ...keysIn(this.settings, set), [action]: controls };
    stores.changeSettings(
      isSide(set)
        ? { seats: { ...seats, [set]: { ...seats[set], keys } } }
        : { bindings: { ...bindings, [set]: keys } },
    );
  }
}
