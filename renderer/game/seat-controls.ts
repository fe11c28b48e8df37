import type { Button } from '../../shared/engine/handling';
import { playerAt, type Seat } from '../../shared/modes/mode';
import {
  actionsOf,
  type Bindings,
  isButton,
  isPracticeAction,
  type PausedAction,
  type PlayAction,
} from '../../shared/records/bindings';
import { type Settings, SIDES } from '../../shared/records/settings';
import { buttonInput } from '../../shared/replay/entries';
import type { Session } from '../../shared/session/session';
import { type Press, steersMenus } from '../input/press';

/**
 * The one action that a press stands for. A shortcut wins over the plain key under it,
 * unless its Ctrl is itself one of the game's keys.
 */
export function playActionOf(
  { play }: Bindings,
  { control, chord, modifiers = [] }: Pick<Press, 'control' | 'chord' | 'modifiers'>,
  withTools: boolean,
): PlayAction | undefined {
  const isShortcut = !modifiers.some((modifier) => actionsOf(play, modifier).some(isButton));
  // On the way to Ctrl+Shift+Z, Shift must not hold a piece.
  if (withTools && isShortcut && modifiers.length > 0 && control.startsWith('Shift')) return undefined;
  const bound = [...(chord && isShortcut ? actionsOf(play, chord) : []), ...actionsOf(play, control)];
  return bound.find((action) => withTools || !isPracticeAction(action));
}

/** In a duel: whose press it is, and of which button. Pads take the two seats in turn. */
export function duelButtonOf({ seats, choices }: Settings, { control, pad }: Press): [Seat, Button] | undefined {
  const padSeat = (SIDES.indexOf(choices.firstPad) + (pad ?? 0)) % 2;
  for (const seat of [0, 1] as const) {
    const [button] = pad === undefined || seat === padSeat ? actionsOf(seats[SIDES[seat]].keys, control) : [];
    if (button) return [seat, button];
  }
  return undefined;
}

export function pausedActionOf({ paused }: Bindings, control: string): PausedAction | undefined {
  return steersMenus(control) ? undefined : actionsOf(paused, control)[0];
}

/** Drives a seat from keys and pad controls. A button is down while any of its controls is. */
export class SeatControls {
  private readonly held = new Map<string, Button>();

  constructor(
    private readonly session: Session,
    readonly seat: Seat,
  ) {}

  press(button: Button, { control, time, diagonal, pad }: Press): void {
    if (button === 'hard' && diagonal) return;
    const { session, seat } = this;
    // A second key for the same button is a new press.
    if (playerAt(session.game, seat).heldSince[button] !== null) session.input(buttonInput(seat, button, false), time);
    this.held.set(`${control} ${pad}`, button);
    session.input(buttonInput(seat, button, true), time);
  }

  release(control: string, time: number, pad?: number): void {
    const button = this.held.get(`${control} ${pad}`);
    this.held.delete(`${control} ${pad}`);
    if (!button || [...this.held.values()].includes(button) || !this.session.isPlaying) return;
    this.session.input(buttonInput(this.seat, button, false), time);
  }
}
