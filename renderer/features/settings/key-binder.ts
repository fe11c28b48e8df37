import { type ReadonlySignal, signal } from '@preact/signals';
import {
  actionsOf,
  type Bindings,
  DEFAULT_BINDINGS,
  DEFAULT_SEAT_KEYS,
  isControl,
  isPadControl,
  isPracticeAction,
  MAX_BINDINGS,
  type PausedAction,
  type PlayAction,
} from '../../../shared/records/bindings';
import { SIDES, type Side } from '../../../shared/records/settings';
import type { Cancel } from '../../../shared/session/clock';
import type { Services } from '../../app/services';
import { isButton } from '../../game/seat-controls';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { type Press, steersMenus } from '../../input/press';

export interface Bindable {
  readonly set: keyof Bindings | Side;
  readonly action: PlayAction | PausedAction;
}

/** What is wrong with the keys. Of two actions on one control, the first fires. */
export type Fault =
  | { readonly type: 'conflict'; readonly control: string; readonly targets: readonly Bindable[] }
  /** A Ctrl that is one of the game's keys starts no shortcut. */
  | { readonly type: 'modifier'; readonly control: string; readonly targets: readonly Bindable[] }
  | { readonly type: 'unbound'; readonly targets: readonly Bindable[] };

const isSide = (set: Bindable['set']): set is Side => set === 'left' || set === 'right';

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
  get sets(): Bindable['set'][] {
    return this.side.value ? [this.side.value] : ['play', 'paused'];
  }

  /** Esc cancels, unless it is the very key that Pause lacks. */
  get takesEscape(): boolean {
    const target = this.capturing.value;
    return target?.action === 'pause' && !this.controlsOf(target).includes('Escape');
  }

  get firstFault(): Fault | undefined {
    const targets = this.sets.flatMap((set) => this.targetsIn(set));
    const clashes = targets.flatMap((target) =>
      this.controlsOf(target).map((control) => this.clashOf(target, control)),
    );
    const unbound = targets.find((target) => this.lacksKey(target));
    return clashes.find(Boolean) ?? (unbound && { type: 'unbound', targets: [unbound] });
  }

  targetsIn(set: Bindable['set']): Bindable[] {
    const defaults = isSide(set) ? DEFAULT_SEAT_KEYS[set] : DEFAULT_BINDINGS[set];
    return (Object.keys(defaults) as Bindable['action'][]).map((action) => ({ set, action }));
  }

  /** A pad's button is no key: not everyone has a pad. */
  lacksKey(target: Bindable): boolean {
    return this.controlsOf(target).every(isPadControl);
  }

  clashOf({ set, action }: Bindable, control: string): Fault | undefined {
    const usersIn = (other: Bindable['set'], used = control): Bindable[] =>
      actionsOf(this.setOf(other), used).map((name) => ({ set: other, action: name as Bindable['action'] }));
    // The seats share a keyboard, and with it the keys that pause and mute. Each has a pad of its own.
    const seats = isPadControl(control) ? [set] : SIDES;
    const targets = isSide(set)
      ? [
          ...seats.flatMap((seat) => usersIn(seat)),
          ...usersIn('play').filter((user) => user.action === 'pause' || user.action === 'mute'),
        ]
      : usersIn(set);
    if (targets.length > 1) return { type: 'conflict', control, targets };
    if (!control.startsWith('Ctrl+')) return undefined;
    for (const modifier of ['ControlLeft', 'ControlRight', 'MetaLeft', 'MetaRight']) {
      const user = usersIn('play', modifier).find((other) => isButton(other.action as PlayAction));
      if (user) return { type: 'modifier', control: modifier, targets: [user, { set, action }] };
    }
    return undefined;
  }

  controlsOf({ set, action }: Bindable): string[] {
    return this.setOf(set)[action] ?? [];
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
    this.store(
      target,
      this.controlsOf(target).filter((other) => other !== control),
    );
  }

  reset(): void {
    const { stores } = this.services;
    const { seats } = stores.settings.peek();
    const side = this.side.peek();
    stores.changeSettings(
      side
        ? { seats: { ...seats, [side]: { ...seats[side], keys: DEFAULT_SEAT_KEYS[side] } } }
        : { bindings: DEFAULT_BINDINGS },
    );
  }

  private setOf(set: Bindable['set']): Record<string, string[]> {
    const { bindings, seats } = this.services.stores.settings.value;
    return isSide(set) ? seats[set].keys : bindings[set];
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
    const keys = { ...this.setOf(set), [action]: controls };
    stores.changeSettings(
      isSide(set)
        ? { seats: { ...seats, [set]: { ...seats[set], keys } } }
        : { bindings: { ...bindings, [set]: keys } },
    );
  }
}
