import {
  actionsOf,
  type Bindings,
  DEFAULT_BINDINGS,
  DEFAULT_SEAT_KEYS,
  isButton,
  isPadControl,
  type PausedAction,
  type PlayAction,
} from '../../shared/records/bindings';
import { type Settings, SIDES, type Side } from '../../shared/records/settings';

export type KeySet = keyof Bindings | Side;

export interface Bindable {
  readonly set: KeySet;
  readonly action: PlayAction | PausedAction;
}

/** What is wrong with the keys. Of two actions on one control, the first fires. */
export type Fault =
  | { readonly type: 'conflict'; readonly control: string; readonly targets: readonly Bindable[] }
  /** A Ctrl that is one of the game's keys starts no shortcut. */
  | { readonly type: 'modifier'; readonly control: string; readonly targets: readonly Bindable[] }
  | { readonly type: 'unbound'; readonly targets: readonly Bindable[] };

export const isSide = (set: KeySet): set is Side => set === 'left' || set === 'right';

export function keysIn({ bindings, seats }: Settings, set: KeySet): Record<string, string[]> {
  return isSide(set) ? seats[set].keys : bindings[set];
}

export function targetsIn(set: KeySet): Bindable[] {
  const defaults = isSide(set) ? DEFAULT_SEAT_KEYS[set] : DEFAULT_BINDINGS[set];
  return (Object.keys(defaults) as Bindable['action'][]).map((action) => ({ set, action }));
}

export function controlsOf(settings: Settings, { set, action }: Bindable): string[] {
  return keysIn(settings, set)[action] ?? [];
}

/** A pad's button is no key: not everyone has a pad. */
export function lacksKey(settings: Settings, target: Bindable): boolean {
  return controlsOf(settings, target).every(isPadControl);
}

export function clashOf(settings: Settings, { set, action }: Bindable, control: string): Fault | undefined {
  const usersIn = (other: KeySet, used = control): Bindable[] =>
    actionsOf(keysIn(settings, other), used).map((name) => ({ set: other, action: name as Bindable['action'] }));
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

export function firstFault(settings: Settings, sets: readonly KeySet[]): Fault | undefined {
  const targets = sets.flatMap(targetsIn);
  const clashes = targets.flatMap((target) =>
    controlsOf(settings, target).map((control) => clashOf(settings, target, control)),
  );
  const unbound = targets.find((target) => lacksKey(settings, target));
  return clashes.find(Boolean) ?? (unbound && { type: 'unbound', targets: [unbound] });
}
