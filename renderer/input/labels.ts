import { signal } from '@preact/signals';
import { isPadControl } from '../../shared/records/bindings';
import { t } from '../i18n';
import { lastDevice } from './layers';
import { PLATFORM } from './platform';

type LayoutMap = ReadonlyMap<string, string>;
const layout = signal<LayoutMap>(new Map());

/** Learns what is printed on the player's keys. Without an answer, they are named as on QWERTY. */
export function readKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } };
  keyboard?.getLayoutMap().then(
    (map) => {
      if ([...map].some(([code, printed]) => layout.peek().get(code) !== printed)) layout.value = map;
    },
    () => {},
  );
}

/** False if a key has typed another character than the known layout gives it. */
export function isPrintedOn(code: string, typed: string): boolean {
  return typed.length > 1 || (layout.peek().get(code) ?? typed).toLowerCase() === typed.toLowerCase();
}

const MODIFIERS: Record<string, string> =
  PLATFORM === 'mac' ? { Control: 'Ctrl', Alt: 'Option', Meta: 'Cmd' } : { Control: 'Ctrl' };
/** macOS has its own keys for these. */
const MAC_LABELS: Record<string, string> = { 'Ctrl+Y': '⇧⌘Z', F11: '⌃⌘F', Delete: '⌫' };

const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];
const STICK: Record<string, string> = { 'Axis0-': '←', 'Axis0+': '→', 'Axis1-': '↑', 'Axis1+': '↓' };
const KEYS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
  PageDown: 'PgDn',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

export function labelOf(control: string): string {
  const { keys } = t();
  const [, type, number, sign] = /^(Pad|Axis)(\d+)([+-]?)$/.exec(control) ?? [];
  if (type === 'Pad') return PAD_BUTTONS[Number(number)] ?? keys.button(Number(number));
  if (type === 'Axis')
    return STICK[control] ? `${keys.stick} ${STICK[control]}` : `${keys.axis(Number(number))}${sign}`;
  if (control === 'Space') return keys.space;
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(control) ?? [];
  if (modifier) return (side === 'Left' ? keys.left : keys.right)(MODIFIERS[modifier] ?? modifier);
  if (PLATFORM === 'mac' && (MAC_LABELS[control] || control.startsWith('Ctrl+')))
    return MAC_LABELS[control] ?? control.replace('Ctrl+', '⌘');
  const printed = control.startsWith('Digit') ? undefined : layout.value.get(control)?.trim();
  return printed?.toUpperCase() || KEYS[control] || control.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

/** Of an action's controls, the first on the device in the player's hands. */
export function controlInUse(controls: readonly string[], device = lastDevice.value): string | undefined {
  return controls.find((control) => isPadControl(control) === (device === 'pad'));
}
