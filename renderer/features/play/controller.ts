import { computed, signal } from '@preact/signals';
import { rankOf, tableOf } from '../../../shared/records/scores';
import type { Replay } from '../../../shared/replay/format';
import type { SavedGame } from '../../app/keeper';
import type { ReplayFace, Route } from '../../app/routes';
import type { Services } from '../../app/services';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';

/** Keys already on their way when a game ends must not type a name or press a button. */
const SETTLE_MS = 350;

/** `ending` lasts until the keys have settled and the score is safe. */
export type Phase = 'playing' | 'paused' | 'ending' | 'naming' | 'results';

/** A ranked game, from its first piece to its results. */
export class PlayController extends GameController<SavedGame> {
  readonly runner: Runner<SavedGame>;
  /** The best game's splits as they stood when this one began. */
  splitsToBeat?: readonly number[];
  private readonly settled = signal(false);
  private readonly named = signal(false);

  readonly rank = computed(() => {
    const replay = this.session.stored.value;
    return replay && rankOf(this.services.stores.scores.value, replay);
  });

  readonly phase = computed((): Phase => {
    const { state, stored } = this.session;
    if (state.value !== 'ended') return state.value;
    if (!this.settled.value || !stored.value) return 'ending';
    return this.rank.value !== null && !this.named.value ? 'naming' : 'results';
  });

  constructor(services: Services, game: SavedGame, route: Route<'play'>) {
    super(services, route.exit);
    this.runner = new Runner(services, game, !('saved' in route.game), {
      reopen: (order, old) => services.keeper.begin(order, old),
      watch: (session, untilLeft) => this.watch(session, untilLeft),
    });
  }

  get offeredName(): string {
    return this.services.keeper.playerName();
  }

  override close(): void {
    super.close();
    this.session.isOpen = false;
  }

  /** Without a name, the score keeps the one that it was stored under. */
  finishNaming(name?: string): void {
    this.named.value = true;
    if (name !== undefined) this.services.stores.nameScore(this.session.id, name);
  }

  openReplay(face: ReplayFace): void {
    this.services.router.push({ name: 'replay', face, source: { played: this.session.stored.peek() as Replay } });
  }

  private watch({ state, game }: SavedGame, untilLeft: AbortSignal): void {
    const { stores, clock } = this.services;
    this.splitsToBeat = tableOf(stores.scores.peek(), game.setup.contest)[0]?.splits;
    this.settled.value = this.named.value = false;
    const settle = (): void => {
      this.settled.value = true;
      this.services.coach.prepare();
    };
    untilLeft.addEventListener(
      'abort',
      state.subscribe((now) => now === 'ended' && untilLeft.addEventListener('abort', clock.after(SETTLE_MS, settle))),
    );
  }
}
