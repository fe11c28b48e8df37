import { batch, signal } from '@preact/signals';
import { questionAt } from '../../shared/coach/context';
import { type GameRecord, spanOf } from '../../shared/coach/game-record';
import { boutOf, type Defeat, defeatIn } from '../../shared/coach/report/defeat';
import type { Graded } from '../../shared/coach/report/faults';
import { chancesIn, summaryOf } from '../../shared/coach/report/summary';
import type { ReviewSummary } from '../../shared/coach/report/summary-format';
import { SKILLS_AT } from '../../shared/coach/skills';
import type { Verdict } from '../../shared/coach/verdict';
import type { Skills } from '../../shared/engine/situation';
import { hasGivenDrills, YARDSTICK } from '../../shared/records/drills';
import { drillsIn } from '../../shared/train/mistakes';
import { scheduleRematch } from './lost-rounds';
import type { Services } from './services';
import { advisedSkills, coachNamed, shownSkills } from './skills';
import type { Subject } from './subject';

/** The pieces of one job. Most need no search. */
const BATCH = 10;
/** Each showing of new grades redraws the screen, which takes time from the workers. */
const SHOWN_EVERY_MS = 100;
/** So that closing the window does not lose a long review. */
const SAVED_EVERY_PIECES = 2000;

/** What was found of a piece: a verdict, or false if it cannot be a fault. Null until it has been looked at. */
type Found = Verdict | false | null;

/**
 * The faults of one game. They are looked for on all workers at once, and kept as far as that got.
 * Any other piece is graded when it is asked for.
 */
export class Grading {
  readonly record: GameRecord;
  /** By piece, with gaps. */
  readonly verdicts = signal<readonly Graded[]>([]);
  /** How many pieces have been looked at. */
  readonly done = signal(0);
  readonly running = signal(false);
  /** What the advice takes the player to know. */
  skills = SKILLS_AT.advanced;
  /** Grading goes on from this piece, and comes to the earlier ones last. */
  next = 0;
  private found: Found[] = [];
  /** The verdicts on pieces that were asked for. */
  private asked: Graded[] = [];
  private level?: Promise<Skills>;
  private work?: AbortController;
  /** The pieces that the disk does not have. */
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

  /** By round, for those that were lost. There are none until it is whole. */
  get defeats(): (Defeat | undefined)[] {
    const { record, verdicts, subject } = this;
    const { match } = subject;
    if (!match || !this.isWhole) return [];
    return match.hasWon.map((hasWon, round) =>
      hasWon === false
        ? defeatIn(record, round, boutOf(match.rival, round), verdicts.value.slice(...spanOf(record, round)))
        : undefined,
    );
  }

  /** Only once it is whole. */
  get summary(): ReviewSummary {
    return {
      ...summaryOf(this.record, this.verdicts.peek(), this.defeats),
      coach: coachNamed(this.services, this.skills),
    };
  }

  /** Resolves once it is whole, or has stopped. */
  async start(): Promise<void> {
    if (this.running.peek() || this.isWhole) return;
    this.running.value = true;
    this.work = new AbortController();
    const { signal: untilStopped } = this.work;
    try {
      await this.findFaults(untilStopped);
    } catch {
      if (!untilStopped.aborted) this.services.notices.coachFailed();
    }
    if (!untilStopped.aborted) this.stop();
  }

  async grade(index: number, untilStale: AbortSignal): Promise<void> {
    const { asked, record, services } = this;
    if (this.verdicts.peek()[index] || !record.turns[index]) return;
    try {
      const question = questionAt(record, index, await this.advised());
      asked[index] = await services.workers.ask('review', question, { signal: untilStale });
      this.show();
    } catch {
      if (!untilStale.aborted) services.notices.coachFailed();
    }
  }

  /** A game gives its exercises once, and only a whole review knows which are the worst. */
  scheduleMistakes(): void {
    const { stores } = this.services;
    const { record, subject } = this;
    const { origin } = subject;
    if (!this.isWhole || !this.isDrilled || !subject.isOwn()) return;
    if (!hasGivenDrills(stores.drills.peek(), origin.id)) {
      const verdicts = this.verdicts.peek();
      // They are scheduled once the list shows that their game is there.
      void stores.history.ownGames();
      stores.addDrills({
        open: drillsIn(record, verdicts, origin),
        games: { [origin.id]: { yardstick: YARDSTICK, chances: chancesIn(record, verdicts) } },
      });
    }
    scheduleRematch(this.services, subject).catch(() => this.services.notices.coachFailed());
  }

  /** Resolves once some pieces have been looked at, or after `patienceMs`. */
  lookAt([from, to]: readonly [number, number], patienceMs: number): Promise<void> {
    const isKnown = (): boolean => this.record.turns.slice(from, to).every((_, offset) => this.isFound(from + offset));
    if (isKnown()) return Promise.resolve();
    this.next = from;
    void this.start();
    return new Promise((resolve) => {
      const end = (): void => {
        for (const stop of stops) stop();
        resolve();
      };
      const stops = [this.services.clock.after(patienceMs, end), this.done.subscribe(() => isKnown() && end())];
    });
  }

  stop(): void {
    this.work?.abort();
    this.running.value = false;
    if (this.unsaved > 0) void this.save();
  }

  private advised(): Promise<Skills> {
    const { services, subject } = this;
    this.level ??= Promise.resolve(subject.isOwn() ? shownSkills(services, subject) : SKILLS_AT.advanced).then(
      (shown) => {
        this.skills = advisedSkills(services, shown);
        return this.skills;
      },
    );
    return this.level;
  }

  private isFound(index: number): boolean {
    return (this.found[index] ?? null) !== null;
  }

  private show(): void {
    const { found, asked, record } = this;
    batch(() => {
      this.verdicts.value = record.turns.map((_, index) => found[index] || asked[index]);
      this.done.value = record.turns.filter((_, index) => this.isFound(index)).length;
    });
  }

  private async save(summary?: ReviewSummary): Promise<void> {
    const { services, skills, found } = this;
    const { key } = this.subject;
    this.unsaved = 0;
    if (key)
      await services.bridge.saveReview({
        key,
        coach: coachNamed(services, skills),
        summary,
        text: JSON.stringify(found),
      });
  }

  private *batches(): Generator<number[]> {
    const { length } = this.record.turns;
    const waiting = new Set([...this.record.turns.keys()].filter((index) => !this.isFound(index)));
    while (waiting.size > 0) {
      const indices: number[] = [];
      while (indices.length < BATCH && waiting.size > 0) {
        const index = this.next++ % length;
        if (waiting.delete(index)) indices.push(index);
      }
      yield indices;
    }
  }

  private async findFaults(untilStopped: AbortSignal): Promise<void> {
    const { workers, bridge, clock } = this.services;
    const { record, found, subject } = this;
    const skills = await this.advised();
    const text =
      subject.key && (await bridge.readReview({ key: subject.key, coach: coachNamed(this.services, skills) }));
    untilStopped.throwIfAborted();
    for (const [index, each] of (text ? (JSON.parse(text) as Found[]) : []).entries()) found[index] ??= each;
    this.show();
    const wasWhole = this.isWhole;
    let shownAt = -Infinity;
    await workers.forEach(this.batches(), async (indices) => {
      const questions = indices.map((index) => questionAt(record, index, skills));
      const verdicts = await workers.ask('suspects', [questions], { priority: 'bulk', signal: untilStopped });
      for (const [place, index] of indices.entries()) found[index] = verdicts[place] ?? false;
      this.unsaved += indices.length;
      if (this.unsaved >= SAVED_EVERY_PIECES) void this.save();
      if (clock.now() - shownAt < SHOWN_EVERY_MS) return;
      shownAt = clock.now();
      this.show();
    });
    batch(() => {
      this.show();
      this.scheduleMistakes();
    });
    if (!wasWhole) await this.save(this.summary);
  }
}
