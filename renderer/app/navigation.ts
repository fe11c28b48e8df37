import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';

interface Screen {
  readonly key: number;
  readonly view: ComponentChild;
}

/** The screens above home. Only the last one is shown. */
export const screens = signal<readonly Screen[]>([]);
let nextKey = 0;

export function push(view: ComponentChild): void {
  screens.value = [...screens.value, { key: nextKey++, view }];
}

export function replace(view: ComponentChild): void {
  screens.value = [...screens.value.slice(0, -1), { key: nextKey++, view }];
}

export function back(): void {
  screens.value = screens.value.slice(0, -1);
}

export function goHome(): void {
  screens.value = [];
}
