import { computed, effect, signal, untracked } from '@preact/signals';
import { type Step, stepsOf } from '../../../shared/bot/line';
import type { Finding } from '../../../shared/bot/outcome';
import { findingsOf } from '../../../shared/bot/reasons';
import type { Verdict } from '../../../shared/bot/verdict';
import { bestOf } from '../../../shared/review/lessons';
import { longestPauses, misfingerings } from '../../../shared/review/pace';
import type { Payoff } from '../../../shared/review/setups';
import { RULESETS } from '../../../shared/rules';
import type { Cancel } from '../../../shared/session/clock';
import { MAX_SHAPE_PIECES, openerIn } from '../../../shared/train/build';
import { openersOf } from '../../../shared/train/openers';
import type { Controller } from '../../app/router';
import type { Services } from '../../app/services';
import { Analysis, type Subject } from '../../coach/analysis';
import { Copier, diagramsOf } from './copier';
import { LinePlayer } from './line-player';

export type ReviewTab = 'faults' | 'best' | 'pauses' | 'finesse';

/** The review of one game: its lists, and one piece with the two lines that start from it. */
export class ReviewController implements Controller {
  readonly analysis: Analysis;
  readonly player: LinePlayer;
  readonly copier: Copier;
  readonly tabs: readonly ReviewTab[];
  readonly tab = signal<ReviewTab>('faults');
  readonly best: readonly Payoff[];
  readonly pauses: readonly number[];
  readonly misfingered: readonly number[][];
  /** The reason whose cells are marked. */
  readonly focusedFinding = signal(0);
  /** Whether the player's piece is followed by the best play, and not by what they did next. */
  readonly showsFollowUp = signal(false);
  private readonly picked = signal<number | null>(null);
  private stopFollowing?: Cancel;

  /** The piece that the player picked, and until then the worst. */
  readonly selected = computed(() => this.picked.value ?? this.analysis.worst.value[0] ?? 0);
  readonly verdict = computed((): Verdict | undefined => this.analysis.verdicts.value[this.selected.value]);

  readonly findings = computed((): Finding[] => {
    const verdict = this.verdict.value;
    if (!verdict?.reasons.length) return [];
    return findingsOf(this.analysis.study.question(this.selected.value)[0], verdict.followUp, verdict.line);
  });

  readonly better = computed((): Step[] => this.stepsFrom(this.verdict.value?.line ?? []));

  /** As far as the pieces that were in view, or to the end of the set-up that this one served. */
  private readonly played = computed((): readonly Step[] => {
    const { entries } = this.analysis.study;
    const index = this.selected.value;
    const inView = this.better.value.length || 1 + RULESETS[entries[index]?.before.rules ?? 'modern'].previews;
    const line = entries.slice(index, Math.max(index + inView, (this.payoff?.at ?? 0) + 1));
    const broken = line.findIndex(({ follows }, step) => step > 0 && !follows);
    return broken < 0 ? line : line.slice(0, broken);
  });

  readonly yours = computed(() =>
    this.showsFollowUp.value ? this.stepsFrom(this.verdict.value?.followUp ?? []) : this.played.value,
  );

  private readonly openerName = computed((): string | undefined => {
    const first = this.analysis.subject.moments[0]?.scene;
    if (first?.rules !== 'modern' || first.layout.board.length > 0) return undefined;
    const opening = this.analysis.study.turns.slice(0, MAX_SHAPE_PIECES).map(({ played }) => played);
    return openerIn(openersOf(this.services.stores.training.peek()), opening)?.name;
  });

  constructor(
    private readonly services: Services,
    subject: Subject,
    readonly leave: () => void,
    /** Opens the viewer at a time. A fumen has none. */
    private readonly openViewer?: (time: number) => void,
  ) {
    const { moments, game } = subject;
    this.analysis = new Analysis(services, subject);
    this.player = new LinePlayer(services, () => [this.yours.value, this.better.value]);
    this.best = bestOf(this.analysis.study.payoffs);
    this.pauses = longestPauses(moments);
    this.misfingered = misfingerings(moments);
    const rules = RULESETS[moments[0]?.scene.rules ?? 'modern'];
    this.tabs = [
      'faults',
      'best',
      ...(game ? (['pauses'] as const) : []),
      ...(game && rules.judgesFinesse ? (['finesse'] as const) : []),
    ];
    this.copier = new Copier(services, rules.id === 'modern' && moments.length > 0, {
      position: () =>
        this.yours
          .peek()
          .slice(0, 1)
          .map(({ before }) => before),
      yours: () => diagramsOf(this.yours.peek()),
      better: () => diagramsOf(this.better.peek()),
      game: () => diagramsOf(this.analysis.study.entries),
    });
  }

  /** What the selected piece served, unless it is a fault all the same. */
  get payoff(): Payoff | null {
    const index = this.selected.value;
    const { hindsight, payoffs } = this.analysis.study;
    if (this.verdict.value?.reasons.length) return null;
    const listed = this.tab.value === 'best' ? this.best.find(({ from }) => from === index) : undefined;
    return listed ?? hindsight[index]?.payoff ?? payoffs.find(({ at }) => at === index) ?? null;
  }

  /** The name of the opener that the game began with. It is looked for when first asked, after the grades. */
  get opener(): string | undefined {
    return this.openerName.value;
  }

  get canWatch(): boolean {
    return this.openViewer !== undefined;
  }

  show(): void {
    void this.analysis.start();
    this.stopFollowing = effect(() => {
      void [this.selected.value, this.verdict.value];
      untracked(() => {
        this.focusFinding(0);
        this.player.show(0);
      });
    });
  }

  hide(): void {
    this.stopFollowing?.();
    this.analysis.stop();
    this.player.pause();
  }

  showTab(tab: ReviewTab): void {
    this.tab.value = tab;
  }

  select(index: number): void {
    this.picked.value = Math.max(0, Math.min(this.analysis.subject.moments.length - 1, index));
  }

  /** Turns both boards to the step that a reason speaks of. One about later pieces speaks of the best follow-up. */
  focusFinding(index: number): void {
    const mark = this.findings.peek()[index]?.mark;
    this.focusedFinding.value = index;
    // Where the game ended, what was played is too short to be compared.
    const isCutShort = this.played.peek().length < this.better.peek().length;
    this.showsFollowUp.value = mark !== undefined && (isCutShort || (mark.side === 'yours' && mark.step > 0));
    this.player.show(mark?.step ?? 0);
  }

  toggleFollowUp(): void {
    this.showsFollowUp.value = !this.showsFollowUp.peek() && Boolean(this.verdict.peek()?.followUp.length);
    this.player.show(this.player.step.peek());
  }

  watch(): void {
    this.openViewer?.(this.analysis.subject.moments[this.selected.peek()]?.beganAt ?? 0);
  }

  tryAgain(index = this.selected.peek()): void {
    if (!this.analysis.subject.moments[index]) return;
    this.select(index);
    const [, played, atMost] = this.analysis.study.question(index);
    const course = { type: 'retry', drill: this.analysis.drillAt(index), excuse: { played, atMost } } as const;
    this.services.router.push({ name: 'exercise', course, exit: 'review' });
  }

  private stepsFrom(line: Verdict['line']): Step[] {
    return line.length > 0 ? stepsOf(this.analysis.study.question(this.selected.value)[0], line) : [];
  }
}
