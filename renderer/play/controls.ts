import { BUTTONS, type Button } from '../../shared/engine/handling';
import { actionsOf, isPracticeAction, type PausedAction, type PlayAction } from '../../shared/records/bindings';
import { buttonInput } from '../../shared/replay/entries';
import { settings } from '../app/state';
import { heldControls, type Press, steersMenus } from '../input/layers';
import type { Session } from './session';

export function isButton(action: PlayAction | undefined): action is Button {
  return BUTTONS.includes(action as Button);
}

/** The one action that a press stands for. A shortcut wins over the plain key under it. */
export function playActionOf(
  { control, chord }: Pick<Press, 'control' | 'chord'>,
  inPractice: boolean,
): PlayAction | undefined {
  const { play } = settings.value.bindings;
  const bound = [...(chord ? actionsOf(play, chord) : []), ...actionsOf(play, control)];
  return bound.find((action) => inPractice || !isPracticeAction(action));
}

export function pausedActionOf(control: string): PausedAction | undefined {
  return steersMenus(control) ? undefined : actionsOf(settings.value.bindings.paused, control)[0];
}

/** Turns keys and pad controls into a session's buttons. A button is down while any of its controls is. */
export class ButtonControls {
  private readonly held = new Map<string, Button>();

  constructor(private readonly session: Session) {}

  press(button: Button, { control, time, diagonal }: Press): void {
    if (button === 'hard' && diagonal) return;
    // A second key for the same button is a new press.
    if (this.session.game.players[0].heldSince[button] !== null)
      this.session.input(buttonInput(0, button, false), time);
    this.held.set(control, button);
    this.session.input(buttonInput(0, button, true), time);
  }

  release(control: string, time: number): void {
    const button = this.held.get(control);
    this.held.delete(control);
    if (!button || [...this.held.values()].includes(button) || this.session.state.peek() !== 'playing') return;
    this.session.input(buttonInput(0, button, false), time);
  }

  /** A direction held since before the countdown began charges like one pressed in it. */
  adoptHeldDirections(): void {
    for (const control of heldControls.keys()) {
      const action = playActionOf({ control }, false);
      if (action === 'left' || action === 'right')
        this.press(action, { control, time: performance.now(), repeat: false });
    }
  }
}
