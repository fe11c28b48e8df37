import { batch, computed, signal } from '@preact/signals';
import { reviewKeyOf } from '../../shared/bridge';
import type { GameRecord } from '../../shared/coach/game-record';
import { questionAt, recordOf } from '../../shared/coach/game-record';
import { worstOf } from '../../shared/coach/highlights';
import { type ReviewSummary, summaryOf } from '../../shared/coach/summary';
import type { Verdict } from '../../shared/coach/verdict';
import { isDuel } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import type { Contest } from '../../shared/modes/setup';
import { withDrills } from '../../shared/records/drills';
import type { Timeline } from '../../shared/replay/timeline';
import { roundsIn } from '../../shared/replay/turns';
import type { Origin } from '../../shared/train/mistakes';
import { drillsIn } from '../../shared/train/mistakes';
import type { Work } from '../../shared/work';
import type { Services } from './services';

/** Each showing of new grades redraws the screen, which takes time from the workers. */
const SHOWN_EVERY = { ms: 250, pieces: 8 };

/** What can be reviewed. */
export interface Subject {
  readonly record: GameRecord;
  /** Absent for a fumen, which has no clock and is not kept. */
  readonly game?: { readonly id: string; readonly key: string; readonly contest: Contest };
  /** Only the player's own mistakes become drills. */
  readonly isOwn: boolean;
}

export function* subjectOf(timeline: Timeline, isOwn: boolean, seat: Seat = 0): Work<Subject> {
  const { replay } = timeline;
  const { contest } = replay.setup;
  const game = { id: seat === 1 ? `${replay.id}-right` : replay.id, key: reviewKeyOf(replay, seat), contest };
  // Nothing says which seat of a duel was the player's.
  return { record: yield* recordOf(yield* roundsIn(timeline, seat)), game, isOwn: isOwn && !isDuel(contest) };
}

/** The grades of one game. They are made on all workers at once, can stop and go on, and are kept once whole. */
export class Grading {
  readonly record: GameRecord;
  /** From the first piece up to the first that is not graded yet. */
  readonly verdicts = signal<readonly Verdict[]>([]);
  readonly running = signal(false);
  readonly worst = computed(() => worstOf(this.record.turns, this.verdicts.value));
  private readonly graded: Verdict[] = [];
  private work?: AbortController;

  constructor(
    private readonly services: Services,
    readonly subject: Subject,
  ) {
    this.record = subject.record;
  }

  get isWhole(): boolean {
    return this.verdicts.value.length === this.record.turns.length;
  }

  get summary(): ReviewSummary {
    return { ...summaryOf(this.record.turns, this.verdicts.peek()), coach: this.services.coachVersion };
  }

  get origin(): Origin {
    const { game } = this.subject;
    return { id: game?.id ?? 'fumen', mode: game?.contest.mode };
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
    const { workers, bridge, coachVersion, clock } = this.services;
    const { record, graded, subject } = this;
    const name = subject.game && { key: subject.game.key, coach: coachVersion };
    const kept = name && (await bridge.readReview(name));
    untilStopped.throwIfAborted();
    if (kept) return this.finish(JSON.parse(kept) as Verdict[]);

    const missing = [...record.turns.keys()].filter((index) => !graded[index]);
    let whole = this.verdicts.peek().length;
    let shownAt = -Infinity;
    await workers.forEach(missing, async (index) => {
      graded[index] = await workers.ask('review', questionAt(record, index), {
        priority: 'bulk',
        signal: untilStopped,
      });
      while (graded[whole]) whole++;
      const news = whole - this.verdicts.peek().length;
      const isDue = news >= SHOWN_EVERY.pieces || (news > 0 && clock.now() - shownAt >= SHOWN_EVERY.ms);
      if (!isDue || whole === record.turns.length) return;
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
      const found = drillsIn(this.record, verdicts, this.origin);
      if (this.subject.isOwn && found.length > 0)
        this.services.stores.changeDrills((drills) => withDrills(drills, found));
    });
  }
}
