import { computed, effect, signal, untracked } from '@preact/signals';
import { devices, interruptions, padCount } from './devices';
import { dispatchPress, dispatchRelease, lastDevice } from './layers';
import { PadOwners } from './pad-owners';

const POLL_MS = { playing: 4, idle: 50 };
/** An axis lets go lower than it engages, so a stick at the threshold does not chatter. */
const AXIS = { engages: 0.55, letsGo: 0.4 };
/** Only menus use these repeats; the game has its own. */
const REPEAT_MS = { first: 400, next: 50 };

/** A D-pad that reports as one axis rests beyond the range of a stick. */
const HAT_RESTS_ABOVE = 1.05;
/** Such an axis runs from −1 to 1, clockwise from up. These are the standard D-pad's buttons for each eighth. */
const HAT = [[12], [12, 15], [15], [13, 15], [13], [13, 14], [14], [12, 14]];

interface PadState {
  /** The controls that are down, and when each next repeats. */
  readonly held: Map<string, number>;
  /** The axes that are known to be D-pads. */
  readonly hats: Set<number>;
}

const pads = new Map<number, PadState>();
const owners = new PadOwners();
const wasUnplugged = signal(false);

function controlsDown(pad: Gamepad, { held, hats }: PadState): string[] {
  const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : []));
  const axes = pad.axes.flatMap((value, index) => {
    if (value > HAT_RESTS_ABOVE) hats.add(index);
    if (hats.has(index)) {
      const eighth = value === 0 || value > HAT_RESTS_ABOVE ? [] : HAT[Math.round((value + 1) * 3.5)];
      return (eighth ?? []).map((button) => `Pad${button}`);
    }
    const control = `Axis${index}${value < 0 ? '-' : '+'}`;
    return Math.abs(value) > (held.has(control) ? AXIS.letsGo : AXIS.engages) ? [control] : [];
  });
  return [...buttons, ...axes];
}

function isDiagonal(control: string, down: readonly string[]): boolean {
  const axis = /^Axis(\d+)/.exec(control)?.[1];
  if (axis) return down.some((other) => other.slice(0, -1) === `Axis${Number(axis) ^ 1}`);
  if (control === 'Pad12' || control === 'Pad13') return down.includes('Pad14') || down.includes('Pad15');
  return (control === 'Pad14' || control === 'Pad15') && (down.includes('Pad12') || down.includes('Pad13'));
}

function release(index: number, control: string, time: number): void {
  const order = owners.release(index, control, time);
  if (order !== undefined) dispatchRelease(control, time, order);
}

function pollPad(pad: Gamepad, state: PadState, time: number): void {
  const { held } = state;
  const down = controlsDown(pad, state);
  for (const control of held.keys()) {
    if (down.includes(control)) continue;
    held.delete(control);
    release(pad.index, control, time);
  }
  // An axis that rests off centre never repeats, and makes no diagonal.
  const deliberate = down.filter((control) => held.get(control) !== Infinity);
  for (const control of deliberate) {
    const repeatsAt = held.get(control);
    if (repeatsAt !== undefined && time < repeatsAt) continue;
    const repeat = repeatsAt !== undefined;
    held.set(control, time + (repeat ? REPEAT_MS.next : REPEAT_MS.first));
    // The game must not be played, or continued, from behind another window.
    if (!document.hasFocus()) continue;
    const order = repeat ? owners.repeat(pad.index, control) : owners.press(pad, control, time);
    if (order === undefined) continue;
    lastDevice.value = 'pad';
    dispatchPress({ control, time, repeat, pad: order, diagonal: isDiagonal(control, deliberate) });
  }
}

function poll(): void {
  const time = performance.now();
  const present = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  for (const [index, { held }] of pads) {
    if (present.some((pad) => pad.index === index)) continue;
    pads.delete(index);
    for (const control of held.keys()) release(index, control, time);
    wasUnplugged.value = true;
    if (!owners.leave(index, lastDevice.peek() === 'pad')) continue;
    lastDevice.value = 'keyboard';
    interruptions.value++;
  }
  for (const pad of present) {
    const state = pads.get(pad.index) ?? { held: new Map(), hats: new Set() };
    // Some triggers rest at the end of their axis: where an axis stands at first is no press.
    for (const control of pads.has(pad.index) ? [] : controlsDown(pad, state))
      if (control.startsWith('Axis')) state.held.set(control, Infinity);
    pads.set(pad.index, state);
    pollPad(pad, state, time);
  }
  padCount.value = pads.size;
}

export function watchGamepads(): void {
  const isInGame = computed(() => devices.activity.value !== 'none');
  isInGame.subscribe((isIn) => isIn && owners.beginGame());

  // While anyone listens, Chromium itself looks for pads 250 times a second, at about 2% of a core.
  // So a pause stops listening, unless a pad is in use or may be about to come back.
  const isListening = computed(() => devices.activity.value !== 'paused' || padCount.value > 0 || wasUnplugged.value);
  effect(() => {
    if (!isListening.value) return undefined;
    const listening = new AbortController();
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      addEventListener(type, poll, { signal: listening.signal });
    untracked(poll);
    return () => listening.abort();
  });
  effect(() => {
    if (padCount.value === 0) return undefined;
    const timer = setInterval(poll, devices.activity.value === 'playing' ? POLL_MS.playing : POLL_MS.idle);
    return () => clearInterval(timer);
  });
}
