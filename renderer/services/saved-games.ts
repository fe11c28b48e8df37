import { signal } from '@preact/signals';
import { MAX_SEED } from '../../shared/engine/random';
import { isDuel, isSandbox } from '../../shared/modes';
import type { ModeId, NewGame } from '../../shared/modes/setup';
import { MAX_NAME_LENGTH } from '../../shared/modes/setup';
import { clipped } from '../../shared/plain-text';
import { handlingAt } from '../../shared/records/settings';
import { createHeader, isPainted, PIECES_WORTH_KEEPING, piecesPlayedIn, type Replay } from '../../shared/replay/format';
import type { Unfinished } from '../../shared/replay/journal';
import { Recorder } from '../../shared/replay/recorder';
import type { Cancel } from '../../shared/session/clock';
import { Session } from '../../shared/session/session';
import { t } from '../i18n';
import { contestName } from '../i18n/names';
import type { Platform } from './platform';
import type { GameSource } from './routes';
import type { Stores } from './stores';
import type { TakeBacks } from './take-backs';

/** A game that is saved as it is played. */
export class SavedGame extends Session {
  /** Set once the score and the replay are on disk, or were refused by it. */
  readonly stored = signal<Replay | null>(null);
  /** Set while a screen holds it, on top or covered. That screen then goes on with `next` instead. */
  handOver?: (next: SavedGame) => void;

  holdUntil(untilLeft: AbortSignal, handOver: (next: SavedGame) => void): void {
    this.handOver = handOver;
    untilLeft.addEventListener('abort', () => {
      this.handOver = undefined;
    });
  }

  get isUntouched(): boolean {
    const replay = this.recorder.toReplay();
    return piecesPlayedIn(replay) === 0 && !isPainted(replay);
  }

  get mode(): ModeId {
    return this.game.setup.contest.mode;
  }

  get id(): string {
    return this.recorder.header.id;
  }
}

/** A game that has taken the place of others. They can be had back until it is itself worth keeping. */
interface Succession {
  readonly game: SavedGame;
  readonly withdrawals: readonly Cancel[];
}

/** Starts games, saves them as they go, and hands them to main when they end. */
export class SavedGames {
  /** The games that can be continued, one of each mode: the one that was played last first. */
  readonly saved = signal<readonly SavedGame[]>([]);
  private readonly successions = new Map<ModeId, Succession>();

  constructor(
    private readonly platform: Platform,
    private readonly stores: Stores,
    private readonly takeBacks: TakeBacks,
  ) {}

  playerName(): string {
    return clipped(this.stores.scores.value.lastName ?? '', MAX_NAME_LENGTH) || t().results.defaultName;
  }

  /** Takes up the journals found at the start, in the order in which they were played. */
  adopt(games: readonly Unfinished[]): void {
    for (const unfinished of games) {
      const game = this.keep(Recorder.resume(unfinished));
      if (game.game.outcome || unfinished.hasEnded) this.end(game);
    }
  }

  savedIn(mode: ModeId): SavedGame | undefined {
    return this.saved.value.find((game) => game.mode === mode);
  }

  /** The game for a screen, paused. Undefined if it was to be a saved one, and has ended since. */
  open(source: GameSource): SavedGame | undefined {
    if ('saved' in source) return this.saved.peek().find(({ id }) => id === source.saved);
    const saved = this.savedIn(source.contest.mode);
    return this.begin(source, saved?.handOver ? undefined : saved);
  }

  /** Starts a game, paused, and ends the one that it replaces. */
  begin(newGame: NewGame, replaced: SavedGame | undefined): SavedGame {
    const withdrawals = [...(this.successions.get(newGame.contest.mode)?.withdrawals ?? [])];
    if (replaced && this.file(replaced) && !replaced.isUntouched) withdrawals.push(this.offerBack(replaced));
    const game = this.start(this.record(newGame));
    this.successions.set(game.mode, { game, withdrawals });
    return game;
  }

  /** A game that leaves no trace, such as an exercise. */
  beginUnsaved(newGame: NewGame): SavedGame {
    return new SavedGame(this.record(newGame), this.platform.clock);
  }

  /** Pausing saves, so even the falling piece survives a closed window. */
  pauseAll(): void {
    for (const game of this.saved.peek()) game.pause();
  }

  /** Without a seed of its own, a new game takes the one typed on Home or given by --seed, or chance. */
  private record({ contest, seed = this.stores.options.peek().seed }: NewGame): Recorder {
    const { clock, chance } = this.platform;
    const date = clock.date().toISOString();
    const id = `${date.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${contest.mode}-${chance().toString(36)}`;
    const settings = this.stores.settings.peek();
    const setup = {
      contest,
      seed: seed ?? chance() % MAX_SEED,
      seedChosen: seed !== undefined,
      handling: handlingAt(settings, contest, 0),
      ...(isDuel(contest) && { rightHandling: handlingAt(settings, contest, 1) }),
    };
    return new Recorder(createHeader(id, date, setup));
  }

  private offerBack(old: SavedGame): Cancel {
    return this.takeBacks.offer({
      deed: 'ended',
      what: t().takeBack.game(contestName(old.game.setup.contest)),
      isNextIn: (session) => session === this.successions.get(old.mode)?.game && !session.game.tree?.parent,
      takeBack: () => this.takeUpAgain(old),
    });
  }

  private takeUpAgain({ mode, recorder }: SavedGame): void {
    const { game: successor, withdrawals } = this.successions.get(mode) as Succession;
    this.file(successor);
    recorder.reopen();
    const game = this.start(recorder);
    void this.platform.bridge.saveProgress({ game: game.id, chunk: recorder.takeChunk() });
    this.successions.set(mode, { game, withdrawals });
    successor.handOver?.(game);
  }

  private withdrawOffers(game: SavedGame): void {
    const succession = this.successions.get(game.mode);
    if (succession?.game !== game) return;
    for (const withdraw of succession.withdrawals) withdraw();
    this.successions.delete(game.mode);
  }

  private start(recorder: Recorder): SavedGame {
    void this.platform.bridge.beginGame(recorder.header);
    return this.keep(recorder);
  }

  private keep(recorder: Recorder): SavedGame {
    const game = new SavedGame(recorder, this.platform.clock);
    this.saveAsItGoes(game);
    // A Practice that was only looked at has not been played.
    const isUntouched = isSandbox(game.game.setup.contest) && game.isUntouched;
    this.saved.value = isUntouched ? [...this.saved.peek(), game] : [game, ...this.saved.peek()];
    return game;
  }

  /** Saves after each lock and edit, at a pause and at the end. Between those, main is told of each move. */
  private saveAsItGoes(game: SavedGame): void {
    const { bridge, clock } = this.platform;
    const { recorder, feed, id } = game;
    let news: 'none' | 'move' | 'lock' = 'none';
    let cancelNote: Cancel | undefined;
    let pieces = 0;
    feed.onEvent(({ type }, seat) => {
      const saved = this.saved.peek();
      if (type === 'locked' && seat === 0 && ++pieces === PIECES_WORTH_KEEPING) this.withdrawOffers(game);
      if (type === 'locked' && saved.indexOf(game) > 0)
        this.saved.value = [game, ...saved.filter((other) => other !== game)];
      if (news !== 'lock') news = type === 'locked' || type === 'replaced' ? 'lock' : 'move';
    });
    feed.onChange(() => {
      if (!this.saved.peek().includes(game)) return;
      const { outcome } = game.game;
      const mustSave = news === 'lock' || outcome !== null || !game.isPlaying;
      if (mustSave || news === 'move') cancelNote?.();
      if (mustSave) void bridge.saveProgress({ game: id, chunk: recorder.takeChunk() });
      // In a task of its own, so that the picture goes first.
      else if (news === 'move')
        cancelNote = clock.after(0, () => void bridge.noteProgress({ game: id, chunk: recorder.peekChunk() }));
      news = 'none';
      if (outcome) this.end(game);
    });
  }

  /** Counts a game, over or abandoned, and stores its replay. Nothing more of it is saved. */
  end(game: SavedGame): void {
    this.withdrawOffers(game);
    this.file(game);
  }

  /** True if it was cut short. */
  private file(game: SavedGame): boolean {
    if (!game.game.outcome) game.pause();
    if (!this.saved.peek().includes(game)) return false;
    this.stores.history.markChanged();
    this.saved.value = this.saved.peek().filter((other) => other !== game);
    const replay = game.recorder.toReplay();
    void this.platform.bridge
      .fileGame({ replay, name: this.playerName(), splits: game.recorder.stats.splits })
      .then((scores) => {
        this.stores.scores.value = scores;
      })
      .finally(() => {
        game.stored.value = replay;
      });
    return !game.game.outcome;
  }
}
