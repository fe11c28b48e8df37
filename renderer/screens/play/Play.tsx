import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { rulesOf } from '../../../shared/modes';
import type { PlayAction } from '../../../shared/records/bindings';
import { back, goHome, screens } from '../../app/navigation';
import { settings } from '../../app/state';
import { t } from '../../i18n';
import { contestName } from '../../i18n/format';
import { unplugged } from '../../input/gamepad';
import { type Press, useLayer } from '../../input/layers';
import { ButtonControls, isButton, playActionOf } from '../../play/controls';
import { giveFeedback } from '../../play/feedback';
import { isFiled } from '../../play/games';
import type { Session } from '../../play/session';
import { type Hint, Hints } from '../../widgets/Hints';
import { usePractice } from '../practice/use-practice';
import { ShorterKeys, Splits, StateBox } from './live-boxes';
import { Pause } from './Pause';
import { Playfield } from './Playfield';
import { Results } from './Results';
import { type Lesson, leaveLesson, restart } from './start';
import { useRestartKey } from './use-restart';

const started = new WeakSet<Session>();

function hintsFor(session: Session, restartNow: () => void): Hint[] {
  const { actions, hud } = t();
  const { play } = settings.value.bindings;
  const { contest } = session.game.setup;
  const named = (action: PlayAction): Hint => ({ keys: [play[action]], label: actions[action] });
  return [
    { keys: [play.left, play.right], label: hud.move },
    { keys: [play.cw, play.ccw], label: hud.turn },
    ...(rulesOf(contest).hold ? [{ keys: [play.flip], label: '180°' }, named('hold')] : []),
    named('soft'),
    named('hard'),
    { ...named('pause'), action: () => session.pause() },
    { ...named('restart'), action: restartNow },
  ];
}

/** Runs the session while its screen is shown, and pauses it when the player cannot be playing. */
function useRunning(session: Session, controls: ButtonControls, isNew: boolean): void {
  useLayoutEffect(() => {
    // Another game has taken this one's place while its screen was covered.
    if (isFiled(session.recorder) && !session.game.outcome) {
      goHome();
      return undefined;
    }
    session.setHandling(settings.peek().handling);
    if (isNew && !started.has(session)) {
      started.add(session);
      session.resume();
      if (session.game.counting) controls.adoptHeldDirections();
    }
    const pause = (): void => session.pause();
    const unpluggedBefore = unplugged.peek();
    const stops = [giveFeedback(session), unplugged.subscribe((count) => count > unpluggedBefore && pause())];
    addEventListener('blur', pause);
    return () => {
      pause();
      removeEventListener('blur', pause);
      for (const stop of stops) stop();
    };
  }, [session, controls, isNew]);
}

/** Keys already on their way when a game ends must not type a name or press a button. */
const SETTLE_MS = 350;

function useSettled(hasEnded: boolean): boolean {
  const [settled, setSettled] = useState(hasEnded);
  useLayoutEffect(() => {
    const timer = hasEnded ? setTimeout(() => setSettled(true), SETTLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return settled;
}

interface Props {
  session: Session;
  lesson?: Lesson;
  /** A new game starts at once; one that is continued waits, paused. */
  isNew?: boolean;
}

export function Play({ session, lesson, isNew = false }: Props): VNode {
  const { contest } = session.game.setup;
  const state = session.state.value;
  const controls = useMemo(() => new ButtonControls(session), [session]);
  const restartNow = (): void => restart(session, lesson);
  const restartKey = useRestartKey(restartNow);
  const practice = usePractice(session, lesson);
  const showsResults = useSettled(state === 'ended');
  useRunning(session, controls, isNew);

  const press = (pressed: Press): boolean => {
    if (practice?.press(pressed)) return true;
    // Esc pauses even if it was unbound, so that there is always a way out.
    const action = playActionOf(pressed, practice !== null) ?? (pressed.control === 'Escape' ? 'pause' : undefined);
    if (!action || pressed.repeat || (session.state.peek() !== 'playing' && action !== 'restart'))
      return action !== undefined;
    if (isButton(action)) controls.press(action, pressed);
    else if (action === 'pause') session.pause();
    else if (action === 'restart') restartKey.press(pressed.control);
    else practice?.perform(action);
    return true;
  };
  useLayer({
    press,
    release(control, time): void {
      controls.release(control, time);
      restartKey.release(control);
    },
  });

  const isWaiting = state === 'paused' && (!isNew || started.has(session));
  const side =
    contest.mode === 'classic' ? (
      <StateBox session={session} />
    ) : (
      contest.mode === 'sprint' && <Splits session={session} />
    );
  return (
    <main class="play" data-mode={contest.mode}>
      <h1 class="unseen">{contestName(contest)}</h1>
      <div inert={state !== 'playing'}>
        <Playfield feed={session.feed} side={side} coaching={<ShorterKeys session={session} />} {...practice?.extras} />
        {state === 'playing' && <Hints hints={hintsFor(session, restartNow)} />}
      </div>
      {practice?.dialog ??
        (isWaiting && (
          <Pause
            session={session}
            restartKey={restartKey}
            restart={restartNow}
            leave={lesson ? leaveLesson : back}
            leaveLabel={
              lesson?.source === 'review'
                ? t().lesson.backToReview
                : screens.value.length > 1
                  ? t().viewer.backToReplay
                  : t().common.home
            }
          >
            {practice?.menu}
          </Pause>
        ))}
      {showsResults && <Results session={session} restartKey={restartKey} />}
      {restartKey.isHeld && <div class="restarting">{t().hud.keepHolding}</div>}
    </main>
  );
}
