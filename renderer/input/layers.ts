import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { adjustFocused, isTextField, moveFocus, tabFocus } from './focus';
import { NAVIGATION, type Press } from './press';

/** A screen or dialog. Only the topmost hears the keys and the pad. */
export interface Layer {
  /** True if it took the press. */
  press?(press: Press): boolean;
  release?(control: string, time: number, pad?: number): void;
  /** With a menu, arrows move the focus inside it and Enter activates. */
  menu?: { current: HTMLElement | null };
  back?(): void;
}

export const lastDevice = signal<'keyboard' | 'pad'>('keyboard');
/** The controls that are down, each with its press and the layer that it fell on. */
export const heldControls = new Map<string, { press: Press; layer?: object }>();

/** Two pads have the same controls. */
const nameOf = (control: string, pad?: number): string => (pad ? `${control} ${pad}` : control);

const layers = new Map<number, { current: Layer }>();
let nextOrder = 0;

export function useLayer(layer: Layer): void {
  // Numbered when first rendered, because effects run children first and a child lies above its parent.
  const [order] = useState(() => nextOrder++);
  const latest = useRef(layer);
  latest.current = layer;
  useLayoutEffect(() => {
    layers.set(order, latest);
    return () => void layers.delete(order);
  }, [order]);
}

/** What lies under all the layers. */
interface Ground {
  /** A press that the top layer had no use for. True if it took it. */
  press(press: Press): boolean;
  /** A press has moved about a menu, or left it. */
  steered(way: 'move' | 'back'): void;
}

let ground: Ground | undefined;

export function setGround(under: Ground): void {
  ground = under;
}

function navigate(menu: HTMLElement, layer: Layer, { control, repeat, shift }: Press): boolean {
  const meaning = NAVIGATION[control];
  const focused = menu.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  if (control === 'Tab') tabFocus(menu, shift ? -1 : 1);
  else if (!meaning) return false;
  else if (meaning === 'back') repeat || layer.back?.();
  else if (meaning === 'accept' && isTextField(focused)) repeat || focused.form?.requestSubmit();
  else if (meaning === 'accept' && focused) repeat || focused.click();
  else if (meaning === 'accept') tabFocus(menu, 1);
  else if (!adjustFocused(meaning, shift ? 10 : 1)) moveFocus(menu, meaning);
  return true;
}

function deliverPress(press: Press): boolean {
  const top = layers.get(Math.max(...layers.keys()));
  const name = nameOf(press.control, press.pad);
  // A key held since the screen before does not repeat into this one.
  if (press.repeat && heldControls.get(name)?.layer !== top) return true;
  heldControls.set(name, { press, layer: top });
  const layer = top?.current;
  const menu = layer?.menu?.current;
  const isTaken = layer?.press?.(press) || (menu && navigate(menu, layer, press));
  const meaning = NAVIGATION[press.control];
  if (isTaken && menu && meaning && meaning !== 'accept') ground?.steered(meaning === 'back' ? 'back' : 'move');
  return Boolean(isTaken || ground?.press(press));
}

function deliverRelease(control: string, time: number, pad?: number): void {
  heldControls.delete(nameOf(control, pad));
  // Every layer hears it, since the one that took the press may since have been covered.
  for (const layer of [...layers.values()]) layer.current.release?.(control, time, pad);
}

const deferred: (() => void)[] = [];
let screensLoading: ReadonlySignal<number> = signal(0);

/** One input a task, so that what each one opens is drawn before the next arrives. */
function catchUp(): void {
  if (deferred.length === 0 || screensLoading.peek() > 0) return;
  setTimeout(() => {
    if (screensLoading.peek() === 0) deferred.shift()?.();
    catchUp();
  });
}

/** Keys struck while a screen loads were meant for that screen, so they wait for it. */
export function deferInputWhile(loading: ReadonlySignal<number>): void {
  screensLoading = loading;
  loading.subscribe(catchUp);
}

const mustWait = (): boolean => deferred.length > 0 || screensLoading.peek() > 0;

/** True if the press did something, or may yet. */
export function dispatchPress(press: Press): boolean {
  if (!mustWait()) return deliverPress(press);
  if (!press.repeat) deferred.push(() => deliverPress(press));
  return true;
}

export function dispatchRelease(control: string, time: number, pad?: number): void {
  if (mustWait()) deferred.push(() => deliverRelease(control, time, pad));
  else deliverRelease(control, time, pad);
}
