import { signal } from '@preact/signals';
import { isPadControl } from '../../shared/records/bindings';
import { t } from '../i18n';
import { lastDevice } from './layers';

type LayoutMap = { get(code: string): string | undefined };
const layout = signal<LayoutMap>(new Map());

/** Learns what is printed on the player's keys. Without an answer, they are named as on QWERTY. */
export function readKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } };
  keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = map;
    },
    () => {},
  );
}

const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];
const STICK: Record<string, string> = { 'Axis0-': '←', 'Axis0+': '→', 'Axis1-': '↑', 'Axis1+': '↓' };
const KEYS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
  Minus: '-',
  Equal: '=',
};

export function labelOf(control: string): string {
  const { keys } = t();
  const [, type, number, sign] = /^(Pad|Axis)(\d+)([+-]?)$/.exec(control) ?? [];
  if (type === 'Pad') return PAD_BUTTONS[Number(number)] ?? keys.button(Number(number));
  if (type === 'Axis')
    return STICK[control] ? `${keys.stick} ${STICK[control]}` : `${keys.axis(Number(number))}${sign}`;
  if (control === 'Space') return keys.space;
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(control) ?? [];
  if (modifier) return (side === 'Left' ? keys.left : keys.right)(modifier === 'Control' ? 'Ctrl' : modifier);
  const printed = control.startsWith('Digit') ? undefined : layout.value.get(control)?.trim();
  return printed?.toUpperCase() || KEYS[control] || control.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

/** Of an action's controls, the first on the device in the player's hands. */
export function controlInUse(controls: readonly string[]): string | undefined {
  return controls.find((control) => isPadControl(control) === (lastDevice.value === 'pad'));
}
