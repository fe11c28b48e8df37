import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Bridge, LaunchOptions, Messages, ReplayList, Startup } from '../../shared/bridge';
import { importKeyOf } from '../../shared/import/stored';
import type { BotLevel, ChosenMode } from '../../shared/modes/setup';
import {
  addedFirst,
  type Bindings,
  DEFAULT_BINDINGS,
  DEFAULT_SEAT_KEYS,
  type SeatKeys,
} from '../../shared/records/bindings';
import type { Drills } from '../../shared/records/drills';
import { gameOfDrill, joinDrills, NO_DRILLS } from '../../shared/records/drills';
import { positionsIn, scheduleOf } from '../../shared/records/due';
import { suggestedLevel } from '../../shared/records/opponent';
import { type Opponent, type Scores, withName } from '../../shared/records/scores';
import type { Language, Settings, Side } from '../../shared/records/settings';
import type { Training } from '../../shared/records/training';
import { changeBetween, TRAINING } from '../../shared/records/training';
import { GameHistory } from './game-history';

/** The page's copy of the player's records. Each change goes to main at once, and main tells of those that other programs make. */
export class Stores {
  readonly options: Signal<LaunchOptions>;
  readonly settings: Signal<Settings>;
  readonly scores: Signal<Scores>;
  readonly drills: Signal<Drills>;
  readonly training: Signal<Training>;
  /** The bindings in the order in which hints choose from them. */
  readonly shownKeys: ReadonlySignal<Bindings & Record<Side, SeatKeys>>;
  readonly history: GameHistory;
  private readonly positions = computed(() => positionsIn(this.drills.value, this.history.isOwn));
  private readonly exercises = computed(() => scheduleOf(this.positions.value, this.training.value));
  /** The mistakes, and apart from them the lost rounds. */
  readonly schedule = computed(() => this.exercises.value.filter(({ drill }) => !drill.rematch));
  readonly rematches = computed(() => this.exercises.value.filter(({ drill }) => drill.rematch));
  readonly about: Startup['about'];
  readonly language: ReadonlySignal<Language>;
  readonly reducedMotion: ReadonlySignal<boolean>;

  constructor(
    private readonly bridge: Bridge,
    startup: Startup,
    systemReducesMotion: ReadonlySignal<boolean>,
  ) {
    this.options = signal(startup.options);
    this.settings = signal(startup.settings);
    this.scores = signal(startup.scores);
    this.drills = signal(startup.drills);
    this.training = signal(startup.training);
    this.about = startup.about;
    this.history = new GameHistory(
      bridge,
      computed(() => this.settings.value.identity),
    );
    this.history.wholeList.subscribe((list) => list && this.tieToGames(list));
    this.shownKeys = computed(() => {
      const { bindings, seats } = this.settings.value;
      return {
        play: addedFirst(bindings.play, DEFAULT_BINDINGS.play),
        paused: addedFirst(bindings.paused, DEFAULT_BINDINGS.paused),
        left: addedFirst(seats.left.keys, DEFAULT_SEAT_KEYS.left),
        right: addedFirst(seats.right.keys, DEFAULT_SEAT_KEYS.right),
      };
    });
    this.language = computed(() => {
      const chosen = this.options.value.language ?? this.settings.value.language;
      return chosen === 'system' ? startup.systemLanguage : chosen;
    });
    this.reducedMotion = computed(() => {
      const chosen = this.settings.value.reducedMotion;
      return chosen === 'system' ? systemReducesMotion.value : chosen === 'on';
    });
  }

  /** Among the levels under those rules. None is suggested at a set pace. */
  levelSuited({ pace, rules }: Opponent): BotLevel | undefined {
    return pace ? undefined : suggestedLevel(this.scores.value, rules, this.history.importedRating.value);
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.value = { ...this.settings.peek(), ...change };
    // A choice made in the game outranks the --lang flag.
    if (change.language) this.options.value = { ...this.options.peek(), language: undefined };
    void this.bridge.saveSettings(this.settings.peek());
  }

  /** Remembers the mode for the home screen of the next start. */
  chooseMode(mode: ChosenMode): void {
    const { choices, recentModes } = this.settings.peek();
    const latest = [...new Set([mode, choices.mode, ...recentModes])];
    if (choices.mode !== mode) this.changeSettings({ choices: { ...choices, mode }, recentModes: latest });
  }

  /** Adds drills and games, or replaces those with the same ids. */
  addDrills(added: Partial<Pick<Drills, 'open' | 'games'>>): void {
    const change = { ...NO_DRILLS, ...added };
    this.drills.value = joinDrills(change, this.drills.peek());
    void this.bridge.saveDrills(change);
  }

  changeTraining(change: (training: Training) => Training): void {
    const before = this.training.peek();
    this.training.value = change(before);
    void this.bridge.saveTraining(changeBetween(before, this.training.peek()));
  }

  /** What was changed here since main sent these is kept. */
  takeIn({ settings, scores, drills, training }: Messages['changed']): void {
    batch(() => {
      if (settings) this.settings.value = settings;
      if (scores) this.scores.value = scores;
      if (drills) this.drills.value = joinDrills(drills, this.drills.peek());
      if (training) this.training.value = TRAINING.join?.(training, this.training.peek()) ?? training;
    });
  }

  nameScore(game: string, name: string): void {
    this.scores.value = withName(this.scores.peek(), game, name);
    void this.bridge.nameScore({ game, name });
  }

  /** Earlier releases did not record which games had given drills. One whose game is already gone stays scheduled. */
  private tieToGames({ replays, imports }: ReplayList): void {
    const { open, games } = this.drills.peek();
    const loose = new Set(open.map(gameOfDrill).filter((id) => !games[id]));
    const ids = [
      ...replays.map(({ id }) => id),
      ...imports.flatMap((game) => [0, 1].map((seat) => importKeyOf(game, seat))),
    ];
    const found = ids.filter((id) => loose.has(id)).map((id) => [id, { yardstick: 0, chances: [] }]);
    if (found.length > 0) this.addDrills({ games: Object.fromEntries(found) });
  }
}
