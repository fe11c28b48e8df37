import type { VNode } from 'preact';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { Actions } from '../../widgets/Actions';
import { Confetti } from '../../widgets/Confetti';
import { BOARD_KEYS, menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import type { ExerciseController } from './exercise-controller';

export function Verdict({ controller }: { controller: ExerciseController }): VNode {
  const { lesson, exercise: words, grades, exits, board } = t();
  const { restart } = useStores().shownKeys.value.paused;
  const attempt = controller.attempt.value;
  const ruling = 'ruling' in attempt ? attempt.ruling : undefined;
  const { isSolved = false, praise, turningPoint } = ruling ?? {};
  const hasFailed = attempt.state === 'failed';

  const retry = {
    label: turningPoint?.kept ? words.fromTheStart : lesson.tryAgain,
    keys: restart,
    run: controller.retry,
  };
  const resume = Boolean(turningPoint?.kept) && { label: words.fromHere, run: controller.resume };
  const next = controller.hasNext && { label: hasFailed ? words.skip : words.next, run: () => void controller.goOn() };
  const solution = hasFailed && { label: words.showSolution, run: () => void controller.showSolution() };
  const remove = !isSolved &&
    controller.exercise.value.help?.remove && { label: words.meantThat, run: () => controller.remove() };
  const analyse = { label: board.open, keys: BOARD_KEYS, run: () => controller.analyse() };
  const leave = { label: exits[controller.exit], run: () => controller.leave() };
  const actions = isSolved
    ? [next || leave, retry, analyse, next && leave]
    : [resume || retry, solution, next, resume && retry, remove, analyse, leave];
  const hints = [retry, analyse].map(({ label, keys, run }) => ({
    label,
    keys: [keys],
    action: run,
    isOnButton: true,
  }));

  return (
    <>
      {praise && <Confetti />}
      <Dialog
        title={!ruling ? words.solution : !isSolved ? lesson.notYet : (praise?.() ?? lesson.solved)}
        class={`verdict ${attempt.state}`}
        hints={menuHints(leave.run, ...hints)}
      >
        {ruling?.grade && <p class={`grade ${ruling.grade}`}>{grades[ruling.grade]}</p>}
        {ruling?.why?.slice(0, 2).map((why, index) => (
          <p key={why()} class="why" data-outline={turningPoint && (index === 0 ? 'mark' : 'good')}>
            {why()}
          </p>
        ))}
        {ruling?.keys && <KeyRow keys={ruling.keys} />}
        <Actions actions={actions} shown={2} />
      </Dialog>
    </>
  );
}
