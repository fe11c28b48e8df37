import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseBoard } from '../../../shared/engine/board';
import { shapesOf } from '../../../shared/openers/shapes';
import { RULESETS } from '../../../shared/rules';
import { modern } from '../../../shared/rules/modern';
import { DRAWN_LESSONS } from '../../../shared/train/lessons';
import type { Chapter, PathStep } from '../../../shared/train/path';
import { CHAPTERS, isDone, isLesson } from '../../../shared/train/path';
import { THEMES } from '../../../shared/train/themes';
import { t } from '../../i18n';
import { moveFocus } from '../../input/focus';
import type { Press } from '../../input/press';
import { useStores } from '../../services/context';
import { courseOfStep, MISTAKES_A_DAY, stepName } from '../../services/today';
import { Diagram } from '../../view/Diagram';
import { StillWell } from '../../view/Well';
import { Button } from '../../widgets/controls';
import { DayDone } from '../../widgets/DayDone';
import { menuHints } from '../../widgets/Hints';
import { Icon } from '../../widgets/Icon';
import { Page } from '../../widgets/Menu';
import { PathProgress } from '../../widgets/PathProgress';
import { Tasks } from '../../widgets/Tasks';
import { BagDialog } from './BagDialog';
import { OpenerCard } from './OpenerCard';
import { Openers } from './Openers';
import type { Section, TrainController } from './train-controller';

interface Props {
  controller: TrainController;
}

const aboutStep = (step: PathStep): string =>
  isLesson(step) ? t().lessons[step].about : t().train.sections.openers.about;

/** A Classic well is a column narrower than the picture's. */
function pictureOf(step: PathStep): readonly string[] | undefined {
  if (!isLesson(step)) return shapesOf(step)[0]?.rows;
  return step === 'finesse'
    ? undefined
    : DRAWN_LESSONS[step]
        .at(-1)
        ?.rows.split(' ')
        .map((row) => row.padEnd(modern.width, 'X'));
}

function Today({ controller }: Props): VNode {
  const { tasks } = controller;
  const step = controller.stepAhead;
  const isOver = tasks.every(({ isDone }) => isDone);
  const rows = !isOver && step && pictureOf(step);
  return (
    <>
      <Tasks tasks={tasks} onStart={(task) => controller.startTask(task)} />
      <div class="fill coming">
        {rows && (
          <Diagram
            rows={rows}
            cell={Math.min(26, Math.floor(170 / rows.length))}
            least={5}
            label={step ? stepName(step) : ''}
          />
        )}
        {isOver ? <DayDone now={controller.today} /> : <p>{step && aboutStep(step)}</p>}
      </div>
      <PathProgress />
    </>
  );
}

function Path({ controller }: Props): VNode {
  const { train } = t();
  const training = useStores().training.value;
  const next = controller.stepAhead;
  const [focused, setFocused] = useState(next);
  return (
    <>
      <div class="path" data-group>
        {Object.entries(CHAPTERS).map(([chapter, steps]) => [
          <h3 key={chapter} class="label">
            {train.chapters[chapter as Chapter]}
          </h3>,
          ...(Object.keys(steps) as PathStep[]).map((step) => (
            <button
              key={step}
              type="button"
              class={`${step === next ? 'selected' : ''} ${Object.keys(steps).length % 3 ? 'wide' : ''}`}
              onFocus={() => setFocused(step)}
              onMouseEnter={() => setFocused(step)}
              onClick={() => controller.start(courseOfStep(step))}
            >
              {stepName(step)}
              {isDone(training, step) && (
                <span role="img" aria-label={train.done}>
                  <Icon name="tick" />
                </span>
              )}
            </button>
          )),
        ])}
      </div>
      <p class="fill step-about">{focused && aboutStep(focused)}</p>
      <PathProgress />
    </>
  );
}

function Mistakes({ controller }: Props): VNode | null {
  const { train } = t();
  const { due, soonest } = controller;
  const { length } = useStores().schedule.value;
  if (!soonest) return null;
  const { scene } = soonest.drill;
  const rules = RULESETS[scene.rules];
  return (
    <>
      <div class="preview fill">
        <StillWell key={rules.id} rules={rules} cell={22} picture={{ board: parseBoard(rules, scene.layout.board) }} />
        <dl>
          <dt>{train.dueNow}</dt>
          <dd>{due.length}</dd>
          <dt>{train.inTraining}</dt>
          <dd>{length}</dd>
          {due.length === 0 && <dt>{train.nextDue}</dt>}
          {due.length === 0 && (
            <dd>{soonest.ms < 3_600_000 || soonest.days === 0 ? train.inMinutes : train.inDays(soonest.days)}</dd>
          )}
        </dl>
      </div>
      <Button primary onClick={() => controller.start({ type: 'mistakes' })}>
        {due.length > 0 ? train.start : train.early}
      </Button>
    </>
  );
}

function Puzzles({ controller }: Props): VNode {
  const { train } = t();
  const { puzzles } = useStores().training.value;
  return (
    <div class="choices" data-group>
      {THEMES.map((theme) => (
        <button key={theme} type="button" onClick={() => controller.start({ type: 'puzzles', theme })}>
          <b>{train.themes[theme]}</b>
          <span class="tag quiet">{train.rating(puzzles[theme]?.rating ?? controller.firstRating)}</span>
          <small>{train.themeAbout[theme]}</small>
        </button>
      ))}
      <button type="button" onClick={() => controller.start({ type: 'finesse' })}>
        <b>{train.finesse.name}</b>
        <small>{train.finesse.about}</small>
      </button>
    </div>
  );
}

const CONTENTS: Record<Section, (props: Props) => VNode | null> = {
  today: Today,
  lessons: Path,
  mistakes: Mistakes,
  openers: Openers,
  puzzles: Puzzles,
};

/** Enter on a section starts it, or steps into its list. */
function enter({ currentTarget, detail }: MouseEvent): void {
  const page = (currentTarget as HTMLElement).closest('main') as HTMLElement;
  const start = page.querySelector<HTMLElement>('.details > .primary');
  if (detail === 1) return;
  if (start) start.click();
  else moveFocus(page, 'right');
}

export function Train({ controller }: Props): VNode {
  const { train } = t();
  const section = controller.section.value;
  const Content = CONTENTS[section];
  const press = ({ chord, repeat }: Press): boolean => {
    if (chord === 'Ctrl+V' && !repeat) void controller.pasteOpener();
    return chord === 'Ctrl+V';
  };
  const { quiz, shelf } = controller;
  const question = quiz.question.value;
  return (
    <>
      <Page title={train.title} class="train" back={controller.leave} press={press} hints={menuHints(controller.leave)}>
        <nav class="modes" data-group aria-label={train.title}>
          {controller.sections.map((name) => (
            <button
              key={name}
              type="button"
              class={name === section ? 'selected' : undefined}
              data-first={name === section}
              onFocus={() => controller.select(name)}
              onClick={enter}
            >
              {train.sections[name].name}
              {name === 'mistakes' && controller.due.length > 0 && (
                <span class="tag">{Math.min(MISTAKES_A_DAY, controller.due.length)}</span>
              )}
            </button>
          ))}
        </nav>
        <section class="panel details" data-group aria-label={train.sections[section].name}>
          <h2>{train.sections[section].name}</h2>
          <p class="about">{train.sections[section].about}</p>
          <Content controller={controller} />
        </section>
      </Page>
      {shelf.isOpen.value && <OpenerCard controller={controller} />}
      {question && <BagDialog key={question.queue} quiz={quiz} question={question} />}
    </>
  );
}
