import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { questionAt } from '../../../shared/coach/context';
import { roundOf, spanOf } from '../../../shared/coach/game-record';
import { faultsOnly, worstOf } from '../../../shared/coach/report/faults';
import type { Habit } from '../../../shared/coach/report/habits';
import type { BestMoment } from '../../../shared/coach/report/highlights';
import { bestOf } from '../../../shared/coach/report/highlights';
import { longestPauses, misfingerings } from '../../../shared/coach/report/pace';
import { isFault, labelOf, type Verdict } from '../../../shared/coach/verdict';
import { type Barrage, rowsBetween } from '../../../shared/engine/barrage';
import type { Step } from '../../../shared/engine/play';
import { play, playLineUnder } from '../../../shared/engine/play';
import type { Situation } from '../../../shared/engine/situation';
import type { PageContent } from '../../../shared/fumen';
import { type StoredTree, treeOfTurns } from '../../../shared/modes/stored-tree';
import type { Drill } from '../../../shared/records/drills';
import { modern } from '../../../shared/rules/modern';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Cancel } from '../../../shared/session/clock';
import { drillAt } from '../../../shared/train/mistakes';
import { Copier, pagesOf } from '../../game/copier';
import { LinePlayer } from '../../game/line-player';
import { roundTitle } from '../../i18n/names';
import { openBoard } from '../../services/board';
import { Grading } from '../../services/grading';
import { courseFor } from '../../services/remedies';
import type { Controller } from '../../services/router';
import type { Services } from '../../services/services';
import { canRematch, rivalryIn, type Subject } from '../../services/subject';
import { Overview } from './overview';

export type Payoff = Pick<BestMoment, 'type' | 'size' | 'at'>;

export type ReviewTab = 'faults' | 'best' | 'pauses' | 'finesse';

/** The reasons that speak of the best play after the piece, and not of the piece alone. */
const OF_LINES = ['sendsLess', 'digsLess', 'finishesLater'];

/** A round is graded in a fraction of this. A long game opens with the marks that it has by then. */
const MARKS_AWAITED_MS = 1500;

const pagesIn = (steps: readonly Step[]): PageContent[] =>
  pagesOf(steps.map(({ before, placement }) => ({ situation: before, played: placement })));

/** The review of one game: its lists, and one piece with the two lines that start from it. */
export class ReviewController implements Controller {
  readonly grading: Grading;
  readonly player: LinePlayer;
  readonly copier: Copier;
  readonly overview: Overview;
  /** The lists and the timeline, in place of the summary. */
  readonly showsDetails = signal(false);
  readonly tabs: readonly ReviewTab[];
  readonly tab = signal<ReviewTab>('faults');
  /** The lists and the timeline are of one round. */
  readonly round = signal(0);
  readonly span = computed(() => spanOf(this.grading.record, this.round.value));
  readonly turns = computed(() => this.grading.record.turns.slice(...this.span.value));
  readonly verdicts = computed(() => this.grading.verdicts.value.slice(...this.span.value));
  readonly worst = computed(() => this.inGame(worstOf(this.turns.value, this.verdicts.value)));
  /** The round's verdicts, with gaps for all that are not listed. */
  readonly faults = computed(() => faultsOnly(this.turns.value, this.verdicts.value));
  readonly best = computed((): BestMoment[] => {
    const [start, end] = this.span.value;
    const found = bestOf(
      this.grading.record.steps.slice(start, end),
      this.grading.isWhole ? this.verdicts.value : null,
    );
    return found.map((each) => ({ ...each, from: start + each.from, at: start + each.at }));
  });
  readonly pauses = computed(() => this.inGame(longestPauses(this.turns.value)));
  /** The keys to a placement that is a fault would read as the answer. */
  readonly misfingered = computed(() => {
    const sound = this.turns.value.map((turn, index) =>
      isFault(this.verdicts.value[index]) ? { ...turn, shorterKeys: null } : turn,
    );
    return misfingerings(sound).map((group) => this.inGame(group));
  });
  /** Whether the player's piece is followed by the best play, and not by what they did next. */
  readonly showsFollowUp = signal(false);
  /** The pieces that were tried again and solved during this visit. Only a scheduled one is remembered for longer. */
  readonly solved = signal<readonly number[]>([]);
  private readonly picked = signal<number | null>(null);
  private stopFollowing?: Cancel;

  /** The piece that the player picked, and until then the worst. */
  readonly selected = computed(() => this.picked.value ?? this.worst.value[0] ?? this.span.value[0]);
  readonly verdict = computed((): Verdict | undefined => this.grading.verdicts.value[this.selected.value]);

  readonly better = computed((): Step[] => this.stepsFrom(this.verdict.value?.line ?? []));

  /** As far as the pieces that were in view, or to the end of the set-up that this one served. */
  private readonly played = computed((): readonly Step[] => {
    const { steps } = this.grading.record;
    const index = this.selected.value;
    const inView = this.better.value.length || 1 + this.rules.previews;
    const line = steps.slice(index, Math.max(index + inView, (this.payoff?.at ?? 0) + 1));
    const broken = line.findIndex(({ risen }, step) => step > 0 && risen === null);
    const whole = broken < 0 ? line : line.slice(0, broken);
    return this.barrage ? whole.map(({ before, placement }) => play(before, placement, this.barrage)) : whole;
  });

  readonly yours = computed(() =>
    this.showsFollowUp.value ? this.stepsFrom(this.verdict.value?.followUp ?? []) : this.played.value,
  );

  constructor(
    private readonly services: Services,
    subject: Subject,
    private readonly onLeave: () => void,
    /** Opens the viewer at a time. A fumen has none. */
    private readonly openViewer?: (round: number, time: number) => void,
  ) {
    const { turns } = subject.record;
    this.grading = new Grading(services, subject);
    this.overview = new Overview(services, this.grading, this.round);
    this.player = new LinePlayer(services, () => [this.yours.value, this.better.value]);
    const { rules } = this;
    this.tabs = [
      'faults',
      'best',
      ...(openViewer ? (['pauses'] as const) : []),
      ...(openViewer && rules.judgesFinesse ? (['finesse'] as const) : []),
    ];
    this.copier = new Copier(services, turns[0]?.situation, {
      position: () =>
        this.yours
          .peek()
          .slice(0, 1)
          .map(({ before }) => before),
      yours: () => pagesIn(this.yours.peek()),
      better: () => pagesIn(this.better.peek()),
      game: () => pagesOf(turns),
    });
  }

  get rules(): Ruleset {
    return this.grading.record.turns[0]?.situation.rules ?? modern;
  }

  /** The rival's attacks in the round on show. */
  private get barrage(): Barrage | undefined {
    return this.grading.subject.match?.barrages[this.round.value];
  }

  /** The rows that the rival sent during the better line. */
  get rowsMet(): number {
    const [from, to] = [this.better.value[0]?.before.phase, this.better.value.at(-1)?.after.phase];
    return this.barrage && from && to ? rowsBetween(this.barrage, from.ms, to.ms) : 0;
  }

  get canRematch(): boolean {
    return canRematch(this.grading.subject, this.round.value);
  }

  /** What the selected piece served, unless it is a fault all the same. */
  get payoff(): Payoff | undefined {
    const [index, verdict] = [this.selected.value, this.verdict.value];
    if (verdict?.reasons.length) return undefined;
    const listed = this.tab.value === 'best' ? this.best.value.find(({ from }) => from === index) : undefined;
    if (listed && listed.type !== 'clean') return listed;
    const { step = 0, lines = 0, isPerfect } = verdict?.setsUp ?? {};
    return step > 0 ? { type: isPerfect ? 'perfectClear' : 'spin', size: lines, at: index + step } : undefined;
  }

  /** Counted from 1 within its round. */
  numberOf(index: number): number {
    return index - this.span.value[0] + 1;
  }

  get canWatch(): boolean {
    return this.openViewer !== undefined;
  }

  show(): void {
    void this.grading.start();
    this.stopFollowing = effect(() => {
      const [index, verdict] = [this.selected.value, this.verdict.value];
      const stale = new AbortController();
      untracked(() => {
        // Where the game ended, what was played is too short to be compared.
        const isCutShort = this.played.value.length < this.better.value.length;
        const reason = verdict?.reasons[0];
        this.showsFollowUp.value = reason !== undefined && (isCutShort || OF_LINES.includes(reason.type));
        this.player.show(0);
        void this.grading.grade(index, stale.signal);
      });
      return () => stale.abort();
    });
  }

  hide(): void {
    this.stopFollowing?.();
    this.grading.stop();
    this.player.pause();
  }

  readonly leave = (): void => {
    this.player.pause();
    if (this.showsDetails.peek()) this.showsDetails.value = false;
    else this.onLeave();
  };

  /** With an `index`, on that piece, in whichever round it is. */
  openDetails(index?: number, tab: ReviewTab = this.tab.peek()): void {
    batch(() => {
      if (index !== undefined) {
        this.showRound(roundOf(this.grading.record, index));
        this.select(index);
      }
      this.tab.value = tab;
      this.showsDetails.value = true;
    });
  }

  /** Pauses have no course of their own, so the longest is played again. */
  train({ topic, example }: Pick<Habit, 'topic' | 'example'>): void {
    if (topic === 'pauses') this.tryAgain(example);
    else
      this.services.router.push({
        name: 'exercise',
        course: courseFor(this.services, topic, this.grading.record.turns[0]?.situation.goal ?? 'attack'),
        exit: 'review',
      });
  }

  /** Its pieces are graded first. */
  showRound(round: number): void {
    if (round === this.round.peek() || !this.grading.record.rounds[round]) return;
    this.round.value = round;
    this.picked.value = null;
    [this.grading.next] = this.span.peek();
  }

  showTab(tab: ReviewTab): void {
    this.tab.value = tab;
  }

  select(index: number): void {
    this.picked.value = Math.max(this.span.peek()[0], Math.min(this.span.peek()[1] - 1, index));
  }

  toggleFollowUp(): void {
    this.showsFollowUp.value = !this.showsFollowUp.peek() && Boolean(this.verdict.peek()?.followUp.length);
    this.player.show(this.player.step.peek());
  }

  watch(): void {
    this.openViewer?.(this.round.peek(), this.grading.record.turns[this.selected.peek()]?.time?.beganAt ?? 0);
  }

  tryAgain(index = this.selected.peek()): void {
    if (this.turns.peek().length === 0) return;
    this.select(index);
    const [, played, context] = questionAt(this.grading.record, index);
    const isHarm = this.grading.verdicts.peek()[index]?.rule === 'harm';
    const onSolved = (): void => {
      this.solved.value = [...this.solved.peek(), index];
    };
    const original = { played, context, isHarm, onSolved };
    const course = { type: 'retry', drill: this.drillAt(index), original } as const;
    this.services.router.push({ name: 'exercise', course, exit: 'review' });
  }

  /** From a piece of the round on show, or else from a little before it went wrong. */
  rematch(index?: number): void {
    const from = index === undefined ? undefined : index - this.span.peek()[0];
    const source = { subject: this.grading.subject, round: this.round.peek(), from };
    this.services.router.push({ name: 'rematch', source, exit: 'review' });
  }

  /** A round as a main line with its listed faults, opened before piece `at` of it. */
  async treeOf(round: number, at: number, now: Situation): Promise<StoredTree> {
    const { grading } = this;
    const [turns, span] = [grading.record.rounds[round] ?? [], spanOf(grading.record, round)];
    await grading.lookAt(span, MARKS_AWAITED_MS);
    const grades = faultsOnly(turns, grading.verdicts.peek().slice(...span)).map((fault) => fault && labelOf(fault));
    return treeOfTurns(turns, at, now, { ...rivalryIn(grading.subject, round), grades });
  }

  /** Opens the piece on the analysis board, with its round as the main line. */
  async analyse(index = this.selected.peek()): Promise<void> {
    const { record, subject } = this.grading;
    if (!record.turns[index]) return;
    const round = roundOf(record, index);
    const { situation } = record.turns[index];
    const from = this.services.router.top.peek();
    const tree = await this.treeOf(round, index - spanOf(record, round)[0], situation);
    if (this.services.router.top.peek() !== from) return;
    openBoard(this.services, situation, {
      tree,
      title: roundTitle(subject.title(), round, record.rounds.length),
      exit: 'review',
      coach: true,
    });
  }

  drillAt(index: number): Drill {
    const { record, subject, verdicts } = this.grading;
    return drillAt(record, index, subject.origin, verdicts.peek()[index]);
  }

  private inGame(indices: readonly number[]): number[] {
    return indices.map((index) => this.span.value[0] + index);
  }

  private stepsFrom(line: Verdict['line']): Step[] {
    return line.length > 0
      ? playLineUnder(this.barrage, questionAt(this.grading.record, this.selected.value)[0], line)
      : [];
  }
}
