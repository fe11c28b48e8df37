import type { ComponentChildren, VNode } from 'preact';
import { isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import { CLEAR_KINDS } from '../../../shared/engine/stats';
import { positionKeyOf } from '../../../shared/records/drills';
import type { Moment } from '../../../shared/replay/moments';
import { durationOf } from '../../../shared/review/pace';
import type { Payoff } from '../../../shared/review/setups';
import { useStores } from '../../app/context';
import { KeyRow } from '../../game/KeySteps';
import { t } from '../../i18n';
import { sentenceOf } from '../../i18n/reasons';
import { Tabs } from '../../widgets/controls';
import type { ReviewController, ReviewTab } from './review-controller';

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
  if (type === 'combo') return review.combo(size);
  return type === 'spin' ? clears[CLEAR_KINDS[4 + size] ?? 'spin3'] : clears[type === 'quad' ? 'quad' : 'perfect'];
}

function useItems({ analysis, best, pauses, misfingered }: ReviewController): Record<ReviewTab, () => Item[]> {
  const { review, grades } = t();
  const { cards } = useStores().training.value;
  const momentAt = (at: number): Moment => analysis.subject.moments[at] as Moment;
  return {
    faults: () =>
      analysis.worst.value.map((at) => {
        const { grade, reasons } = analysis.verdicts.value[at] as Verdict;
        const head = (
          <>
            <b class={`grade ${grade}`}>{grades[grade]}</b>
            {cards[positionKeyOf(analysis.drillAt(at))]?.solved && <span class="tag">{review.solved}</span>}
          </>
        );
        return { at, head, body: reasons[0] && sentenceOf(reasons[0]) };
      }),
    best: () =>
      best.map((payoff) => ({
        at: payoff.from,
        head: <b class="grade best">{payoffName(payoff)}</b>,
        note: review.pieceNumber(payoff.at + 1),
        body: review.builtIn(payoff.at - payoff.from + 1),
      })),
    pauses: () =>
      pauses.map((at) => {
        const grade = analysis.verdicts.value[at]?.grade;
        const body = review.pausedOn(momentAt(at).lock.piece.kind, grade ? grades[grade] : review.ungraded);
        return { at, head: <b>{review.seconds(durationOf(momentAt(at)))}</b>, body };
      }),
    finesse: () =>
      misfingered.map(([at = 0, ...others]) => ({
        at,
        head: <b>{review.misfingered(momentAt(at).lock.piece.kind, others.length + 1)}</b>,
        body: <KeyRow keys={momentAt(at).shorterKeys ?? []} />,
      })),
  };
}

function emptyText({ analysis, tab }: ReviewController): string {
  const { review } = t();
  if (analysis.subject.moments.length === 0) return review.noPieces;
  if (tab.value !== 'faults' || analysis.isWhole) return review.none[tab.value];
  return analysis.running.value ? '' : review.stopped;
}

/** The pieces worth a look, of one sort at a time. */
export function Lists({ controller }: Props): VNode {
  const { review } = t();
  const { tab, tabs, selected } = controller;
  const mistakes = controller.analysis.verdicts.value.filter(({ grade }) => isAtLeast(grade, 'mistake')).length;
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
            onFocus={() => controller.select(at)}
            onClick={({ detail }) =>
              detail !== 1 && (tab.value === 'best' ? controller.player.toggle() : controller.tryAgain(at))
            }
          >
            {head}
            <small>{note ?? review.pieceNumber(at + 1)}</small>
            <span class="why">{body}</span>
          </button>
        ))}
        {tab.value === 'faults' && items.length < 4 && mistakes > items.length && <p class="help">{review.runs}</p>}
        {items.length === 0 && <p class="empty">{emptyText(controller)}</p>}
      </div>
    </>
  );
}
