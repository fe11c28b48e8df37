import { signal } from '@preact/signals';
import {
  actionsOf,
  type Bindings,
  isControl,
  isPracticeAction,
  MAX_BINDINGS,
  type PausedAction,
  type PlayAction,
} from '../../../shared/records/bindings';
import type { Cancel } from '../../../shared/session/clock';
import type { Services } from '../../app/services';
import { t } from '../../i18n';
import { labelOf } from '../../input/labels';
import { type Press, steersMenus } from '../../input/press';

export interface Bindable {
  readonly set: keyof Bindings;
  readonly action: PlayAction | PausedAction;
}

export interface Conflict {
  readonly control: string;
  /** The first one fires. */
  readonly actions: readonly Bindable['action'][];
}

/** A pad has no key to spare for "cancel", so waiting is the way out. */
const CAPTURE_MS = 6000;

/** Changes the bindings, and listens for the key to bind. */
export class KeyBinder {
  /** The action that the next press will be bound to. */
  readonly capturing = signal<Bindable | null>(null);
  private modifier = '';
  private cancelWait?: Cancel;

  constructor(private readonly services: Services) {}

  /** Esc cancels, unless it is the very key that Pause lacks. */
  get takesEscape(): boolean {
    const target = this.capturing.value;
    return target?.action === 'pause' && !this.controlsOf(target).includes('Escape');
  }

  get firstConflict(): Conflict | undefined {
    const sets = Object.keys(this.services.stores.settings.value.bindings) as Bindable['set'][];
    return sets
      .flatMap((set) =>
        Object.values(this.setOf(set))
          .flat()
          .map((control) => ({ control, actions: this.actionsOf(set, control) })),
      )
      .find(({ actions }) => actions.length > 1);
  }

  controlsOf({ set, action }: Bindable): string[] {
    return this.setOf(set)[action] ?? [];
  }

  actionsOf(set: Bindable['set'], control: string): Bindable['action'][] {
    return actionsOf(this.setOf(set), control) as Bindable['action'][];
  }

  hasRoom(target: Bindable): boolean {
    return this.controlsOf(target).length < MAX_BINDINGS;
  }

  capture(target: Bindable): void {
    if (!this.hasRoom(target)) return;
    this.cancel();
    this.capturing.value = target;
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

  private setOf(set: Bindable['set']): Record<string, string[]> {
    return this.services.stores.settings.value.bindings[set];
  }

  private bind(target: Bindable, control: string): void {
    if (target.set === 'paused' && steersMenus(control))
      this.services.notices.tell(t().settings.menuKey(labelOf(control)));
    else if (isControl(control)) this.store(target, [...new Set([...this.controlsOf(target), control])]);
    this.cancel();
  }

  private store({ set, action }: Bindable, controls: string[]): void {
    const { stores } = this.services;
    stores.changeSettings({
      bindings: { ...stores.settings.peek().bindings, [set]: { ...this.setOf(set), [action]: controls } },
    });
  }
}
