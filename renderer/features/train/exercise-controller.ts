import { batch, type Signal, signal } from '@preact/signals';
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
import type { Performance } from '../../../shared/train/schedule';
import { Adviser } from '../../game/adviser';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { openBoard } from '../../services/board';
import type { Exit } from '../../services/routes';
import type { Services } from '../../services/services';
import { type Course, type Exercise, placementsIn, type Ruling } from './courses/course';
import { demonstrate } from './demonstration';

export type Attempt =
  | { readonly state: 'trying' | 'judging' | 'showing' | 'shown' }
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
  private wasHinted = false;
  private isFirstAttempt = true;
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
    const open = (): Session => services.games.beginUnsaved(practiceFrom(this.exercise.peek().start, false));
    this.runner = new Runner(services, open(), true, {
      reopen: open,
      watch: (session, untilLeft) => this.watch(session, untilLeft),
      useTool: (action) => action === 'hint' && void this.hint(),
    });
  }

  get hasNext(): boolean {
    return this.course.isEndless === true || this.index.value + 1 < this.course.length;
  }

  get situation(): Situation {
    return viewAt(this.current.game, 0);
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
    this.wasHinted = true;
    if (isFollowable) this.hintStage.value++;
    if (!hasSpentKeys && (this.adviser.keys.peek() || !(await this.advise()))) return;
    // No known solution leads on from here, so the hint starts from the beginning.
    const stage = this.hintStage.peek();
    this.retry();
    this.hintStage.value = stage;
    await this.advise();
  }

  async showSolution(): Promise<void> {
    this.record('failed');
    this.retry();
    const { session, untilLeft } = this;
    this.attempt.value = { state: 'showing' };
    this.adviser.clear();
    const line = await this.asking(this.exercise.peek().solve([], this.situation, untilLeft));
    if (untilLeft.aborted) return;
    this.stopShowing = demonstrate(this.services.clock, session, line ?? [], this.endShowing);
  }

  private readonly endShowing = (): void => {
    this.stopShowing?.();
    this.attempt.value = { state: 'shown' };
    this.runner.pause();
  };

  /** Moves on whether or not this one was solved. */
  async goOn(): Promise<void> {
    if (!this.hasNext) return this.leave();
    const { untilLeft } = this;
    const index = (this.index.peek() + 1) % this.course.length;
    this.attempt.value = { state: 'judging' };
    const next = await this.asking(Promise.resolve(this.course.exercise(index)));
    if (next && !untilLeft.aborted) this.begin(next, index);
  }

  followOn(): void {
    const { following } = this.course;
    if (following) this.services.router.replace({ name: 'exercise', course: following, exit: this.exit });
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
      exit: 'exercise',
      coach: true,
    });
  }

  private begin(exercise: Exercise, index: number): void {
    batch(() => {
      this.exercise.value = exercise;
      this.index.value = index;
      this.showsOldMove.value = this.wasHinted = false;
      this.isFirstAttempt = true;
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
    let hasBegun = false;
    this.current = session;
    this.turns = turns;
    this.untilLeft = untilLeft;
    this.isAstray.value = false;
    this.stopShowing?.();
    this.attempt.value = { state: 'trying' };
    this.played.value = [];
    this.hintStage.value = exercise.isGuided ? HINT_STAGES.keys : HINT_STAGES.none;
    untilLeft.addEventListener('abort', () => this.adviser.clear());
    session.feed.onEvent(watchTurns((turn) => turns.push(turn)));
    session.feed.onChange(() => {
      if (!hasBegun && soloist(session.game).position.piece) {
        hasBegun = true;
        lowerToTurn(session);
        if (exercise.isGuided) void this.advise();
      }
      if (exercise.isClosed) spendHoldIfLast(session);
      if (turns.length === this.played.peek().length) return;
      this.played.value = placementsIn(turns);
      if (this.attempt.peek().state === 'trying') void this.judge(exercise, [...turns]);
    });
  }

  private async judge(exercise: Exercise, turns: readonly Turn[]): Promise<void> {
    const { untilLeft } = this;
    if (turns.length >= exercise.limit) {
      this.attempt.value = { state: 'judging' };
      this.runner.pause();
    }
    const ruling = await this.asking(exercise.judge(turns, untilLeft));
    if (untilLeft.aborted || 'ruling' in this.attempt.peek()) return;
    if (!ruling) {
      if (this.hintStage.peek() > HINT_STAGES.none) await this.advise();
      return;
    }
    this.record(!ruling.isSolved ? 'failed' : this.wasHinted ? 'hinted' : 'solved');
    if (ruling.sequel) return this.begin(ruling.sequel, this.index.peek());
    if (ruling.isSolved && this.course.flows && this.index.peek() + 1 < this.course.length) return this.goOn();
    this.services.speaker.play(ruling.isSolved ? 'solved' : 'missed');
    this.adviser.clear();
    this.attempt.value = { state: ruling.isSolved ? 'solved' : 'failed', ruling };
    this.runner.pause();
  }

  private record(result: Performance): void {
    this.exercise.peek().record?.(result, this.isFirstAttempt);
    this.isFirstAttempt = false;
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
