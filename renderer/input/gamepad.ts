import { computed, effect, signal, untracked } from '@preact/signals';
import { devices, interruptions } from './devices';
import { dispatchPress, dispatchRelease, lastDevice } from './layers';

const POLL_MS = { playing: 4, idle: 50 };
/** An axis lets go lower than it engages, so a stick at the threshold does not chatter. */
const AXIS = { engages: 0.55, letsGo: 0.4 };
/** Only menus use these repeats; the game has its own. */
const REPEAT_MS = { first: 400, next: 50 };

/** For each pad, the controls that are down and when each next repeats. */
const pads = new Map<number, Map<string, number>>();
const padCount = signal(0);
const wasUnplugged = signal(false);

function controlsDown(pad: Gamepad, before?: Map<string, number>): string[] {
  const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : []));
  const axes = pad.axes.flatMap((value, index) => {
    const control = `Axis${index}${value < 0 ? '-' : '+'}`;
    return Math.abs(value) > (before?.has(control) ? AXIS.letsGo : AXIS.engages) ? [control] : [];
  });
  return [...buttons, ...axes];
}

function isDiagonal(control: string, down: readonly string[]): boolean {
  const axis = /^Axis(\d+)/.exec(control)?.[1];
  if (axis) return down.some((other) => other.slice(0, -1) === `Axis${Number(axis) ^ 1}`);
  if (control === 'Pad12' || control === 'Pad13') return down.includes('Pad14') || down.includes('Pad15');
  return (control === 'Pad14' || control === 'Pad15') && (down.includes('Pad12') || down.includes('Pad13'));
}

function pollPad(pad: Gamepad, held: Map<string, number>, time: number): void {
  const down = controlsDown(pad, held);
  for (const control of held.keys()) {
    if (down.includes(control)) continue;
    held.delete(control);
    dispatchRelease(control, time);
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
    lastDevice.value = 'pad';
    dispatchPress({ control, time, repeat, diagonal: isDiagonal(control, deliberate) });
  }
}

function poll(): void {
  const time = performance.now();
  const present = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  for (const [index, held] of pads) {
    if (present.some((pad) => pad.index === index)) continue;
    pads.delete(index);
    for (const control of held.keys()) dispatchRelease(control, time);
    lastDevice.value = 'keyboard';
    wasUnplugged.value = true;
    interruptions.value++;
  }
  for (const pad of present) {
    // Some triggers rest at the end of their axis: where an axis stands at first is no press.
    const resting = (): [string, number][] =>
      controlsDown(pad).flatMap((control) => (control.startsWith('Axis') ? [[control, Infinity]] : []));
    const held = pads.get(pad.index) ?? new Map(resting());
    pads.set(pad.index, held);
    pollPad(pad, held, time);
  }
  padCount.value = pads.size;
}

export function watchGamepads(): void {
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
