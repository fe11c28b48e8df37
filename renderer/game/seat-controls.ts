import { BUTTONS, type Button } from '../../shared/engine/handling';
import { playerAt, type Seat } from '../../shared/modes/mode';
import {
  actionsOf,
  type Bindings,
  isPracticeAction,
  type PausedAction,
  type PlayAction,
} from '../../shared/records/bindings';
import { buttonInput } from '../../shared/replay/entries';
import type { Session } from '../../shared/session/session';
import { type Press, steersMenus } from '../input/press';

export function isButton(action: PlayAction | undefined): action is Button {
  return BUTTONS.includes(action as Button);
}

/** The one action that a press stands for. A shortcut wins over the plain key under it. */
export function playActionOf(
  { play }: Bindings,
  { control, chord }: Pick<Press, 'control' | 'chord'>,
  withTools: boolean,
): PlayAction | undefined {
  const bound = [...(chord ? actionsOf(play, chord) : []), ...actionsOf(play, control)];
  return bound.find((action) => withTools || !isPracticeAction(action));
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

  press(button: Button, { control, time, diagonal }: Press): void {
    if (button === 'hard' && diagonal) return;
    const { session, seat } = this;
    // A second key for the same button is a new press.
    if (playerAt(session.game, seat).heldSince[button] !== null) session.input(buttonInput(seat, button, false), time);
    this.held.set(control, button);
    session.input(buttonInput(seat, button, true), time);
  }

  release(control: string, time: number): void {
    const button = this.held.get(control);
    this.held.delete(control);
    if (!button || [...this.held.values()].includes(button) || !this.session.isPlaying) return;
    this.session.input(buttonInput(this.seat, button, false), time);
  }
}
