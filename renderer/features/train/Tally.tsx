import type { VNode } from 'preact';
import { isFailed } from '../../../shared/train/path';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { Actions } from '../../widgets/Actions';
import { Confetti } from '../../widgets/Confetti';
import { DayDone } from '../../widgets/DayDone';
import { menuHints } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog } from '../../widgets/Menu';
import { PathProgress } from '../../widgets/PathProgress';
import type { ExerciseController } from './exercise-controller';

/** The end of a set: how it went, and what comes next. */
export function Tally({ controller, endsDayAt }: { controller: ExerciseController; endsDayAt?: Date }): VNode {
  const { exercise: words, exits } = t();
  const { course, scorecard } = controller;

  const results = Array.from({ length: course.length }, (_, index) => scorecard.results.value[index]);
  const training = useStores().training.value;
  const comesBack = course.step && isFailed(training, course.step);
  const hasHints = results.some((result) => result === 'hinted' || result === 'led');
  const leave = { label: exits[controller.exit], run: () => controller.leave() };
  const actions = [
    ...controller.onward.map(({ label, accept }) => ({ label, run: accept })),
    course.isEndless && { label: words.anotherRound, run: () => void controller.goOn() },
    leave,
  ];
  return (
    <Dialog title={course.title()} class="form tally" hints={menuHints(leave.run)}>
      {endsDayAt && <Confetti />}
      <div class="marks" aria-hidden="true">
        {results.map((result, index) => (
          <span key={index} data-result={result}>
            {result && <Icon name={result === 'failed' ? 'erase' : 'tick'} />}
          </span>
        ))}
      </div>
      <p class="sentence">
        {words.tally(results.filter((result) => result && result !== 'failed').length, course.length)}
      </p>
      {comesBack ? <p class="help">{words.comesBack}</p> : hasHints && <p class="help">{words.withHints}</p>}
      {endsDayAt ? <DayDone now={endsDayAt} /> : course.step && <PathProgress />}
      <Actions actions={actions} shown={3} />
    </Dialog>
  );
}
