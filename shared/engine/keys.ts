import { type Action, act } from './actions';
import { SILENT } from './events';
import type { Button } from './handling';
import { clonePosition, type Position } from './position';

const HELD = { wallLeft: 'left', wallRight: 'right', sink: 'soft' } as const;

/** One press: a tap of a button, or a button held until the piece stops. */
export type Keystroke = Button | keyof typeof HELD;

export function buttonOf(keystroke: Keystroke): Button {
  return keystroke in HELD ? HELD[keystroke as keyof typeof HELD] : (keystroke as Button);
}

/** The taps that perform `actions` from a position, with one for each row of a drop to the floor. */
export function tapsFor(from: Position, actions: readonly Action[]): Button[] {
  const position = clonePosition(from);
  return actions.flatMap((action): Button[] => {
    const before = position.piece;
    act(position, action, SILENT);
    if (!before) return [];
    if (action !== 'sink') return [action === 'fall' ? 'soft' : action];
    return Array<Button>(before.y - (position.piece ?? before).y).fill('soft');
  });
}
