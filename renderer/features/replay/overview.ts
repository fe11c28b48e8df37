import { computed, type ReadonlySignal } from '@preact/signals';
import { listedIn } from '../../../shared/coach/report/faults';
import { habitsIn } from '../../../shared/coach/report/habits';
import { type Opening, openingOf } from '../../../shared/coach/report/opening';
import { type Ruin, ruinOf } from '../../../shared/coach/report/ruin';
import { openerBegunWith, openersOf } from '../../../shared/openers';
import { MAX_SHAPE_PIECES } from '../../../shared/train/shape-problem';
import type { Grading } from '../../services/grading';
import type { Services } from '../../services/services';

/** What a review's summary says. It draws no conclusion until every piece is graded. */
export class Overview {
  readonly listed = computed(() => listedIn(this.grading.record, this.grading.verdicts.value));
  readonly habits = computed(() =>
    this.grading.isWhole ? habitsIn(this.grading.record, this.grading.verdicts.value) : [],
  );

  /** Of a solo game that topped out. */
  readonly ruin = computed((): Ruin | undefined => {
    const { record, verdicts, isWhole, subject } = this.grading;
    return isWhole && !subject.match ? ruinOf(record, verdicts.peek()) : undefined;
  });

  /** Of the round on show. An opener that the player pasted is in no book, but has a name too. */
  readonly opening = computed((): Opening | undefined => {
    const { record, isWhole } = this.grading;
    const turns = record.rounds[this.round.value] ?? [];
    const first = turns[0]?.situation;
    if (!isWhole || !first?.rules.hold || first.board.length > 0) return undefined;
    const played = turns.slice(0, MAX_SHAPE_PIECES).map((turn) => turn.played);
    return openingOf(turns) ?? openerBegunWith(openersOf(this.services.stores.training.peek()), played);
  });

  /** By round, for those that were lost. */
  readonly defeats = computed(() => this.grading.defeats);

  constructor(
    private readonly services: Services,
    private readonly grading: Grading,
    private readonly round: ReadonlySignal<number>,
  ) {}
}
