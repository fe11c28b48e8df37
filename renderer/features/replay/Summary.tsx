import type { VNode } from 'preact';
import { isRace } from '../../../shared/coach/report/habits';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { Button } from '../../widgets/controls';
import {
  BOARD_KEYS,
  DETAILS_KEYS,
  type KeyHint,
  menuHints,
  REMATCH_KEYS,
  TRY_KEYS,
  WATCH_KEYS,
} from '../../widgets/Hints';
import { Example, ExampleWells, leadOf } from './Lead';
import { emptyText, payoffName } from './Lists';
import { MatchScoreboard, MatchStory } from './MatchStory';
import { RaceStory } from './RaceStory';
import { type FaceProps, ReviewPage, Standing } from './ReviewPage';
import type { ReviewController } from './review-controller';

const BEST_SHOWN = 3;

interface Props {
  controller: ReviewController;
}

function Opener({ controller }: Props): VNode | null {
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

function BestMoments({ controller }: Props): VNode | null {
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
  const { overview: words, viewer } = t();
  const { grading, overview } = controller;
  const { record, subject } = grading;

  const lead = leadOf(controller);
  const hasStory = subject.match !== undefined || isRace(record);
  const hints: KeyHint[] = menuHints(
    controller.leave,
    ...(lead ? [{ keys: [TRY_KEYS], label: words.train, action: () => controller.train(lead), isOnButton: true }] : []),
    { keys: [DETAILS_KEYS], label: words.details, action: () => controller.openDetails(), isOnButton: true },
    { keys: [BOARD_KEYS], label: t().board.open, action: () => void controller.analyse(lead?.example) },
    ...(controller.canRematch
      ? [{ keys: [REMATCH_KEYS], label: t().rematch.open, action: () => controller.rematch(), isOnButton: true }]
      : []),
    ...(controller.canWatch ? [{ keys: [WATCH_KEYS], label: viewer.title, action: () => controller.watch() }] : []),
  );
  return (
    <ReviewPage controller={controller} seating={seating} class="review-summary" hints={hints}>
      <Standing
        controller={controller}
        verdicts={grading.verdicts.value}
        pieces={record.turns.length}
        listed={overview.listed.value}
      />
      <section class={hasStory ? 'panel habit' : 'panel habit fill'}>
        <div class="advice">
          <p class="sentence">{lead?.sentence ?? (emptyText(controller, 'faults') || words.grading)}</p>
          {lead && <p class="help">{lead.remedy}</p>}
          {lead && <Example controller={controller} lead={lead} />}
          <div class="row">
            {lead && (
              <Button primary first keys={TRY_KEYS} onClick={() => controller.train(lead)}>
                {words.train}
              </Button>
            )}
            <Button first={!lead} keys={DETAILS_KEYS} onClick={() => controller.openDetails()}>
              {words.details}
            </Button>
          </div>
        </div>
        {lead && <ExampleWells controller={controller} lead={lead} height={hasStory ? 220 : 400} />}
      </section>
      {subject.match && <MatchStory controller={controller} match={subject.match} />}
      {isRace(record) && <RaceStory controller={controller} />}
      {!subject.match && <BestMoments controller={controller} />}
      <div class="row closing">
        {subject.match && <MatchScoreboard match={subject.match} />}
        <Opener controller={controller} />
      </div>
    </ReviewPage>
  );
}
