import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { adjustFocused, type Heading, moveFocus, tabFocus } from './focus';

export interface Press {
  /** A key's position, a pad button or an axis, as bindings name it. */
  readonly control: string;
  /** The same press read as a shortcut, such as `Ctrl+Z`. */
  readonly chord?: string;
  /** On the clock of `performance.now()`. */
  readonly time: number;
  readonly repeat: boolean;
  readonly shift?: boolean;
  /** A pad direction pressed together with one across it. */
  readonly diagonal?: boolean;
}

/** A screen or dialog. Only the topmost hears the keys and the pad. */
export interface Layer {
  /** True if it took the press. */
  press?(press: Press): boolean;
  release?(control: string, time: number): void;
  /** With a menu, arrows move the focus inside it and Enter activates. */
  menu?: { current: HTMLElement | null };
  back?(): void;
}

const NAVIGATION: Record<string, Heading | 'accept' | 'back'> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'accept',
  NumpadEnter: 'accept',
  Escape: 'back',
  Pad12: 'up',
  Pad13: 'down',
  Pad14: 'left',
  Pad15: 'right',
  'Axis1-': 'up',
  'Axis1+': 'down',
  'Axis0-': 'left',
  'Axis0+': 'right',
  Pad0: 'accept',
  Pad1: 'back',
};

/** Whether menus need this control. If a binding could take it over, there might be no way back to the settings. */
export function steersMenus(control: string): boolean {
  return control in NAVIGATION;
}

export const lastDevice = signal<'keyboard' | 'pad'>('keyboard');
/** The controls that are down, each with the layer on which it was pressed. */
export const heldControls = new Map<string, object | undefined>();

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

function navigate(menu: HTMLElement, layer: Layer, { control, repeat, shift }: Press): boolean {
  const meaning = NAVIGATION[control];
  const focused = menu.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  if (control === 'Tab') tabFocus(menu, shift ? -1 : 1);
  else if (!meaning) return false;
  else if (meaning === 'back') repeat || layer.back?.();
  else if (meaning === 'accept' && focused instanceof HTMLInputElement) repeat || focused.form?.requestSubmit();
  else if (meaning === 'accept' && focused) repeat || focused.click();
  else if (meaning === 'accept') tabFocus(menu, 1);
  else if (!adjustFocused(meaning, shift ? 10 : 1)) moveFocus(menu, meaning);
  return true;
}

/** True if the press did something. */
export function dispatchPress(press: Press): boolean {
  const top = layers.get(Math.max(...layers.keys()));
  // A key held since the screen before does not repeat into this one.
  if (press.repeat && heldControls.get(press.control) !== top) return true;
  heldControls.set(press.control, top);
  const layer = top?.current;
  if (layer?.press?.(press)) return true;
  return layer?.menu?.current ? navigate(layer.menu.current, layer, press) : false;
}

export function dispatchRelease(control: string, time: number): void {
  heldControls.delete(control);
  // Every layer hears it, since the one that took the press may since have been covered.
  for (const layer of [...layers.values()]) layer.current.release?.(control, time);
}
