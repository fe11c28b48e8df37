import type { Heading } from './press';

const adjusters = new WeakMap<Element, (steps: number) => void>();

/** A `ref` for a control whose value ← and → change. */
export function adjustable(adjust: (steps: number) => void): (element: Element | null) => void {
  return (element) => {
    if (element) adjusters.set(element, adjust);
  };
}

export function adjustFocused(heading: Heading, steps: number): boolean {
  const adjust = document.activeElement && adjusters.get(document.activeElement);
  if (!adjust || heading === 'up' || heading === 'down') return false;
  adjust(heading === 'left' ? -steps : steps);
  return true;
}

function stops(menu: HTMLElement): HTMLElement[] {
  const candidates = [...menu.querySelectorAll<HTMLElement>('button:enabled, input, textarea, [tabindex]')];
  return candidates.filter((element) => element.tabIndex >= 0);
}

/** A page that comes back with a dialog open leaves the focus to that. */
export function focusFirst(within: HTMLElement): void {
  const menu = within.querySelector<HTMLElement>('[role=dialog]') ?? within;
  (menu.querySelector<HTMLElement>('[data-first=true]:not(:disabled)') ?? stops(menu)[0])?.focus();
}

export function tabFocus(menu: HTMLElement, step: 1 | -1): void {
  const all = stops(menu);
  const index = all.indexOf(document.activeElement as HTMLElement);
  if (index < 0) focusFirst(menu);
  else all.at((index + step) % all.length)?.focus();
}

/** A box as it would lie if `heading` pointed along growing numbers. */
function project(
  { left, right, top, bottom }: DOMRect,
  heading: Heading,
): [near: number, far: number, from: number, to: number] {
  if (heading === 'down') return [top, bottom, left, right];
  if (heading === 'up') return [-bottom, -top, left, right];
  return heading === 'right' ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

/** Moves to the nearest control that way, preferring one in line. */
export function moveFocus(menu: HTMLElement, heading: Heading): void {
  const current = document.activeElement;
  if (!current || !menu.contains(current)) {
    focusFirst(menu);
    return;
  }
  const [, edge, from, to] = project(current.getBoundingClientRect(), heading);
  let best: { element: HTMLElement; cost: number } | undefined;
  for (const element of stops(menu)) {
    const [near, , otherFrom, otherTo] = project(element.getBoundingClientRect(), heading);
    const aside = Math.max(0, otherFrom - to, from - otherTo);
    const cost = near - edge + (aside > 0 ? 60 + aside : 0) + Math.abs(otherFrom - from) / 100;
    if (near >= edge - 2 && cost < (best?.cost ?? Infinity)) best = { element, cost };
  }
  // Entering a group lands on what is selected in it, or else on its first control.
  const group = best?.element.closest<HTMLElement>('[data-group]');
  const entry =
    group && !group.contains(current) ? (group.querySelector<HTMLElement>('.selected') ?? stops(group)[0]) : null;
  // Up and down reach all of a dialog, also where its buttons stand in a row.
  const step = menu.role === 'dialog' ? { up: -1, down: 1, left: 0, right: 0 }[heading] : 0;
  (entry ?? best?.element ?? stops(menu)[stops(menu).indexOf(current as HTMLElement) + step])?.focus();
}

export const isTextField = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
