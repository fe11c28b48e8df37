import { batch, type Signal, signal } from '@preact/signals';
import type { Keystroke } from '../../../shared/engine/keys';
import type { Placement } from '../../../shared/engine/piece';
import { fits, turned } from '../../../shared/engine/piece';
import type { Situation } from '../../../shared/engine/situation';
import type { Turn } from '../../../shared/engine/turn';
import { viewAt } from '../../../shared/modes';
import { soloist } from '../../../shared/modes/mode';
import { practiceFrom } from '../../../shared/modes/practice';
import { treeOfTurns } from '../../../shared/modes/stored-tree';
import { watchTurns } from '../../../shared/replay/turns';
import type { Cancel } from '../../../shared/session/clock';
import type { Session } from '../../../shared/session/session';
import type { PathStep } from '../../../shared/train/path';
import { isDone, nextStep } from '../../../shared/train/path';
import { Adviser } from '../../game/adviser';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { openBoard } from '../../services/board';
import type { Exit, HelpTopic } from '../../services/routes';
import type { Services } from '../../services/services';
import type { Task } from '../../services/today';
import { courseOfStep, markDone, nextTask, startTask } from '../../services/today';
import type { Guide, Words } from './courses/course';
import { type Course, type Exercise, placementsIn, type Ruling } from './courses/course';
import { demonstrate } from './demonstration';
import { Scorecard } from './scorecard';

export type Attempt =
  | { readonly state: 'trying' | 'judging' | 'showing' | 'shown' | 'asking' | 'tallied' }
  | { readonly state: 'solved' | 'failed'; readonly ruling: Ruling };

/** Each press of Hint shows more: which piece and roughly where, then its place, then its keys. The next plays the solution. */
export const HINT_STAGES = { none: 0, idea: 1, place: 2, keys: 3 };
/** A Classic piece cannot turn on the row where it appears. */
const MAX_ROWS_TO_TURN = 2;

/** Runs a course, one exercise at a time. It is never saved: only how each exercise went is. */
export class ExerciseController extends GameController {
  readonly runner: Runner;
  readonly adviser: Adviser;
  readonly exercise: Signal<Exercise>;
  readonly index = signal(0);
  readonly attempt = signal<Attempt>({ state: 'trying' });
  readonly played = signal<readonly Placement[]>([]);
  readonly hintStage = signal(HINT_STAGES.none);
  /** Whether the pieces so far have left every solution that a hint could show. */
  readonly isAstray = signal(false);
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
    this.adviser = new Adviser(services);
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

  /** What is left of today's plan. */
  get nextTask(): Task | undefined {
    return nextTask(this.services);
  }

  /** After a step of the path, the one that follows. */
  get nextStep(): PathStep | undefined {
    return this.course.step && nextStep(this.services.stores.training.value);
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

  async hint(): Promise<void> {
    if (this.attempt.peek().state !== 'trying') return;
    const isFollowable = this.adviser.cells.peek() ? this.adviser.keys.peek() !== null : !this.isAstray.peek();
    if (this.hintStage.peek() === HINT_STAGES.keys && isFollowable) return this.showSolution();
    const hasSpentKeys =
      this.exercise.peek().countsKeys && !this.adviser.cells.peek() && this.current.recorder.stats.keys > 0;
    if (isFollowable) this.hintStage.value++;
    this.scorecard.noteHint(this.hintStage.peek() >= HINT_STAGES.place);
    if (!hasSpentKeys && (this.adviser.keys.peek() || !(await this.advise()))) return;
    // No known solution leads on from here, so the hint starts from the beginning.
    const stage = this.hintStage.peek();
    this.retry();
    this.hintStage.value = stage;
    await this.advise();
  }

  async showSolution(): Promise<void> {
    this.scorecard.record({ isSolved: false });
    this.retry();
    const { session, untilLeft } = this;
    this.attempt.value = { state: 'showing' };
    this.adviser.clear();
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

  startTask(task: Task): void {
    startTask(this.services, task, this.exit);
  }

  startStep(step: PathStep): void {
    this.services.router.replace({ name: 'exercise', course: courseOfStep(step), exit: this.exit });
  }

  answer(chosen: readonly boolean[]): void {
    const ruling = this.exercise.peek().question?.judge(chosen);
    if (ruling) this.conclude(ruling);
  }

  remove(): void {
    this.exercise.peek().remove?.();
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
    if (part && (!step || isDone(this.services.stores.training.peek(), step))) markDone(this.services, part, step);
    this.adviser.clear();
    this.attempt.value = { state: 'tallied' };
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

  /** Resolves to whether no hint can be followed from here. */
  private async advise(): Promise<boolean> {
    const solve = (untilStale: AbortSignal): ReturnType<Exercise['solve']> =>
      this.exercise.peek().solve(this.played.peek(), this.situation, untilStale);
    this.isAstray.value = await this.adviser.show(this.current, async (untilStale) => (await solve(untilStale))?.[0]);
    return this.isAstray.peek();
  }

  private watch(session: Session, untilLeft: AbortSignal): void {
    const exercise = this.exercise.peek();
    const turns: Turn[] = [];
    let spawns = 0;
    let prepared = 0;
    this.current = session;
    this.turns = turns;
    this.untilLeft = untilLeft;
    this.isAstray.value = false;
    this.stopShowing?.();
    this.attempt.value = { state: exercise.question ? 'asking' : 'trying' };
    this.guide.value = null;
    this.slip.value = undefined;
    this.shownKeys.value = [];
    this.played.value = [];
    this.hintStage.value = exercise.isGuided ? HINT_STAGES.keys : HINT_STAGES.none;
    untilLeft.addEventListener('abort', () => this.adviser.clear());
    session.feed.onEvent(watchTurns((turn) => turns.push(turn)));
    session.feed.onEvent(({ type }) => {
      if (type === 'spawned') spawns++;
    });
    session.feed.onChange(() => {
      if (prepared < spawns) {
        const isFirst = prepared === 0;
        prepared = spawns;
        lowerToTurn(session);
        if (isFirst && exercise.isGuided) void this.advise();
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
    if (ruling) this.takeBack(turns.length - 1, ruling);
    await Promise.all([this.outline(), this.hintStage.peek() > HINT_STAGES.none && this.advise()]);
  }

  private takeBack(kept: number, ruling: Ruling): void {
    const { length } = this.turns.splice(kept);
    this.played.value = placementsIn(this.turns);
    for (let piece = 0; piece < length; piece++) this.current.input({ type: 'undo' });
    this.scorecard.record(ruling);
    this.services.speaker.play('missed');
  }

  private async outline(): Promise<void> {
    const played = this.played.peek();
    const guide = await this.asking(Promise.resolve(this.exercise.peek().guide?.(played, this.situation)));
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
    this.services.speaker.play(!ruling.isSolved ? 'missed' : this.exercise.peek().praise ? 'record' : 'solved');
    this.adviser.clear();
    this.guide.value = null;
    this.attempt.value = { state: ruling.isSolved ? 'solved' : 'failed', ruling };
    this.runner.pause();
  }
}

function lowerToTurn(session: Session): void {
  for (let rows = 0; rows < MAX_ROWS_TO_TURN; rows++) {
    const { rules, board, piece } = soloist(session.game).position;
    const mayFall = piece && !rules.timing.lockDelay && fits(rules, board, piece, 0, -1);
    if (!mayFall || piece.kind === 'O' || (turned(rules, board, piece, 'cw') && turned(rules, board, piece, 'ccw')))
      return;
    session.input({ type: 'action', action: 'fall' });
  }
}

/** Hold would otherwise bring in a piece that is none of the exercise's. */
function spendHoldIfLast({ game }: Session): void {
  const { position } = soloist(game);
  if (!position.hold && position.queue.length <= position.drawn) position.holdUsed = true;
}
