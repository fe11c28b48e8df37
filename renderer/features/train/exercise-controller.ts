import { batch, type Signal, signal } from '@preact/signals';
import type { Keystroke } from '../../../shared/engine/keys';
import type { Placement } from '../../../shared/engine/piece';
import type { Situation } from '../../../shared/engine/situation';
import type { Turn } from '../../../shared/engine/turn';
import { viewAt } from '../../../shared/modes';
import { practiceFrom } from '../../../shared/modes/practice';
import { treeOfTurns } from '../../../shared/modes/stored-tree';
import { watchTurns } from '../../../shared/replay/turns';
import type { Cancel } from '../../../shared/session/clock';
import type { Session } from '../../../shared/session/session';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { openBoard } from '../../services/board';
import type { Invitation } from '../../services/invitation';
import type { Exit, HelpTopic } from '../../services/routes';
import type { Services } from '../../services/services';
import { markDone, nextTask } from '../../services/today';
import { type Course, type Exercise, type Guide, placementsIn, type Ruling, type Words } from './courses/course';
import { demonstrate } from './demonstration';
import { lowerToTurn, spendHoldIfLast } from './easing';
import { HINT_STAGES, Hints } from './hints';
import { onwardFrom } from './onward';
import { Scorecard } from './scorecard';

export type Attempt =
  | { readonly state: 'trying' | 'judging' | 'showing' | 'shown' }
  /** Only the set that finishes today's plan has the date. */
  | { readonly state: 'tallied'; readonly endsDayAt?: Date }
  | { readonly state: 'solved' | 'failed'; readonly ruling: Ruling };

/** Runs a course, one exercise at a time. It is never saved: only how each exercise went is. */
export class ExerciseController extends GameController {
  readonly runner: Runner;
  readonly hints: Hints;
  readonly exercise: Signal<Exercise>;
  readonly index = signal(0);
  readonly attempt = signal<Attempt>({ state: 'trying' });
  readonly played = signal<readonly Placement[]>([]);
  readonly showsOldMove = signal(false);
  readonly guide = signal<Guide | null>(null);
  /** Why the last piece was taken back. */
  readonly slip = signal<Words | undefined>(undefined);
  /** The keys of the piece that the solution is playing. */
  readonly shownKeys = signal<readonly Keystroke[]>([]);
  readonly scorecard = new Scorecard();
  /** The attempt's own game. A restart begins it before the runner shows it. */
  private current!: Session;
  private untilLeft!: AbortSignal;
  private turns: Turn[] = [];
  private stopShowing?: Cancel;

  constructor(
    services: Services,
    exit: Exit,
    readonly course: Course,
    first: Exercise,
  ) {
    super(services, exit);
    this.exercise = signal(first);
    this.hints = new Hints(services, (untilStale) =>
      this.exercise.peek().solve(this.played.peek(), this.situation, untilStale),
    );
    this.scorecard.begin(first, 0);
    const open = (): Session => services.games.beginUnsaved(practiceFrom(this.exercise.peek().start, false));
    this.runner = new Runner(services, open(), true, {
      reopen: open,
      watch: (session, untilLeft) => this.watch(session, untilLeft),
      useTool: (action) => action === 'hint' && void this.hint(),
    });
  }

  /** A set goes on to its next exercise, and after the last to its tally. */
  get hasNext(): boolean {
    return this.course.length > 1 || this.course.part !== undefined;
  }

  get onward(): Invitation[] {
    return onwardFrom(this.services, this.course, this.exit);
  }

  get situation(): Situation {
    return viewAt(this.current.game, 0);
  }

  override helpTopic(): HelpTopic {
    return 'exercise';
  }

  override close(): void {
    super.close();
    this.stopShowing?.();
  }

  readonly retry = (): void => this.runner.restart();

  /** Goes on from just before the piece that lost the attempt. */
  readonly resume = (): void => {
    this.attempt.value = { state: 'trying' };
    this.runner.resume();
    lowerToTurn(this.current);
    if (this.hints.stage.peek() > HINT_STAGES.none) void this.hints.find(this.current);
  };

  async hint(): Promise<void> {
    const { hints } = this;
    if (this.attempt.peek().state !== 'trying') return;
    if (hints.stage.peek() === HINT_STAGES.keys && hints.isFollowable) return this.showSolution();
    const hasSpentKeys =
      this.exercise.peek().help?.countsKeys && !hints.cells.peek() && this.current.recorder.stats.keys > 0;
    if (hints.isFollowable) hints.stage.value++;
    const stage = hints.stage.peek();
    this.scorecard.noteHint(stage >= HINT_STAGES.place);
    if (!hasSpentKeys && (hints.keys.peek() || (await hints.find(this.current)))) return;
    // No way leads on from here, so the hint starts from the beginning.
    this.retry();
    hints.reset(stage);
    await hints.find(this.current);
  }

  async showSolution(): Promise<void> {
    this.scorecard.record({ isSolved: false });
    this.retry();
    const { session, untilLeft } = this;
    this.attempt.value = { state: 'showing' };
    this.hints.clear();
    const line = await this.asking(this.exercise.peek().solve([], this.situation, untilLeft));
    if (untilLeft.aborted) return;
    this.stopShowing = demonstrate(this.services.clock, session, line ?? [], {
      onKeys: (keys) => {
        this.shownKeys.value = keys;
      },
      onEnd: this.endShowing,
    });
  }

  private readonly endShowing = (): void => {
    this.stopShowing?.();
    this.attempt.value = { state: 'shown' };
    this.runner.pause();
  };

  /** Moves on whether or not this one was solved. */
  async goOn(): Promise<void> {
    const isLast = this.index.peek() + 1 === this.course.length && this.attempt.peek().state !== 'tallied';
    if (isLast) return this.hasNext && this.scorecard.results.peek().some(Boolean) ? this.tally() : this.leave();
    const { untilLeft } = this;
    const index = (this.index.peek() + 1) % this.course.length;
    this.attempt.value = { state: 'judging' };
    const next = await this.asking(Promise.resolve(this.course.exercise(index)));
    if (untilLeft.aborted) return;
    if (next) this.begin(next, index);
    else this.leave();
  }

  remove(): void {
    this.exercise.peek().help?.remove?.();
    void this.goOn();
  }

  toggleOldMove(): void {
    this.showsOldMove.value = !this.showsOldMove.peek();
  }

  /** Opens the attempt on the analysis board, after its last piece. */
  analyse(): void {
    const { turns, situation } = this;
    openBoard(this.services, situation, {
      tree: treeOfTurns(turns, turns.length, situation),
      title: this.course.title(),
      exit: 'exercise',
      coach: true,
    });
  }

  private tally(): void {
    const { part, step } = this.course;
    const wasDayDone = !nextTask(this.services);
    if (part) markDone(this.services, part, step);
    const endsDay = !wasDayDone && !nextTask(this.services);
    if (endsDay) this.services.speaker.play('record');
    this.hints.clear();
    this.attempt.value = { state: 'tallied', endsDayAt: endsDay ? this.services.clock.date() : undefined };
    this.runner.pause();
  }

  /** Without an `index` it is a sequel, which counts as part of the exercise before it. */
  private begin(exercise: Exercise, index?: number): void {
    batch(() => {
      this.exercise.value = exercise;
      this.index.value = index ?? this.index.peek();
      this.showsOldMove.value = false;
      if (index !== undefined) this.scorecard.begin(exercise, index);
      this.retry();
    });
  }

  /** Undefined if the answer is no longer wanted, or the coach has failed, in which case the attempt starts again. */
  private async asking<T>(answer: Promise<T>): Promise<T | undefined> {
    const { untilLeft } = this;
    try {
      return await answer;
    } catch {
      if (untilLeft.aborted) return undefined;
      this.services.notices.coachFailed();
      this.retry();
      return undefined;
    }
  }

  private watch(session: Session, untilLeft: AbortSignal): void {
    const exercise = this.exercise.peek();
    const turns: Turn[] = [];
    let spawns = 0;
    let prepared = 0;
    this.current = session;
    this.turns = turns;
    this.untilLeft = untilLeft;

    this.stopShowing?.();
    this.attempt.value = { state: 'trying' };
    this.guide.value = null;
    this.slip.value = undefined;
    this.shownKeys.value = [];
    this.played.value = [];
    this.hints.reset(exercise.help?.isGuided ? HINT_STAGES.keys : HINT_STAGES.none);
    untilLeft.addEventListener('abort', () => this.hints.clear());
    session.feed.onEvent(watchTurns((turn) => turns.push(turn)));
    session.feed.onEvent(({ type }) => {
      if (type === 'spawned') spawns++;
    });
    session.feed.onChange(() => {
      if (prepared < spawns) {
        const isFirst = prepared === 0;
        prepared = spawns;
        lowerToTurn(session);
        if (isFirst && exercise.help?.isGuided) void this.hints.find(session);
        if (isFirst) void this.outline();
      }
      if (exercise.isClosed) spendHoldIfLast(session);
      if (turns.length === this.played.peek().length) return;
      this.played.value = placementsIn(turns);
      if (this.attempt.peek().state === 'trying') void this.judge(exercise, [...turns]);
      else void this.outline();
    });
  }

  private async judge(exercise: Exercise, turns: readonly Turn[]): Promise<void> {
    const { untilLeft } = this;
    if (turns.length >= exercise.limit) {
      this.attempt.value = { state: 'judging' };
      this.runner.pause();
    }
    const ruling = await this.asking(exercise.judge(turns, untilLeft));
    const isTakenBack = this.turns[turns.length - 1] !== turns.at(-1);
    if (untilLeft.aborted || isTakenBack || !['trying', 'judging'].includes(this.attempt.peek().state)) return;
    if (ruling && !ruling.takesBack) return this.conclude(ruling);
    this.slip.value = ruling?.why?.[0];
    if (ruling) {
      this.takeBack(turns.length - 1);
      this.scorecard.record(ruling);
      this.services.speaker.play('missed');
    }
    await Promise.all([this.outline(), this.hints.stage.peek() > HINT_STAGES.none && this.hints.find(this.current)]);
  }

  private takeBack(kept: number): void {
    const { length } = this.turns.splice(kept);
    this.played.value = placementsIn(this.turns);
    for (let piece = 0; piece < length; piece++) this.current.input({ type: 'undo' });
  }

  private async outline(): Promise<void> {
    const played = this.played.peek();
    const guide = await this.asking(Promise.resolve(this.exercise.peek().help?.guide?.(played, this.situation)));
    if (played === this.played.peek()) this.guide.value = guide ?? null;
  }

  private conclude(ruling: Ruling): void {
    if (ruling.sequel) {
      this.services.speaker.play('solved');
      this.begin(ruling.sequel);
      return;
    }
    this.scorecard.record(ruling);
    if (ruling.isSolved && this.course.flows) {
      void this.goOn();
      return;
    }
    this.services.speaker.play(!ruling.isSolved ? 'missed' : ruling.praise ? 'record' : 'solved');
    this.hints.clear();
    this.guide.value = null;
    this.attempt.value = { state: ruling.isSolved ? 'solved' : 'failed', ruling };
    this.runner.pause();
    if (ruling.turningPoint) this.takeBack(ruling.turningPoint.kept);
  }
}
