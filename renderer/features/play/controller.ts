import { computed, signal } from '@preact/signals';
import { isDuel, rankingOf } from '../../../shared/modes';
import { isJourney, RIVER_LINES } from '../../../shared/modes/journey';
import { positionAt, type Seat } from '../../../shared/modes/mode';
import { BOT_LEVELS, type BotLevel } from '../../../shared/modes/setup';
import { winsNeeded } from '../../../shared/modes/versus';
import { isNewBest, rankOf, type ScoreEntry, tableOf } from '../../../shared/records/scores';
import { contestFrom } from '../../../shared/records/settings';
import { type Replay, resultOf } from '../../../shared/replay/format';
import { GameController, SETTLE_MS } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { rateImports } from '../../services/league';
import type { PageClock } from '../../services/platform';
import type { ReplayFace, Route } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { Services } from '../../services/services';
import { lookOf } from '../../view/looks';

/** In a duel the winner is still playing when the game ends, and one of the hard drops is Enter. */
const DUEL_SETTLE_MS = 1200;

/** `ending` lasts until the keys have settled and the score is safe. `arrived` is the end of the river. */
export type Phase = 'playing' | 'paused' | 'ending' | 'arrived' | 'naming' | 'results';

/** A ranked game, from its first piece to its results. */
export class PlayController extends GameController<SavedGame> {
  readonly runner: Runner<SavedGame>;
  /** The best game as it stood when this one began. */
  toBeat?: ScoreEntry;
  /** Whether this game's score has passed that one's. */
  readonly hasPassedBest = signal(false);
  /** The tables of figures, in place of the outcome's few. */
  readonly showsDetails = signal(false);
  private readonly settled = signal(false);
  private readonly named = signal(false);
  private readonly hasSeenTheSea = signal(false);

  readonly rank = computed(() => {
    const replay = this.session.stored.value;
    return replay && rankOf(this.services.stores.scores.value, replay);
  });

  readonly phase = computed((): Phase => {
    const { state, stored } = this.session;
    if (state.value !== 'ended') return state.value;
    if (!this.settled.value || !stored.value) return 'ending';
    const { setup, result } = stored.value;
    if (isJourney(setup.contest) && result.lines >= RIVER_LINES && !this.hasSeenTheSea.value) return 'arrived';
    return this.needsName && !lookOf(this.session.game.setup.contest).isReplayed ? 'naming' : 'results';
  });

  constructor(services: Services, game: SavedGame, route: Route<'play'>) {
    super(services, route.exit);
    this.runner = new Runner(services, game, !('saved' in route.game), {
      reopen: (order, old) => services.games.begin(order, old),
      watch: (session, untilLeft) => this.watch(session, untilLeft),
      isRecord: () => this.isRecord,
    });
  }

  get needsName(): boolean {
    return this.rank.value !== null && !this.named.value;
  }

  get offeredName(): string {
    return this.services.games.playerName();
  }

  get isRecord(): boolean {
    const { game } = this.session;
    return game.outcome !== null && isNewBest(game.setup.contest, resultOf(game), this.toBeat);
  }

  /** Another level of the bot: the one that suits the player, or until that is known the next after a win. */
  get nextOpponent(): BotLevel | undefined {
    const {
      setup: { contest },
      outcome,
    } = this.session.game;
    if (contest.mode !== 'versus') return undefined;
    const suited = this.services.stores.levelSuited(contest);
    if (suited === undefined) return outcome === 'won' ? BOT_LEVELS.find((level) => level > contest.level) : undefined;
    return (outcome === 'won' ? suited > contest.level : suited < contest.level) ? suited : undefined;
  }

  /** The last that was lost to the bot. */
  get lostRound(): number | undefined {
    const { setup, match } = this.session.game;
    const round = match?.rounds.findLastIndex(({ winner, efforts }) => winner === 1 && efforts[0].pieces > 0) ?? -1;
    return round < 0 || isDuel(setup.contest) ? undefined : round;
  }

  get clock(): PageClock {
    return this.services.clock;
  }

  readonly leaveTheSea = (): void => {
    this.hasSeenTheSea.value = true;
  };

  openRematch(): void {
    const source = { played: this.session.stored.peek() as Replay, round: this.lostRound ?? 0 };
    this.services.router.push({ name: 'rematch', source, exit: 'back' });
  }

  challenge(versusLevel: BotLevel): void {
    const { stores, router } = this.services;
    const { contest } = this.session.game.setup;
    if (contest.mode !== 'versus') return;
    // A continued match may have other options than Home shows by now.
    const played = {
      matchWins: winsNeeded(contest),
      versusPace: contest.pace ?? 0,
      matchRules: contest.rules ?? 'modern',
    } as const;
    const choices = { ...stores.settings.peek().choices, ...played, versusLevel };
    stores.changeSettings({ choices });
    router.replace({ name: 'play', game: { contest: contestFrom(choices, 'versus') }, exit: this.exit });
  }

  /** Without a name, the score keeps the one that it was stored under. */
  finishNaming(name?: string): void {
    this.named.value = true;
    if (name !== undefined) this.services.stores.nameScore(this.session.id, name);
  }

  openReplay(face: ReplayFace, seat: Seat = 0): void {
    this.services.router.push({ name: 'replay', face, seat, source: { played: this.session.stored.peek() as Replay } });
  }

  private watch(session: SavedGame, untilLeft: AbortSignal): void {
    const { state, game, feed, id } = session;
    session.holdUntil(untilLeft, (next) => this.runner.continueWith(next));
    const { stores, clock, speaker } = this.services;
    const { contest } = game.setup;
    if (contest.mode === 'versus') void rateImports(this.services);
    // A game whose restart was taken back is in the table already.
    this.toBeat = tableOf(stores.scores.peek(), contest).find((entry) => entry.game !== id);
    const scoreToBeat = (rankingOf(contest)?.by === 'score' && this.toBeat?.score) || Infinity;
    this.hasPassedBest.value = positionAt(game, 0).score > scoreToBeat;
    const stopWatching = feed.onChange(() => {
      if (this.hasPassedBest.peek() || positionAt(game, 0).score <= scoreToBeat) return;
      this.hasPassedBest.value = true;
      if (!game.outcome) speaker.play('record');
    });
    untilLeft.addEventListener('abort', stopWatching);
    const settleMs = isDuel(contest) ? DUEL_SETTLE_MS : SETTLE_MS;
    this.settled.value = this.named.value = this.hasSeenTheSea.value = this.showsDetails.value = false;
    const settle = (): void => {
      this.settled.value = true;
      this.services.prepareReview();
    };
    untilLeft.addEventListener(
      'abort',
      state.subscribe((now) => now === 'ended' && untilLeft.addEventListener('abort', clock.after(settleMs, settle))),
    );
  }
}
