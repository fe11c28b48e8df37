import { batch, computed, signal } from '@preact/signals';
import type { GameRecord } from '../../shared/coach/game-record';
import { questionAt } from '../../shared/coach/game-record';
import { chancesIn, summaryOf } from '../../shared/coach/report/summary';
import type { ReviewSummary } from '../../shared/coach/report/summary-format';
import { SKILLS_AT } from '../../shared/coach/skills';
import type { Verdict } from '../../shared/coach/verdict';
import { hasGivenDrills, YARDSTICK } from '../../shared/records/drills';
import { drillsIn } from '../../shared/train/mistakes';
import type { Services } from './services';
import { advisedSkills, coachNamed, shownSkills } from './skills';
import type { Subject } from './subject';

/** Each showing of new grades redraws the screen, which takes time from the workers. */
const SHOWN_EVERY = { ms: 250, pieces: 8 };

/** So that closing the window does not lose a long review. */
const SAVED_EVERY_PIECES = 500;

/** The grades of one game. They are made on all workers at once, can stop and go on, and are kept as far as they got. */
export class Grading {
  readonly record: GameRecord;
  /** By piece, with gaps until it is whole. */
  readonly verdicts = signal<readonly (Verdict | undefined)[]>([]);
  readonly done = computed(() => this.verdicts.value.filter(Boolean).length);
  readonly running = signal(false);
  /** What the player's games show that they know, and what the advice takes them to know. */
  readonly shown = signal(SKILLS_AT.advanced);
  skills = SKILLS_AT.advanced;
  /** Grading goes on from this piece, and comes to the earlier ones last. */
  next = 0;
  private graded: Verdict[] = [];
  private work?: AbortController;
  /** The grades that the disk does not have. */
  private unsaved = 0;

  constructor(
    private readonly services: Services,
    readonly subject: Subject,
    /** Whether its mistakes are to become drills. */
    private readonly isDrilled = true,
  ) {
    this.record = subject.record;
  }

  get isWhole(): boolean {
    return this.done.value === this.record.turns.length;
  }

  /** Only once it is whole. */
  get summary(): ReviewSummary {
    const [{ record }, verdicts] = [this, this.verdicts.peek() as Verdict[]];
    return { ...summaryOf(record, verdicts), coach: coachNamed(this.services, this.skills) };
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

  /** For when the player's level has changed. */
  startAgain(): Promise<void> {
    this.stop();
    this.graded = [];
    this.verdicts.value = [];
    return this.start();
  }

  /** A game gives its exercises once, and only a whole review knows which are the worst. */
  scheduleMistakes(): void {
    const { stores } = this.services;
    const { record, subject } = this;
    const { origin } = subject;
    if (!this.isWhole || !this.isDrilled || !subject.isOwn() || hasGivenDrills(stores.drills.peek(), origin.id)) return;
    const verdicts = this.verdicts.peek() as Verdict[];
    // They are scheduled once the list shows that their game is there.
    void stores.history.ownGames();
    stores.addDrills({
      open: drillsIn(record, verdicts, origin),
      games: { [origin.id]: { yardstick: YARDSTICK, chances: chancesIn(record, verdicts) } },
    });
  }

  stop(): void {
    this.work?.abort();
    this.running.value = false;
    if (this.unsaved > 0 && this.graded.filter(Boolean).length < this.record.turns.length) void this.save();
  }

  private async save(summary?: ReviewSummary): Promise<void> {
    const { services, skills, graded } = this;
    const { key } = this.subject;
    this.unsaved = 0;
    if (key)
      await services.bridge.saveReview({
        key,
        coach: coachNamed(services, skills),
        summary,
        text: JSON.stringify(graded),
      });
  }

  private *ungraded(): Generator<number> {
    const { length } = this.record.turns;
    const waiting = new Set([...this.record.turns.keys()].filter((index) => !this.graded[index]));
    while (waiting.size > 0) {
      const index = this.next++ % length;
      if (waiting.delete(index)) yield index;
    }
  }

  private async grade(untilStopped: AbortSignal): Promise<void> {
    const { workers, bridge, clock } = this.services;
    const { record, graded, subject } = this;
    const shown = subject.isOwn() ? await shownSkills(this.services, subject) : SKILLS_AT.advanced;
    const skills = advisedSkills(this.services, shown);
    const text =
      subject.key && (await bridge.readReview({ key: subject.key, coach: coachNamed(this.services, skills) }));
    untilStopped.throwIfAborted();
    [this.shown.value, this.skills] = [shown, skills];
    // With gaps, if the review was left early.
    const known = text ? (JSON.parse(text) as (Verdict | null)[]) : [];
    for (const [index, verdict] of known.entries()) if (verdict) graded[index] ??= verdict;
    if (known.filter(Boolean).length === record.turns.length) return this.finish(graded);
    if (known.length > 0) this.verdicts.value = [...graded];

    let [news, left, shownAt] = [0, record.turns.length - graded.filter(Boolean).length, -Infinity];
    await workers.forEach(this.ungraded(), async (index) => {
      graded[index] = await workers.ask('review', questionAt(record, index, skills), {
        priority: 'bulk',
        signal: untilStopped,
      });
      if (++this.unsaved >= SAVED_EVERY_PIECES && left > 1) void this.save();
      const isDue = ++news >= SHOWN_EVERY.pieces || clock.now() - shownAt >= SHOWN_EVERY.ms;
      if (--left === 0 || !isDue) return;
      [news, shownAt] = [0, clock.now()];
      this.verdicts.value = [...graded];
    });
    this.finish(graded);
    await this.save(this.summary);
  }

  private finish(verdicts: readonly Verdict[]): void {
    batch(() => {
      this.verdicts.value = verdicts;
      this.scheduleMistakes();
    });
  }
}
