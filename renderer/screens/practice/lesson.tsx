import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { situationOf } from '../../../shared/bot/situation';
import { isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import { withSolved } from '../../../shared/records/drills';
import { type Moment, watchMoments } from '../../../shared/replay/moments';
import { RULESETS } from '../../../shared/rules';
import { replace } from '../../app/navigation';
import { tell } from '../../app/notices';
import { changeDrills, drills } from '../../app/state';
import { t } from '../../i18n';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/controls';
import { menuHints, TRY_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { Reasons } from '../../widgets/Reasons';
import { type Lesson, leaveLesson, practise } from '../play/start';

interface Attempt {
  result: Verdict | null;
  dismiss(): void;
}

const isSolved = ({ grade }: Verdict): boolean => !isAtLeast(grade, 'inaccuracy');

/** Grades the first piece of a lesson, each time it is placed from the lesson's own position. */
export function useAttempt(session: Session, lesson: Lesson | undefined): Attempt {
  const [result, setResult] = useState<Verdict | null>(null);
  useLayoutEffect(() => {
    if (!lesson) return undefined;
    const { id, scene, goal, incoming } = lesson.drill;
    const situation = situationOf(RULESETS[scene.rules], goal, scene.layout, incoming);
    const grade = async ({ scene: from, lock: { piece, spin } }: Moment): Promise<void> => {
      if (JSON.stringify(situationOf(RULESETS[from.rules], goal, from.layout, incoming)) !== JSON.stringify(situation))
        return;
      const { ask } = await import('../../coach/client');
      const verdict = await ask('review', situation, { piece, spin });
      if (isSolved(verdict)) changeDrills((all) => withSolved(all, id));
      session.pause();
      setResult(verdict);
    };
    // On return from the settings, the first piece is already in play.
    const current = session.game.history?.past ? undefined : scene;
    return session.feed.onEvent(
      watchMoments((moment) => void grade(moment).catch(() => tell(t().notices.botFailed, true)), current),
    );
  }, [session, lesson]);
  return { result, dismiss: () => setResult(null) };
}

export function LessonDialog({
  session,
  lesson,
  result,
  dismiss,
}: Attempt & { session: Session; lesson: Lesson; result: Verdict }): VNode {
  const { lesson: words, grades, common } = t();
  const solved = isSolved(result);
  const { open } = drills.value;
  const following = open[(open.findIndex(({ id }) => id === lesson.drill.id) + 1) % open.length];
  const next = lesson.source === 'drills' && following?.id !== lesson.drill.id ? following : undefined;
  const tryAgain = (): void => practise(lesson.drill.scene, lesson, replace);
  const playOn = (): void => {
    dismiss();
    session.resume();
  };
  return (
    <Dialog
      title={solved ? words.solved : words.notYet}
      class="verdict"
      hints={menuHints(leaveLesson, { keys: [TRY_KEYS], label: words.tryAgain, action: tryAgain })}
    >
      <p class={`grade ${result.grade}`}>{grades[result.grade]}</p>
      <Reasons reasons={result.reasons} />
      <Button primary={!solved} first={!solved} keys={TRY_KEYS} onClick={tryAgain}>
        {words.tryAgain}
      </Button>
      {next && (
        <Button
          primary={solved}
          first={solved}
          onClick={() => practise(next.scene, { drill: next, source: 'drills' }, replace)}
        >
          {words.next}
        </Button>
      )}
      {!session.game.players[0].position.over && <Button onClick={playOn}>{words.playOn}</Button>}
      <Button primary={solved && !next} first={solved} onClick={leaveLesson}>
        {lesson.source === 'review' ? words.backToReview : common.home}
      </Button>
    </Dialog>
  );
}
