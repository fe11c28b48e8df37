import { computed, signal } from '@preact/signals';
import { IMPORTED_PREFIX, type ReplayList, type ReplaySummary, reviewKeyOf } from '../../../shared/bridge';
import type { ReviewSummary } from '../../../shared/coach/summary';
import { commonestTopics, type Topic, topicOf } from '../../../shared/coach/topics';
import { keepsRecords } from '../../../shared/modes';
import { MODE_IDS, type ModeId } from '../../../shared/modes/setup';
import { scheduleOf } from '../../../shared/records/training';
import { Timeline } from '../../../shared/replay/timeline';
import type { Work } from '../../../shared/work';
import { Grading, type Subject, subjectOf } from '../../services/grading';
import { type Invitation, invitationTo } from '../../services/invitation';
import type { Controller } from '../../services/router';
import type { CourseChoice } from '../../services/routes';
import type { Services } from '../../services/services';
import { inSlices } from '../../services/slices';
import { loadSummaries, type Summaries } from '../../services/summaries';

/** Of each mode, the latest games are charted. */
const GAMES_A_MODE = 50;
/** The games whose mistakes are counted, and become drills. */
const RECENT_GAMES = 10;
/** A shorter game says nothing about how someone plays. */
const FEWEST_PIECES = 10;

/** What trains a kind of mistake when the player has none of their own to go through. */
const COURSES: Record<Topic, CourseChoice> = {
  holes: { type: 'puzzles', theme: 'downstack' },
  spins: { type: 'puzzles', theme: 't-spin' },
  clears: { type: 'lesson', id: 'quad' },
  surface: { type: 'puzzles', theme: 'combo' },
  perfectClears: { type: 'puzzles', theme: 'perfect-clear' },
  finesse: { type: 'finesse' },
};

function* subjectIn(text: string, isOwn: boolean): Work<Subject> {
  return yield* subjectOf(yield* Timeline.opening(text), isOwn);
}

/** How the player's games have gone. Those that lack a review by this coach get one, but only while this is on screen. */
export class ProgressController implements Controller {
  /** The player's own ranked games, newest first. Null until main has answered. */
  readonly games = signal<readonly ReplaySummary[] | null>(null);
  readonly summaries = signal<Summaries>({});
  readonly work = signal<{ done: number; total: number } | null>(null);
  private readonly pickedMode = signal<ModeId | null>(null);
  private untilHidden = new AbortController();

  private readonly telling = computed(() => (this.games.value ?? []).filter(({ pieces }) => pieces >= FEWEST_PIECES));
  readonly modes = computed(() => MODE_IDS.filter((mode) => this.gamesOf(mode).length > 0));
  readonly mode = computed(
    () =>
      this.pickedMode.value ??
      (this.telling.value.find(({ contest }) => this.gamesOf(contest.mode).length > 1) ?? this.telling.value[0])
        ?.contest.mode,
  );
  readonly topics = computed(() => commonestTopics(this.recent.flatMap((game) => this.summaryOf(game) ?? [])));

  constructor(private readonly services: Services) {}

  get invitation(): Invitation {
    return invitationTo(this.services);
  }

  get recent(): ReplaySummary[] {
    return this.telling.value.slice(0, RECENT_GAMES);
  }

  gamesOf(mode: ModeId | undefined): ReplaySummary[] {
    return this.telling.value.filter(({ contest }) => contest.mode === mode).slice(0, GAMES_A_MODE);
  }

  summaryOf(game: ReplaySummary): ReviewSummary | undefined {
    return this.summaries.value[reviewKeyOf(game)];
  }

  show(): void {
    this.untilHidden = new AbortController();
    void this.gather(this.untilHidden.signal);
  }

  hide(): void {
    this.untilHidden.abort();
    this.work.value = null;
  }

  selectMode(mode: ModeId): void {
    this.pickedMode.value = mode;
  }

  train(topic: Topic): void {
    const { stores, clock, router } = this.services;
    const schedule = scheduleOf(stores.drills.peek(), stores.training.peek(), clock.date());
    const hasOwn = schedule.some(({ drill, due }) => topicOf(drill.reason) === topic && due <= clock.date().getTime());
    router.push({ name: 'exercise', course: hasOwn ? { type: 'mistakes', topic } : COURSES[topic], exit: 'progress' });
  }

  readonly leave = (): void => this.services.router.back();

  private async gather(untilHidden: AbortSignal): Promise<void> {
    const { bridge } = this.services;
    this.summaries.value = await loadSummaries(this.services);
    for (let unread = 1; unread > 0 && !untilHidden.aborted; ) {
      const list = JSON.parse(await bridge.listReplays()) as ReplayList;
      this.games.value = list.replays.filter(
        ({ file, contest }) => !file.startsWith(IMPORTED_PREFIX) && keepsRecords(contest.mode),
      );
      ({ unread } = list);
    }
    const charted = new Set(MODE_IDS.flatMap((mode) => this.gamesOf(mode)));
    const missing = this.telling
      .peek()
      .filter((game) => charted.has(game) && this.summaryOf(game)?.coach !== this.services.coachVersion);
    for (const [done, game] of missing.entries()) {
      if (untilHidden.aborted) return;
      this.work.value = { done, total: missing.length };
      await this.review(game, untilHidden);
    }
    if (!untilHidden.aborted) this.work.value = null;
  }

  /** A file that cannot be played is passed over: the history says what is wrong with it. */
  private async review(game: ReplaySummary, untilHidden: AbortSignal): Promise<void> {
    const file = await this.services.bridge.readReplay(game.file);
    if (!('text' in file)) return;
    const isRecent = this.telling.peek().indexOf(game) < RECENT_GAMES;
    const subject = await inSlices(this.services.clock, subjectIn(file.text, isRecent), untilHidden).catch(() => null);
    if (!subject || untilHidden.aborted) return;
    const grading = new Grading(this.services, subject);
    const stop = (): void => grading.stop();
    untilHidden.addEventListener('abort', stop);
    await grading.start();
    untilHidden.removeEventListener('abort', stop);
    if (grading.isWhole) this.summaries.value = { ...this.summaries.peek(), [reviewKeyOf(game)]: grading.summary };
  }
}
