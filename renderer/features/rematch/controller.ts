import { batch, computed, type Signal, signal } from '@preact/signals';
import type { WhatIf } from '../../../shared/coach/what-if';
import type { Seat } from '../../../shared/modes/mode';
import { type Rematch, rematchFrom } from '../../../shared/modes/rematch';
import type { Cancel } from '../../../shared/session/clock';
import type { Feed } from '../../../shared/session/feed';
import type { Session } from '../../../shared/session/session';
import { type Performance, withAttempt } from '../../../shared/train/schedule';
import { GameController, SETTLE_MS } from '../../game/game-controller';
import { Projector } from '../../game/projector';
import { Runner } from '../../game/runner';
import type { Exit, HelpTopic } from '../../services/routes';
import type { Services } from '../../services/services';
import { markDone, nextTask, startTask, type Task } from '../../services/today';
import { reelOf } from './coach-reel';
import type { LostRound } from './lost-round';
import { followRival } from './rival';

export const HALF_SPEED = 0.5;
/** The pieces by which a start is moved back. */
const EARLIER = 10;

/** `ending` lasts until the keys have settled. */
export type Phase = 'playing' | 'paused' | 'ending' | 'results' | 'watching';

/** A lost round, played again as often as the player likes. It is never saved: only how an exercise went is. */
export class RematchController extends GameController {
  readonly runner: Runner;
  readonly from: Signal<number>;
  readonly speed = signal(1);
  /** Those from this start that were played to their end. */
  readonly tries = signal(0);
  /** Null until the coach has tried. */
  readonly coach = signal<WhatIf | null>(null);
  readonly projector = signal<Projector | null>(null);
  readonly rivalFeed = signal<Feed | undefined>(undefined);
  private readonly settled = signal(false);
  private coaching = new AbortController();
  private stopRival?: Cancel;
  private isRecorded = false;

  readonly phase = computed((): Phase => {
    const state = this.session.state.value;
    if (this.projector.value) return 'watching';
    if (state !== 'ended') return state;
    return this.settled.value ? 'results' : 'ending';
  });

  constructor(
    services: Services,
    exit: Exit,
    readonly lost: LostRound,
  ) {
    super(services, exit);
    this.from = signal(lost.from);
    const open = (): Session => services.games.beginUnsaved(this.rematch);
    this.runner = new Runner(services, open(), true, {
      reopen: open,
      watch: (session, untilLeft) => this.watch(session, untilLeft),
    });
    this.askCoach();
  }

  /** What is left of today's plan, if this is part of it. */
  get nextTask(): Task | undefined {
    return this.lost.drill && nextTask(this.services);
  }

  get today(): Date {
    return this.services.clock.date();
  }

  private get rematch(): Rematch {
    const { contest, seed } = rematchFrom(this.lost.turns, this.lost.barrage, this.from.peek());
    return { contest: { ...contest, speed: this.speed.peek() }, seed };
  }

  override helpTopic(): HelpTopic {
    return 'rematch';
  }

  override hide(): void {
    super.hide();
    this.projector.peek()?.pause();
  }

  override close(): void {
    super.close();
    this.coaching.abort();
  }

  readonly again = (): void =>
    batch(() => {
      this.stopWatching();
      this.runner.restart();
    });

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.again();
  }

  startEarlier(): void {
    this.from.value = Math.max(0, this.from.peek() - EARLIER);
    this.tries.value = 0;
    this.askCoach();
    this.again();
  }

  watchCoach(): void {
    const coach = this.coach.peek();
    if (!coach) return;
    const projector = new Projector(this.services, reelOf(this.rematch, coach.placements), signal<Seat>(0));
    projector.setSpeed(this.speed.peek());
    batch(() => {
      this.projector.value = projector;
      this.showRivalBeside(projector.feed);
    });
    projector.play();
  }

  readonly stopWatching = (): void =>
    batch(() => {
      this.projector.peek()?.pause();
      this.projector.value = null;
      this.showRivalBeside(this.session.feed);
    });

  startTask(task: Task): void {
    startTask(this.services, task, this.exit);
  }

  private askCoach(): void {
    const { workers, notices } = this.services;
    this.coaching.abort();
    this.coaching = new AbortController();
    const { signal: untilStale } = this.coaching;
    this.coach.value = null;
    workers
      .ask('rematch', [this.rematch, this.lost.turns[this.from.peek()]?.situation.hands], { signal: untilStale })
      .then(
        (coach) => {
          this.coach.value = coach;
        },
        () => untilStale.aborted || notices.coachFailed(),
      );
  }

  private showRivalBeside(own: Feed): void {
    const { rival, barrage } = this.lost;
    const following = rival && followRival(rival, barrage.endsAt, own);
    this.stopRival?.();
    this.stopRival = following?.stop;
    this.rivalFeed.value = following?.feed;
  }

  private watch(session: Session, untilLeft: AbortSignal): void {
    this.settled.value = false;
    this.showRivalBeside(session.feed);
    const settle = (): void => {
      this.settled.value = true;
    };
    const stop = session.state.subscribe((state) => {
      if (state !== 'ended') return;
      this.tries.value = this.tries.peek() + 1;
      this.record(session.game.outcome === 'finished');
      untilLeft.addEventListener('abort', this.services.clock.after(SETTLE_MS, settle));
    });
    untilLeft.addEventListener('abort', stop);
  }

  /** Only the first try says what the player can do, and for less if it was made easier. */
  private record(hasSurvived: boolean): void {
    const { services, lost } = this;
    const { drill } = lost;
    if (!drill || this.isRecorded) return;
    this.isRecorded = true;
    const isEased = this.speed.peek() < 1 || this.from.peek() < lost.from;
    const result: Performance = !hasSurvived ? 'failed' : isEased ? 'hinted' : 'solved';
    services.stores.changeTraining((training) => withAttempt(training, drill, result, services.clock.date()));
    markDone(services, 'rematch', drill.id);
  }
}
