import { batch, computed, signal } from '@preact/signals';
import { type Goal, goalOf } from '../../shared/bot/situation';
import { isAtLeast, type Verdict } from '../../shared/bot/verdict';
import { reviewKeyOf } from '../../shared/bridge';
import { cellsOf } from '../../shared/engine/piece';
import type { Seat } from '../../shared/modes/mode';
import type { Contest } from '../../shared/modes/setup';
import { type Drill, withDrills } from '../../shared/records/drills';
import { type Moment, watchMoments } from '../../shared/replay/moments';
import type { Timeline } from '../../shared/replay/timeline';
import { worstOf } from '../../shared/review/lessons';
import { Study } from '../../shared/review/study';
import { type ReviewSummary, summaryOf } from '../../shared/review/summary';
import { RULESETS } from '../../shared/rules';
import type { Work } from '../../shared/work';
import type { Services } from '../app/services';

/** Each showing of new grades redraws the screen, which takes time from the workers. */
const SHOWN_EVERY = { ms: 250, pieces: 8 };

/** What can be reviewed: a list of placements, each with the position before it. */
export interface Subject {
  readonly moments: readonly Moment[];
  readonly goal: Goal;
  readonly study: Study;
  /** Absent for a fumen, which has no clock and is not kept. */
  readonly game?: { readonly id: string; readonly key: string; readonly contest: Contest };
  /** Only the player's own mistakes become drills. */
  readonly isOwn: boolean;
}

export function* subjectOf(timeline: Timeline, isOwn: boolean, seat: Seat = 0): Work<Subject> {
  const { replay } = timeline;
  const { contest } = replay.setup;
  const moments: Moment[] = [];
  yield* timeline.playing(watchMoments((moment) => moments.push(moment), undefined, seat));
  const goal = goalOf(contest);
  const game = { id: seat === 1 ? `${replay.id}-right` : replay.id, key: reviewKeyOf(replay, seat), contest };
  // Nothing says which seat of a duel was the player's.
  return { moments, goal, study: yield* Study.of(goal, moments), game, isOwn: isOwn && contest.mode !== 'duel' };
}

/** The grades of one game. They are made on all workers at once, can stop and go on, and are kept once whole. */
export class Analysis {
  readonly study: Study;
  /** From the first piece up to the first that is not graded yet. */
  readonly verdicts = signal<readonly Verdict[]>([]);
  readonly running = signal(false);
  readonly worst = computed(() => worstOf(this.study.turns, this.verdicts.value));
  private readonly graded: Verdict[] = [];
  private work?: AbortController;

  constructor(
    private readonly services: Services,
    readonly subject: Subject,
  ) {
    this.study = subject.study;
  }

  get isWhole(): boolean {
    return this.verdicts.value.length === this.subject.moments.length;
  }

  get summary(): ReviewSummary {
    return summaryOf(this.subject.moments, this.verdicts.peek());
  }

  drillAt(index: number): Drill {
    const { game, moments } = this.subject;
    const { scene, lock } = moments[index] as Moment;
    const [{ goal, incoming, hands, stacksForQuads }] = this.study.question(index);
    return {
      ...{ id: `${game?.id ?? 'fumen'}#${index + 1}`, scene, goal, incoming, hands, stacksForQuads },
      mode: game?.contest.mode,
      played: cellsOf(RULESETS[scene.rules], lock.piece).map(([x, y]) => [x, y]),
      reason: this.verdicts.peek()[index]?.reasons[0]?.type,
    };
  }

  /** Resolves once it is whole, or has stopped. */
  async start(): Promise<void> {
    if (this.running.peek() || this.isWhole) return;
    this.running.value = true;
    this.work = new AbortController();
    const { signal: untilStopped } = this.work;
    try {
      await this.grade(untilStopped);
    } catch {
      if (!untilStopped.aborted) this.services.notices.coachFailed();
    }
    if (!untilStopped.aborted) this.stop();
  }

  stop(): void {
    this.work?.abort();
    this.running.value = false;
  }

  private async grade(untilStopped: AbortSignal): Promise<void> {
    const { coach, bridge, coachVersion, clock } = this.services;
    const { study, graded, subject } = this;
    const name = subject.game && { key: subject.game.key, coach: coachVersion };
    const kept = name && (await bridge.readReview(name));
    untilStopped.throwIfAborted();
    if (kept) return this.finish(JSON.parse(kept) as Verdict[]);

    const missing = [...study.turns.keys()].filter((index) => !graded[index]);
    let whole = this.verdicts.peek().length;
    let shownAt = -Infinity;
    await coach.forEach(missing, async (index) => {
      graded[index] = await coach.ask('review', study.question(index), { priority: 'bulk', signal: untilStopped });
      while (graded[whole]) whole++;
      const news = whole - this.verdicts.peek().length;
      const isDue = news >= SHOWN_EVERY.pieces || (news > 0 && clock.now() - shownAt >= SHOWN_EVERY.ms);
      if (!isDue || whole === study.turns.length) return;
      shownAt = clock.now();
      this.verdicts.value = graded.slice(0, whole);
    });
    this.finish(graded);
    if (name)
      await bridge.saveReview({
        ...name,
        summary: this.summary,
        verdicts: JSON.stringify(graded),
      });
  }

  /** Only a whole review knows which mistakes were the worst. */
  private finish(verdicts: readonly Verdict[]): void {
    batch(() => {
      this.verdicts.value = verdicts;
      const mistakes = this.worst.value.filter((index) => isAtLeast((verdicts[index] as Verdict).grade, 'mistake'));
      const found = mistakes.map((index) => this.drillAt(index));
      if (this.subject.isOwn && found.length > 0)
        this.services.stores.changeDrills((drills) => withDrills(drills, found));
    });
  }
}
