import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Goal, goalOf, type Placement, situationOf } from '../../../shared/bot/situation';
import { type Action, act } from '../../../shared/engine/actions';
import { clonePosition, layoutOf, type Position } from '../../../shared/engine/position';
import { tell } from '../../app/notices';
import { t } from '../../i18n';
import type { Session } from '../../play/session';
import type { Outline } from '../../view/well-painter';
import type { KeyStep } from '../play/live-boxes';

interface Hint {
  outlines: Outline[];
  steps: KeyStep[] | null;
  toggle(): void;
}

interface Advice {
  best: Placement;
  keysFromHere(): KeyStep[] | null;
}

/** Where a held soft drop would lock the piece on landing, its rows are counted out instead. */
function keysFor(from: Position, path: readonly Action[] | null): KeyStep[] | null {
  const position = clonePosition(from);
  const keys = path?.flatMap((action): KeyStep[] => {
    const before = position.piece?.y ?? 0;
    act(position, action, { emit: () => {} });
    if (action === 'sink' && !position.rules.timing.lockDelay)
      return Array(before - (position.piece?.y ?? 0)).fill('soft');
    return [action === 'fall' ? 'soft' : action];
  });
  return keys ?? null;
}

async function advise(session: Session, goal: Goal): Promise<Advice | undefined> {
  const { position, handling } = session.game.players[0];
  const situation = {
    ...situationOf(position.rules, goal, layoutOf(position)),
    canHold: position.rules.hold && !position.holdUsed,
  };
  const [{ ask }, { pathTo }] = await Promise.all([import('../../coach/client'), import('../../../shared/bot/path')]);
  // An instant soft drop cannot stop in mid-air, so a placement that needs that is no use to its player.
  const canStop = (position.rules.timing.softDropMs ?? handling.softDropMs) > 0;
  const best = (await ask('hint', situation)).find((placement) => {
    const path = pathTo(position, placement);
    return path && (canStop || !path.includes('soft'));
  });
  return (
    best && {
      best,
      keysFromHere: () => keysFor(session.game.players[0].position, pathTo(session.game.players[0].position, best)),
    }
  );
}

/** The bot's placement for the current piece, and the keys that lead to it from wherever the piece is. */
export function useHint(session: Session, goal = goalOf(session.game.setup.contest)): Hint {
  const [advice, setAdvice] = useState<Advice>();
  const [steps, setSteps] = useState<KeyStep[] | null>(null);
  /** Counts the positions, so that a late answer is not shown on the wrong one. */
  const turn = useRef(0);

  useLayoutEffect(
    () =>
      session.feed.onEvent(({ type }) => {
        if (type !== 'locked' && type !== 'replaced') return;
        turn.current++;
        setAdvice(undefined);
      }),
    [session],
  );
  useLayoutEffect(() => {
    const follow = (): void => setSteps(advice?.keysFromHere() ?? null);
    follow();
    return advice && session.feed.onChange(follow);
  }, [session, advice]);

  const toggle = (): void => {
    const asked = ++turn.current;
    setAdvice(undefined);
    if (advice || !session.game.players[0].position.piece) return;
    advise(session, goal).then(
      (answer) => asked === turn.current && setAdvice(answer),
      () => tell(t().notices.botFailed, true),
    );
  };
  return { outlines: advice ? [{ piece: advice.best.piece, tone: 'good' }] : [], steps: advice ? steps : null, toggle };
}
