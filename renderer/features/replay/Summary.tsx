import type { VNode } from 'preact';
import { roundOf, spanOf } from '../../../shared/coach/game-record';
import { type Habit, isRace } from '../../../shared/coach/report/habits';
import { levelOf } from '../../../shared/coach/skills';
import type { MarkedCells, Verdict } from '../../../shared/coach/verdict';
import { playLine, type Step } from '../../../shared/engine/play';
import { LEVELS } from '../../../shared/engine/situation';
import { durationOf, type Turn } from '../../../shared/engine/turn';
import { KeyRow } from '../../game/KeySteps';
import { captionOf } from '../../game/TwoLines';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { sentenceOf } from '../../i18n/reasons';
import { useStores } from '../../services/context';
import { Button, Choice } from '../../widgets/controls';
import { BOARD_KEYS, DETAILS_KEYS, type KeyHint, menuHints, TRY_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { emptyText, payoffName } from './Lists';
import { MatchStory } from './MatchStory';
import { RaceStory } from './RaceStory';
import { type FaceProps, ReviewPage, Standing } from './ReviewPage';
import type { ReviewController } from './review-controller';
import { Snapshot } from './Snapshot';

const BEST_SHOWN = 3;

interface Props {
  controller: ReviewController;
  habit: Habit;
}

const isOfPace = ({ topic }: Habit): boolean => topic === 'finesse' || topic === 'pauses';

/** The played piece and the better one, at the step that the reason speaks of. */
function ExampleWells({ controller: { grading }, habit, height }: Props & { height: number }): VNode {
  const { review } = t();
  const step = grading.record.steps[habit.example] as Step;
  if (isOfPace(habit)) return <Snapshot step={step} height={height} label={review.yours} />;
  const { line, followUp, marks } = grading.verdicts.value[habit.example] as Verdict;
  const mark = marks[0] as MarkedCells;
  const well = (side: MarkedCells['side'], steps: readonly Step[]): VNode => {
    const shown = steps[mark.step] ?? steps.at(-1) ?? step;
    const outline = { cells: mark.cells, tone: side === 'yours' ? 'mark' : 'good' } as const;
    return (
      <Snapshot step={shown} height={height} label={review[side]} mark={mark.side === side ? outline : undefined}>
        <small>{captionOf(shown)}</small>
      </Snapshot>
    );
  };
  return (
    <>
      {well('yours', playLine(step.before, followUp))}
      {well('better', playLine(step.before, line))}
    </>
  );
}

function Example({ controller, habit }: Props): VNode {
  const { review, overview, hud } = t();
  const { record, verdicts } = controller.grading;
  const { example, topic } = habit;
  const [turn, reason] = [record.turns[example] as Turn, verdicts.value[example]?.reasons[0]];
  const round = roundOf(record, example);
  const place = overview.place(example - spanOf(record, round)[0] + 1, record.rounds.length > 1 ? round + 1 : 0);
  const tab = topic === 'finesse' || topic === 'pauses' ? topic : 'faults';
  return (
    <button type="button" class="pointer" onClick={() => controller.openDetails(example, tab)}>
      <small>{overview.clearest(place)}</small>
      <span>
        {topic === 'pauses' && review.seconds(durationOf(turn))}
        {topic === 'finesse' && (
          <>
            {hud.shorter} <KeyRow keys={turn.shorterKeys ?? []} />
          </>
        )}
        {!isOfPace(habit) && reason && sentenceOf(reason)}
      </span>
    </button>
  );
}

function Opener({ controller }: Pick<Props, 'controller'>): VNode | null {
  const { review, overview } = t();
  const { name, leftAt } = controller.overview.opening.value ?? {};
  if (!name) return null;
  const open = (): void => controller.openDetails(controller.span.value[0] + (leftAt ?? 0));
  return (
    <button type="button" class="pointer opening" onClick={open}>
      <bdi>{review.opener(openerName(name))}</bdi>
      {leftAt !== undefined && <small>{overview.leftBook(leftAt + 1)}</small>}
    </button>
  );
}

function BestMoments({ controller }: Pick<Props, 'controller'>): VNode | null {
  const { review, overview } = t();
  const best = controller.grading.isWhole ? controller.best.value.slice(0, BEST_SHOWN) : [];
  return best.length === 0 ? null : (
    <section class="moments" aria-label={overview.best}>
      <h2 class="label">{overview.best}</h2>
      {best.map((moment) => (
        <button
          key={`${moment.type} ${moment.at}`}
          type="button"
          class="pointer"
          onClick={() => controller.openDetails(moment.from, 'best')}
        >
          <b class="grade best">{payoffName(moment)}</b>
          <small>{review.pieceNumber(controller.numberOf(moment.at))}</small>
        </button>
      ))}
    </section>
  );
}

/** The one thing to change, and how the match or the race went. */
export function Summary({ controller, seating }: FaceProps): VNode {
  const { overview: words, viewer, review } = t();
  const { grading, overview } = controller;
  const { record, subject } = grading;
  const { coachLevel } = useStores().settings.value;
  const [habit] = overview.habits.value;
  const hasStory = subject.match !== undefined || isRace(record);
  const hints: KeyHint[] = menuHints(
    controller.leave,
    ...(habit
      ? [{ keys: [TRY_KEYS], label: words.train, action: () => controller.train(habit), isOnButton: true }]
      : []),
    { keys: [DETAILS_KEYS], label: words.details, action: () => controller.openDetails(), isOnButton: true },
    { keys: [BOARD_KEYS], label: t().board.open, action: () => controller.analyse(habit?.example) },
    ...(controller.canWatch ? [{ keys: [WATCH_KEYS], label: viewer.title, action: () => controller.watch() }] : []),
  );
  const sentence = habit
    ? words.habit(words.habits[habit.topic](habit.count), isRace(record) ? review.seconds(1000 * habit.cost) : null)
    : emptyText(controller, 'faults') || words.grading;
  return (
    <ReviewPage controller={controller} seating={seating} class="review-summary" hints={hints}>
      <Standing controller={controller} verdicts={grading.verdicts.value} listed={overview.listed.value} />
      <section class={hasStory ? 'panel habit' : 'panel habit fill'}>
        <div class="advice">
          <p class="sentence">{sentence}</p>
          {habit && <p class="help">{words.remedies[habit.topic]}</p>}
          {habit && <Example controller={controller} habit={habit} />}
          <div class="row">
            {habit && (
              <Button primary first keys={TRY_KEYS} onClick={() => controller.train(habit)}>
                {words.train}
              </Button>
            )}
            <Button first={!habit} keys={DETAILS_KEYS} onClick={() => controller.openDetails()}>
              {words.details}
            </Button>
          </div>
        </div>
        {habit && <ExampleWells controller={controller} habit={habit} height={hasStory ? 220 : 400} />}
      </section>
      {subject.match && <MatchStory controller={controller} match={subject.match} />}
      {isRace(record) && <RaceStory controller={controller} />}
      {!subject.match && <BestMoments controller={controller} />}
      <div class="row closing">
        <Opener controller={controller} />
        {controller.rules.hold && (
          <Choice
            label={words.level}
            value={coachLevel}
            options={['auto', ...LEVELS] as const}
            show={(level) =>
              level === 'auto' ? words.auto(words.levels[levelOf(grading.shown.value)]) : words.levels[level]
            }
            onChange={(level) => overview.chooseLevel(level)}
          />
        )}
      </div>
    </ReviewPage>
  );
}
