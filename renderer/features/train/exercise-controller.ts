import { signal } from '@preact/signals';
import { placementKey } from '../../../shared/bot/path';
import { isAtLeast, type Verdict } from '../../../shared/bot/verdict';
import type { Placement } from '../../../shared/engine/placement';
import { soloist } from '../../../shared/modes/mode';
import { type Drill, situationOfDrill, withSolved } from '../../../shared/records/drills';
import { sceneOf } from '../../../shared/replay/moments';
import { RULESETS } from '../../../shared/rules';
import type { Session } from '../../../shared/session/session';
import type { Route } from '../../app/routes';
import type { Services } from '../../app/services';
import { Adviser } from '../../game/adviser';
import { GameController } from '../../game/game-controller';
import { practiceOf } from '../../game/practice-order';
import { Runner } from '../../game/runner';

export type Attempt =
  { readonly state: 'trying' | 'judging' } | { readonly state: 'solved' | 'failed'; readonly verdict: Verdict };

/** One mistake, tried again. It is never saved: the drill offers it afresh. */
export class ExerciseController extends GameController {
  readonly runner: Runner;
  readonly adviser: Adviser;
  readonly attempt = signal<Attempt>({ state: 'trying' });
  readonly drill: Drill;
  private readonly excused: Route<'exercise'>['excused'];

  constructor(services: Services, { drill, excused, exit }: Route<'exercise'>) {
    super(services, exit);
    const { keeper } = services;
    this.drill = drill;
    this.excused = excused;
    this.adviser = new Adviser(services);
    this.runner = new Runner(services, keeper.beginUnsaved(practiceOf(drill.scene, false)), true, {
      reopen: (order) => keeper.beginUnsaved(order),
      watch: (session, untilLeft) => this.watch(session, untilLeft),
      useTool: (action) => action === 'hint' && this.hint(),
    });
  }

  /** The drill after this one. A mistake from a review stands alone. */
  get next(): Drill | undefined {
    const { open } = this.services.stores.drills.value;
    const following = open[(open.findIndex(({ id }) => id === this.drill.id) + 1) % open.length];
    return this.exit === 'home' && following?.id !== this.drill.id ? following : undefined;
  }

  get canPlayOn(): boolean {
    return !soloist(this.session.game).position.over;
  }

  hint(): void {
    if (soloist(this.session.game).position.holdUsed && !this.adviser.cells.peek()) this.runner.restart();
    void this.adviser.toggle(this.session, situationOfDrill(this.drill));
  }

  goOn(): void {
    if (this.next) this.services.router.replace({ name: 'exercise', drill: this.next, exit: this.exit });
  }

  playOn(): void {
    const game = practiceOf(sceneOf(this.session.game), false);
    this.services.keeper.announceEnding(game.contest);
    this.services.router.replace({ name: 'practice', game, exit: this.exit });
  }

  private watch(session: Session, untilLeft: AbortSignal): void {
    this.attempt.value = { state: 'trying' };
    untilLeft.addEventListener('abort', () => this.adviser.clear());
    let played: Placement | undefined;
    session.feed.onEvent((event) => {
      if (event.type === 'locked') played ??= { piece: event.piece, spin: event.spin };
    });
    session.feed.onChange(() => {
      if (played && this.attempt.peek().state === 'trying') void this.judge(played, untilLeft);
    });
  }

  private async judge(played: Placement, untilLeft: AbortSignal): Promise<void> {
    const { coach, stores, notices } = this.services;
    this.attempt.value = { state: 'judging' };
    this.runner.pause();
    try {
      const keyOf = (placement: Placement): string => placementKey(RULESETS[this.drill.scene.rules], placement);
      const atMost = this.excused && keyOf(this.excused.played) === keyOf(played) ? this.excused.atMost : undefined;
      const verdict = await coach.ask('review', [situationOfDrill(this.drill), played, atMost], { signal: untilLeft });
      const isSolved = !isAtLeast(verdict.grade, 'inaccuracy');
      if (isSolved) stores.changeDrills((drills) => withSolved(drills, this.drill.id));
      this.attempt.value = { state: isSolved ? 'solved' : 'failed', verdict };
    } catch {
      if (untilLeft.aborted) return;
      notices.coachFailed();
      this.runner.restart();
    }
  }
}
