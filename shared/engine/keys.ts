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

/**
 * The presses that perform `actions` from a position. A drop to the floor is one held press if `holdsSoftDrop`,
 * and otherwise a tap for each row. Without a lock delay it is always counted out, since holding would lock the piece.
 */
export function keystrokesFor(from: Position, actions: readonly Action[], holdsSoftDrop: boolean): Keystroke[] {
  const position = clonePosition(from);
  return actions.flatMap((action): Keystroke[] => {
    const before = position.piece;
    act(position, action, SILENT);
    if (!before) return [];
    if (action !== 'sink') return [action === 'fall' ? 'soft' : action];
    if (holdsSoftDrop && position.rules.timing.lockDelay) return ['sink'];
    return Array<Keystroke>(before.y - (position.piece ?? before).y).fill('soft');
  });
}
