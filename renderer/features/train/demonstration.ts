import { pathTo } from '../../../shared/bot/path';
import type { Action } from '../../../shared/engine/actions';
import type { Placement } from '../../../shared/engine/piece';
import { soloist } from '../../../shared/modes/mode';
import type { Cancel, Clock } from '../../../shared/session/clock';
import type { Session } from '../../../shared/session/session';

const KEY_MS = 160;
const PIECE_MS = 550;

/** Plays a line in a session, key by key. It ends early if the session is paused. */
export function demonstrate(clock: Clock, session: Session, line: readonly Placement[], onEnd: () => void): Cancel {
  const left = [...line];
  let actions: Action[] = [];
  const press = (): void => {
    const placement = actions.length === 0 && left.shift();
    if (placement) actions = pathTo(soloist(session.game).position, placement) ?? [];
    const action = actions.shift();
    if (!action || !session.isPlaying) {
      onEnd();
      return;
    }
    session.input({ type: 'action', action });
    cancel = clock.after(action === 'hard' ? PIECE_MS : KEY_MS, press);
  };
  let cancel = clock.after(PIECE_MS, press);
  return () => cancel();
}
