import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseBoard } from '../../../shared/engine/board';
import { entryIn } from '../../../shared/records/training';
import { RULESETS } from '../../../shared/rules';
import { Build } from '../../../shared/train/build';
import { LESSON_IDS } from '../../../shared/train/lessons';
import { OPENERS } from '../../../shared/train/openers';
import { FIRST_RATING, THEMES } from '../../../shared/train/themes';
import { t } from '../../i18n';
import { formatDateTime } from '../../i18n/format';
import { moveFocus } from '../../input/focus';
import type { Press } from '../../input/press';
import { useStores } from '../../services/context';
import { Diagram } from '../../view/Diagram';
import { StillWell } from '../../view/Well';
import { Button, Choice } from '../../widgets/controls';
import { Empty } from '../../widgets/Empty';
import { menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { outlineStrength } from './courses/openers';
import { SECTIONS, type Section, type TrainController } from './train-controller';

interface Props {
  controller: TrainController;
}

function Lessons({ controller }: Props): VNode {
  const { lessons } = useStores().training.value;
  const next = LESSON_IDS.find((id) => !lessons[id]);
  return (
    <div class="choices" data-group>
      {LESSON_IDS.map((id) => (
        <button
          key={id}
          type="button"
          class={id === next ? 'selected' : undefined}
          onClick={() => controller.start({ type: 'lesson', id })}
        >
          <b>{t().lessons[id].name}</b>
          {lessons[id] && <span class="tag">{t().train.done}</span>}
          <small>{t().lessons[id].about}</small>
        </button>
      ))}
    </div>
  );
}

function Mistakes({ controller }: Props): VNode {
  const { train } = t();
  const { due, schedule } = controller;
  const [first] = schedule;
  if (!first) return <Empty text={train.noMistakes} invitation={controller.invitation} />;
  const rules = RULESETS[first.drill.scene.rules];
  return (
    <>
      <div class="preview fill">
        <StillWell
          key={rules.id}
          rules={rules}
          cell={19}
          picture={{ board: parseBoard(rules, first.drill.scene.layout.board) }}
        />
        <dl>
          <dt>{train.dueNow}</dt>
          <dd>{due.length}</dd>
          <dt>{train.inTraining}</dt>
          <dd>{schedule.length}</dd>
          {due.length === 0 && <dt>{train.nextDue}</dt>}
          {due.length === 0 && <dd>{formatDateTime(new Date(first.due).toISOString())}</dd>}
        </dl>
      </div>
      <Button primary onClick={() => controller.start({ type: 'mistakes' })}>
        {due.length > 0 ? train.start : train.early}
      </Button>
    </>
  );
}

function Openers({ controller }: Props): VNode {
  const { train, practice } = t();
  const { opener } = controller;
  const standing = entryIn(useStores().training.value, 'openers', opener.name);
  const rate = useMemo(() => new Build(opener).rate(), [opener]);
  return (
    <>
      <Choice
        label={train.opener}
        value={opener}
        options={controller.openers.value}
        show={({ name }) => name}
        onChange={(chosen) => controller.selectOpener(chosen)}
      />
      <div class="opener fill">
        <Diagram
          rows={opener.rows}
          cell={Math.min(30, Math.floor(190 / opener.rows.length))}
          least={6}
          label={opener.name}
        />
        <dl>
          {rate && <dt>{train.buildRate}</dt>}
          {rate && <dd>{`${((100 * rate.withMirror) / rate.of).toFixed(1)}%`}</dd>}
          <dt>{train.built}</dt>
          <dd>{standing?.tries ? `${standing.built} / ${standing.tries}` : '–'}</dd>
          <dt>{train.outline}</dt>
          <dd>{train.strengths[outlineStrength(standing?.skill ?? 0)]}</dd>
        </dl>
      </div>
      <div class="row">
        <Button onClick={() => void controller.pasteOpener()}>{practice.pasteFumen}</Button>
        {!OPENERS.includes(opener) && (
          <Button danger onClick={() => controller.removeOpener()}>
            {train.removeOpener}
          </Button>
        )}
      </div>
      <Button primary onClick={() => controller.start({ type: 'opener', opener })}>
        {train.start}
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
          <span class="tag quiet">{train.rating(puzzles[theme]?.rating ?? FIRST_RATING)}</span>
          <small>{train.themeAbout[theme]}</small>
        </button>
      ))}
    </div>
  );
}

const oneButton =
  (label: () => string, run: (controller: TrainController) => void) =>
  ({ controller }: Props): VNode => (
    <Button primary onClick={() => run(controller)}>
      {label()}
    </Button>
  );

const CONTENTS: Record<Section, (props: Props) => VNode> = {
  lessons: Lessons,
  mistakes: Mistakes,
  openers: Openers,
  puzzles: Puzzles,
  finesse: oneButton(
    () => t().train.start,
    (controller) => controller.start({ type: 'finesse' }),
  ),
  progress: oneButton(
    () => t().train.open,
    (controller) => controller.openProgress(),
  ),
};

/** Enter on a section starts it, or steps into its list. */
function enter({ currentTarget, detail }: MouseEvent): void {
  const page = (currentTarget as HTMLElement).closest('main') as HTMLElement;
  const start = page.querySelector<HTMLElement>('.details > .primary');
  if (detail === 1) return;
  if (start && !page.querySelector('.details .field')) start.click();
  else moveFocus(page, 'right');
}

export function Train({ controller }: Props): VNode {
  const { train, practice } = t();
  const section = controller.section.value;
  const Content = CONTENTS[section];
  const press = ({ chord, repeat }: Press): boolean => {
    if (chord === 'Ctrl+V' && !repeat) void controller.pasteOpener();
    return chord === 'Ctrl+V';
  };
  const hints = menuHints(
    controller.leave,
    ...(section === 'openers' ? [{ keys: [['Ctrl+V']], label: practice.pasteFumen }] : []),
  );
  return (
    <Page title={train.title} class="train" back={controller.leave} press={press} hints={hints}>
      <nav class="modes" data-group aria-label={train.title}>
        {SECTIONS.map((name) => (
          <button
            key={name}
            type="button"
            class={name === section ? 'selected' : undefined}
            data-first={name === section}
            onFocus={() => controller.select(name)}
            onClick={enter}
          >
            {train.sections[name].name}
            {name === 'mistakes' && controller.due.length > 0 && <span class="tag">{controller.due.length}</span>}
          </button>
        ))}
      </nav>
      <section class="panel details" aria-label={train.sections[section].name}>
        <h2>{train.sections[section].name}</h2>
        <p class="about">{train.sections[section].about}</p>
        <Content controller={controller} />
      </section>
    </Page>
  );
}
