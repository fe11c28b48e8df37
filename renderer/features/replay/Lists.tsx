import type { ComponentChildren, VNode } from 'preact';
import { isFault, labelOf, type Verdict } from '../../../shared/coach/verdict';
import { CLEAR_KINDS } from '../../../shared/engine/stats';
import type { Turn } from '../../../shared/engine/turn';
import { durationOf } from '../../../shared/engine/turn';
import { positionKeyOf } from '../../../shared/records/drills';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { sentenceOf } from '../../i18n/reasons';
import { useStores } from '../../services/context';
import { Tabs } from '../../widgets/controls';
import type { Payoff, ReviewController, ReviewTab } from './review-controller';

interface Props {
  controller: ReviewController;
}

interface Item {
  readonly at: number;
  readonly head: ComponentChildren;
  readonly note?: string;
  readonly body: ComponentChildren;
}

export function payoffName({ type, size }: Payoff): string {
  const { clears, review } = t();
  if (type === 'combo' || type === 'clean') return review[type](size);
  return type === 'perfectClear' ? clears.perfect : clears[CLEAR_KINDS[size + (type === 'spin' ? 4 : -1)] ?? 'spin3'];
}

function useItems(controller: ReviewController): Record<ReviewTab, () => Item[]> {
  const { grading, best, pauses, misfingered } = controller;
  const { review, grades } = t();
  const { cards } = useStores().training.value;
  const turnAt = (at: number): Turn => grading.record.turns[at] as Turn;
  return {
    faults: () =>
      controller.worst.value.map((at) => {
        const verdict = grading.verdicts.value[at] as Verdict;
        const [grade, { reasons }] = [labelOf(verdict), verdict];
        const isSolved = controller.solved.value.includes(at) || cards[positionKeyOf(controller.drillAt(at))]?.solved;
        const head = (
          <>
            <b class={`grade ${grade}`}>{grades[grade]}</b>
            {isSolved && <span class="tag">{review.solved}</span>}
          </>
        );
        return { at, head, body: reasons[0] && sentenceOf(reasons[0]) };
      }),
    best: () =>
      best.value.map((payoff) => ({
        at: payoff.from,
        head: <b class="grade best">{payoffName(payoff)}</b>,
        note: review.pieceNumber(controller.numberOf(payoff.at)),
        body: payoff.type === 'clean' ? review.cleanMeans : review.builtIn(payoff.at - payoff.from + 1),
      })),
    pauses: () =>
      pauses.value.map((at) => {
        const verdict = grading.verdicts.value[at];
        const body = review.pausedOn(
          turnAt(at).played.piece.kind,
          isFault(verdict) ? grades[labelOf(verdict)] : review.noFault,
        );
        return { at, head: <b>{review.seconds(durationOf(turnAt(at)))}</b>, body };
      }),
    finesse: () =>
      misfingered.value.map(([at = 0, ...others]) => ({
        at,
        head: <b>{review.misfingered(turnAt(at).played.piece.kind, others.length + 1)}</b>,
        body: <KeyRow keys={turnAt(at).shorterKeys ?? []} />,
      })),
  };
}

export function emptyText({ grading, turns, round }: ReviewController, tab: ReviewTab): string {
  const { review } = t();
  if (grading.subject.isReproduced?.(round.value) === false) return t().imports.notGraded;
  if (turns.value.length === 0) return review.noPieces;
  if (tab !== 'faults' || grading.isWhole) return review.none[tab];
  return grading.running.value ? '' : review.stopped;
}

/** The pieces worth a look, of one sort at a time. */
export function Lists({ controller }: Props): VNode {
  const { review } = t();
  const { tab, tabs, selected } = controller;
  const mistakes = controller.verdicts.value.filter(isFault).length;
  const items = useItems(controller)[tab.value]();
  return (
    <>
      <Tabs tabs={tabs} value={tab.value} names={review.tabs} onChange={(chosen) => controller.showTab(chosen)} />
      <div class="worst fill" data-group>
        {items.map(({ at, head, note, body }, place) => (
          <button
            key={`${at} ${tab.value === 'best' && place}`}
            type="button"
            class={at === selected.value ? 'selected' : undefined}
            data-first={at === selected.value}
            onFocus={() => controller.select(at)}
            onClick={({ detail }) =>
              detail !== 1 && (tab.value === 'best' ? controller.player.toggle() : controller.tryAgain(at))
            }
          >
            {head}
            <small>{note ?? review.pieceNumber(controller.numberOf(at))}</small>
            <span class="why">{body}</span>
          </button>
        ))}
        {tab.value === 'faults' && items.length < 4 && mistakes > items.length && <p class="help">{review.runs}</p>}
        {items.length === 0 && <p class="empty">{emptyText(controller, tab.value)}</p>}
      </div>
    </>
  );
}
