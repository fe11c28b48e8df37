import type { Stroke } from '../../../shared/bot/path';
import { routeFinder } from '../../../shared/bot/path';
import type { Action } from '../../../shared/engine/actions';
import type { Keystroke } from '../../../shared/engine/keys';
import type { Placement } from '../../../shared/engine/piece';
import { soloist } from '../../../shared/modes/mode';
import type { Cancel, Clock } from '../../../shared/session/clock';
import type { Session } from '../../../shared/session/session';

/** Slow enough to read each key. */
const KEY_MS = 520;
const PIECE_MS = 800;
const WALLS: Partial<Record<Keystroke, Action>> = { wallLeft: 'left', wallRight: 'right' };

interface Audience {
  /** Hears the keys that are left of each piece, the next one first. */
  onKeys(keys: readonly Keystroke[]): void;
  onEnd(): void;
}

/** Plays a line in a session, key by key. It ends early if the session is paused. */
export function demonstrate(
  clock: Clock,
  session: Session,
  line: readonly Placement[],
  { onKeys, onEnd }: Audience,
): Cancel {
  const left = [...line];
  let route: Stroke[] = [];
  let cancel: Cancel;
  const prepare = (): void => {
    const { position, handling } = soloist(session.game);
    const placement = route.length === 0 && left.shift();
    if (placement)
      route = routeFinder(position, { handling, gravityMs: null })(placement) ?? routeFinder(position)(placement) ?? [];
    onKeys(route.map(({ key }) => key));
    cancel = clock.after(placement || route.length === 0 ? PIECE_MS : KEY_MS, press);
  };
  const press = (): void => {
    const stroke = route.shift();
    if (!stroke || !session.isPlaying) {
      onEnd();
      return;
    }
    const wall = WALLS[stroke.key];
    const steps = wall ? Math.abs(stroke.piece.x - (soloist(session.game).position.piece?.x ?? 0)) : 1;
    for (let step = 0; step < steps; step++) session.input({ type: 'action', action: wall ?? (stroke.key as Action) });
    prepare();
  };
  prepare();
  return () => cancel();
}
