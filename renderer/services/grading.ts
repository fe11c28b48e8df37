import { batch, computed, signal } from '@preact/signals';
import type { GameRecord } from '../../shared/coach/game-record';
import { questionAt } from '../../shared/coach/game-record';
import { SKILLS_AT, usesIn } from '../../shared/coach/skills';
import { chancesIn, summaryOf } from '../../shared/coach/summary';
import type { ReviewSummary } from '../../shared/coach/summary-format';
import type { Verdict } from '../../shared/coach/verdict';
import type { Skills } from '../../shared/engine/situation';
import { SKILLS } from '../../shared/engine/situation';
import { withDrills } from '../../shared/records/drills';
import type { Origin } from '../../shared/train/mistakes';
import { drillsIn } from '../../shared/train/mistakes';
import type { Services } from './services';
import { advisedSkills, shownSkills } from './summaries';

/** Each showing of new grades redraws the screen, which takes time from the workers. */
const SHOWN_EVERY = { ms: 250, pieces: 8 };

/** So that closing the window does not lose a long review. */
const SAVED_EVERY_PIECES = 500;

/** One player's side of a game, to be reviewed. */
export interface Subject {
  readonly record: GameRecord;
  title(): string;
  /** Names its review on disk. Without one, the review is not kept. */
  readonly key?: string;
  readonly origin: Origin;
  /** Only the player's own mistakes become drills. */
  isOwn(): boolean;
  /** False for an imported round that did not come to its file's totals. */
  isReproduced?(round: number): boolean;
  readonly match?: SubjectMatch;
}

export interface SubjectMatch {
  readonly rival: GameRecord;
  /** The reviewed player's, and the rival's. */
  names(): readonly [string, string];
  /** By round. Undefined for one that was not played out. */
  readonly hasWon: readonly (boolean | undefined)[];
}

/** The grades on disk. Their lines and reasons suit one set of skills. */
interface Kept {
  readonly skills: Skills;
  /** With gaps, if the review was left early. */
  readonly verdicts: (Verdict | null)[];
}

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
  ) {
    this.record = subject.record;
  }

  get isWhole(): boolean {
    return this.done.value === this.record.turns.length;
  }

  /** Only once it is whole. */
  get summary(): ReviewSummary {
    const [{ record }, verdicts] = [this, this.verdicts.peek() as Verdict[]];
    const own = this.subject.isOwn() && { uses: usesIn(record.steps), chances: chancesIn(record, verdicts) };
    return { ...summaryOf(record, verdicts), ...own, coach: this.services.coachVersion };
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

  /** Only a whole review knows which mistakes were the worst. */
  scheduleMistakes(): void {
    const { record, subject } = this;
    const found =
      this.isWhole && subject.isOwn() ? drillsIn(record, this.verdicts.peek() as Verdict[], subject.origin) : [];
    if (found.length > 0) this.services.stores.changeDrills((drills) => withDrills(drills, found));
  }

  stop(): void {
    this.work?.abort();
    this.running.value = false;
    if (this.unsaved > 0 && this.graded.filter(Boolean).length < this.record.turns.length) void this.save();
  }

  private async save(summary?: ReviewSummary): Promise<void> {
    const { bridge, coachVersion: coach } = this.services;
    const { key } = this.subject;
    this.unsaved = 0;
    if (key)
      await bridge.saveReview({
        key,
        coach,
        summary,
        verdicts: JSON.stringify({ skills: this.skills, verdicts: this.graded } satisfies Kept),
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
    const { workers, bridge, coachVersion, clock } = this.services;
    const { record, graded, subject } = this;
    const { key = '' } = subject;
    const name = { key, coach: coachVersion };
    const [text, shown] = await Promise.all([
      key && bridge.readReview(name),
      subject.isOwn() ? shownSkills(this.services, { [key]: { uses: usesIn(record.steps) } }) : SKILLS_AT.advanced,
    ]);
    untilStopped.throwIfAborted();
    const skills = advisedSkills(this.services, shown);
    [this.shown.value, this.skills] = [shown, skills];
    const kept = text ? (JSON.parse(text) as Kept) : undefined;
    const known = kept && SKILLS.every((skill) => kept.skills[skill] === skills[skill]) ? kept.verdicts : [];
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
