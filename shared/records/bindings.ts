import * as v from 'valibot';
import { BUTTONS, type Button } from '../engine/handling';

export const PRACTICE_ACTIONS = ['undo', 'redo', 'hint'] as const;
export const PLAY_ACTIONS = [...BUTTONS, 'pause', 'restart', ...PRACTICE_ACTIONS, 'mute'] as const;
const PAUSED_ACTIONS = ['continue', 'restart'] as const;
export type PracticeAction = (typeof PRACTICE_ACTIONS)[number];
export type PlayAction = (typeof PLAY_ACTIONS)[number];
export type PausedAction = (typeof PAUSED_ACTIONS)[number];

export const MAX_BINDINGS = 8;

/**
 * A control is a key by its position (`KeyZ`), a shortcut by its letter (`Ctrl+Z`),
 * a gamepad button (`Pad3`) or one side of an axis (`Axis0-`).
 */
export function isControl(text: string): boolean {
  return /^(Ctrl\+[A-Z]|Axis\d{1,2}[+-]|[A-Z][A-Za-z\d]{1,30})$/.test(text);
}

const ControlsSchema = v.pipe(v.array(v.pipe(v.string(), v.check(isControl))), v.maxLength(MAX_BINDINGS));

export const BindingsSchema = v.object({
  play: v.object(v.entriesFromList(PLAY_ACTIONS, ControlsSchema)),
  paused: v.object(v.entriesFromList(PAUSED_ACTIONS, ControlsSchema)),
});
export type Bindings = v.InferOutput<typeof BindingsSchema>;

export const SeatKeysSchema = v.object(v.entriesFromList(BUTTONS, ControlsSchema));
export type SeatKeys = Record<Button, string[]>;

/** The pad numbers are those of the standard gamepad layout. */
export const DEFAULT_BINDINGS: Bindings = {
  play: {
    left: ['ArrowLeft', 'Pad14', 'Axis0-'],
    right: ['ArrowRight', 'Pad15', 'Axis0+'],
    soft: ['ArrowDown', 'Pad13', 'Axis1+'],
    hard: ['Space', 'Pad12'],
    cw: ['ArrowUp', 'KeyX', 'Pad1'],
    ccw: ['KeyZ', 'Pad0'],
    flip: ['KeyA', 'Pad3'],
    hold: ['KeyC', 'ShiftLeft', 'ShiftRight', 'Pad4', 'Pad5'],
    pause: ['KeyP', 'Escape', 'Pad9'],
    restart: ['KeyR', 'Pad8'],
    undo: ['Ctrl+Z', 'Pad6'],
    redo: ['Ctrl+Y', 'Pad7'],
    hint: ['KeyH', 'Pad2'],
    mute: ['KeyM'],
  },
  paused: { continue: ['KeyC', 'Pad9'], restart: ['KeyR', 'Pad8'] },
};

function withPad(keys: SeatKeys): SeatKeys {
  const entries = BUTTONS.map((button) => [
    button,
    [...keys[button], ...DEFAULT_BINDINGS.play[button].filter(isPadControl)],
  ]);
  return Object.fromEntries(entries) as SeatKeys;
}

/** One half of a keyboard each. */
export const DEFAULT_SEAT_KEYS = {
  left: withPad({
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    hard: ['Space'],
    cw: ['KeyW'],
    ccw: ['KeyQ'],
    flip: ['KeyE'],
    hold: ['KeyC', 'ShiftLeft'],
  }),
  right: withPad({
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    hard: ['Enter', 'NumpadEnter'],
    cw: ['ArrowUp'],
    ccw: ['Period'],
    flip: ['Comma'],
    hold: ['Slash', 'ShiftRight'],
  }),
};

/** The same controls, with those that the player added before those that came with the game. */
export function addedFirst<Set extends Record<string, string[]>>(set: Set, defaults: Set): Set {
  const entries = Object.entries(set).map(([action, controls]) => {
    const isDefault = (control: string): number => Number(defaults[action]?.includes(control));
    return [action, controls.toSorted((a, b) => isDefault(a) - isDefault(b))];
  });
  return Object.fromEntries(entries) as Set;
}

export function isPracticeAction(action: string): boolean {
  return (PRACTICE_ACTIONS as readonly string[]).includes(action);
}

export function isPadControl(control: string): boolean {
  return /^(Pad|Axis)\d/.test(control);
}

/** Every action of one set that the control is bound to. Only the first fires; more than one is a conflict. */
export function actionsOf<Action extends string>(set: Record<Action, string[]>, control: string): Action[] {
  return (Object.keys(set) as Action[]).filter((action) => set[action].includes(control));
}

export function isButton(action: PlayAction | undefined): action is Button {
  return BUTTONS.includes(action as Button);
}
