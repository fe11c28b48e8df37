// What an exercise does to its game, so that the rules ask nothing that the task does not.

import { fits, turned } from '../../../shared/engine/piece';
import { soloist } from '../../../shared/modes/mode';
import type { Session } from '../../../shared/session/session';

/** A Classic piece cannot turn on the row where it appears. */
const MAX_ROWS_TO_TURN = 2;

export function lowerToTurn(session: Session): void {
  for (let rows = 0; rows < MAX_ROWS_TO_TURN; rows++) {
    const { rules, board, piece } = soloist(session.game).position;
    const mayFall = piece && !rules.timing.lockDelay && fits(rules, board, piece, 0, -1);
    if (!mayFall || piece.kind === 'O' || (turned(rules, board, piece, 'cw') && turned(rules, board, piece, 'ccw')))
      return;
    session.input({ type: 'action', action: 'fall' });
  }
}

/** Hold would otherwise bring in a piece that is none of the exercise's. */
export function spendHoldIfLast({ game }: Session): void {
  const { position } = soloist(game);
  if (!position.hold && position.queue.length <= position.drawn) position.holdUsed = true;
}
