import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { useStores } from '../../services/context';
import { stepName } from '../../services/today';
import { Diagram } from '../../view/Diagram';
import { Pieces } from '../../view/Pieces';
import { Confetti } from '../../widgets/Confetti';
import { Button, Switch } from '../../widgets/controls';
import { BOARD_KEYS, menuHints } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Dialog } from '../../widgets/Menu';
import { PathProgress } from '../../widgets/PathProgress';
import type { Question } from './courses/course';
import type { ExerciseController } from './exercise-controller';

interface Props {
  controller: ExerciseController;
}

export function Verdict({ controller }: Props): VNode {
  const { lesson, exercise: words, grades, exits } = t();
  const { restart } = useStores().shownKeys.value.paused;
  const { hasNext, retry } = controller;
  const [attempt, { praise, question, remove }] = [controller.attempt.value, controller.exercise.value];
  const ruling = 'ruling' in attempt ? attempt.ruling : undefined;
  const isSolved = ruling?.isSolved === true;
  const goesOn = isSolved || question !== undefined;
  const leave = (): void => controller.leave();
  const analyse = (): void => controller.analyse();
  const hints = [
    { keys: [restart], label: lesson.tryAgain, action: retry },
    { keys: [BOARD_KEYS], label: t().board.open, action: analyse },
  ];
  return (
    <>
      {isSolved && praise && <Confetti />}
      <Dialog
        title={!ruling ? words.solution : !isSolved ? lesson.notYet : (praise?.() ?? lesson.solved)}
        class={`verdict ${attempt.state}`}
        hints={menuHints(leave, ...hints.slice(question ? 1 : 0))}
      >
        {ruling?.grade && <p class={`grade ${ruling.grade}`}>{grades[ruling.grade]}</p>}
        {ruling?.why?.slice(0, 2).map((why) => (
          <p key={why()} class="why">
            {why()}
          </p>
        ))}
        {ruling?.keys && <KeyRow keys={ruling.keys} />}
        {!question && (
          <Button primary={!goesOn} first={!goesOn} keys={restart} onClick={retry}>
            {lesson.tryAgain}
          </Button>
        )}
        {hasNext && (
          <Button primary={goesOn} first={goesOn} onClick={() => void controller.goOn()}>
            {words.next}
          </Button>
        )}
        {ruling && !goesOn && <Button onClick={() => void controller.showSolution()}>{words.showSolution}</Button>}
        {remove && !isSolved && <Button onClick={() => controller.remove()}>{words.meantThat}</Button>}
        <Button keys={BOARD_KEYS} onClick={analyse}>
          {t().board.open}
        </Button>
        <Button primary={isSolved && !hasNext} first={isSolved} onClick={leave}>
          {exits[controller.exit]}
        </Button>
      </Dialog>
    </>
  );
}

/** The end of a set: how it went, and what comes next. */
export function Tally({ controller }: Props): VNode {
  const { exercise: words, train, exits } = t();
  const { course, nextTask, nextStep } = controller;
  const results = Array.from({ length: course.length }, (_, index) => controller.scorecard.results.value[index]);
  const leave = (): void => controller.leave();
  return (
    <Dialog title={course.title()} class="form tally" hints={menuHints(leave)}>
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
      <PathProgress />
      {nextTask ? (
        <Button primary first onClick={() => controller.startTask(nextTask)}>
          {train.today.next(nextTask.label)}
        </Button>
      ) : (
        <p class="help">{train.today.allDone}</p>
      )}
      {nextStep && nextTask?.part !== 'lesson' && (
        <Button onClick={() => controller.startStep(nextStep)}>{train.today.lesson(stepName(nextStep))}</Button>
      )}
      <div class="row">
        {course.isEndless && <Button onClick={() => void controller.goOn()}>{words.anotherRound}</Button>}
        <Button first={!nextTask} onClick={leave}>
          {exits[controller.exit]}
        </Button>
      </div>
    </Dialog>
  );
}

export function Asking({ controller, question }: Props & { question: Question }): VNode {
  const { start, task } = controller.exercise.value;
  const [chosen, setChosen] = useState(question.options.map(() => false));
  return (
    <Dialog title={task()} class="form asking" hints={menuHints(() => controller.leave())}>
      <Pieces
        rules={start.rules}
        kinds={start.queue}
        count={start.queue.length}
        across
        cell={14}
        label={t().hud.next}
      />
      {question.options.map(({ name, rows }, index) => (
        <div key={index} class="option">
          <Diagram rows={rows} cell={Math.min(12, Math.floor(60 / rows.length))} label={name()} />
          <Switch label={name()} value={chosen[index] === true} onChange={(is) => setChosen(chosen.with(index, is))} />
        </div>
      ))}
      <Button primary onClick={() => controller.answer(chosen)}>
        {t().train.bags.check}
      </Button>
    </Dialog>
  );
}
