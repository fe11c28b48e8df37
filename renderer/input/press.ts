export interface Press {
  /** A key's position, a pad button or an axis, as bindings name it. */
  readonly control: string;
  /** The same press read as a shortcut, such as `Ctrl+Z`. */
  readonly chord?: string;
  /** The Ctrl or Cmd keys that are down, if any. */
  readonly modifiers?: readonly string[];
  /** For a pad: 0 is the first that was used. */
  readonly pad?: number;
  /** On the page's clock. */
  readonly time: number;
  readonly repeat: boolean;
  readonly shift?: boolean;
  /** A pad direction pressed together with one across it. */
  readonly diagonal?: boolean;
}

export type Heading = 'up' | 'down' | 'left' | 'right';

export const NAVIGATION: Record<string, Heading | 'accept' | 'back'> = {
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
