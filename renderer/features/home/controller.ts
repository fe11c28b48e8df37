import { computed, signal } from '@preact/signals';
import { isDuel } from '../../../shared/modes';
import { MODE_IDS, type ModeId } from '../../../shared/modes/setup';
import { type Choices, contestFrom, SIDES, type Side } from '../../../shared/records/settings';
import type { Clock } from '../../../shared/session/clock';
import { type Fault, firstFault } from '../../input/key-faults';
import { screenOf } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { Services } from '../../services/services';
import type { Task } from '../../services/today';
import { isNewcomer, startTask, tasksFor } from '../../services/today';

export type HomeItem = ModeId | 'continue' | 'train';

export function isMode(item: HomeItem): item is ModeId {
  return item !== 'continue' && item !== 'train';
}

export class HomeController {
  /** Null until the player picks, and again after each game: then a saved game leads, or else the mode last played. */
  private readonly picked = signal<HomeItem | null>(null);
  private readonly pickedGame = signal<SavedGame | null>(null);

  readonly isAskingSeed = signal(false);

  readonly items = computed((): HomeItem[] => [
    ...(this.savedGames.length > 0 ? (['continue'] as const) : []),
    ...MODE_IDS,
    'train',
  ]);

  readonly selected = computed((): HomeItem => {
    const wanted = this.picked.value ?? 'continue';
    return this.items.value.includes(wanted) ? wanted : this.services.stores.settings.value.choices.mode;
  });

  constructor(private readonly services: Services) {}

  get savedGames(): readonly SavedGame[] {
    return this.services.games.saved.value;
  }

  /** The one that Continue would open. */
  get savedGame(): SavedGame | undefined {
    return this.savedGames.find((game) => game === this.pickedGame.value) ?? this.savedGames[0];
  }

  get tasks(): Task[] {
    return tasksFor(this.services);
  }

  get isNewcomer(): boolean {
    return isNewcomer(this.services.stores.training.value);
  }

  /** The options, with the selected mode. */
  get choices(): Choices {
    const { choices } = this.services.stores.settings.value;
    const selected = this.selected.value;
    return isMode(selected) ? { ...choices, mode: selected } : choices;
  }

  /** The saved game that playing the selected mode would end. */
  get displaced(): SavedGame | undefined {
    return isMode(this.selected.value) ? this.services.games.displacedBy(contestFrom(this.choices)) : undefined;
  }

  private get isForTwo(): boolean {
    return isMode(this.selected.value) && isDuel(contestFrom(this.choices));
  }

  /** What is wrong with the keys of the duel that is selected, and whose they are. */
  get seatFault(): (Fault & { side: Side }) | undefined {
    const settings = this.services.stores.settings.value;
    for (const side of this.isForTwo ? SIDES : []) {
      const fault = firstFault(settings, [side]);
      if (fault) return { ...fault, side };
    }
    return undefined;
  }

  get clock(): Clock {
    return this.services.clock;
  }

  /** Typed here or given by --seed. It holds until the window closes. */
  get seed(): number | undefined {
    return this.services.stores.options.value.seed;
  }

  askForSeed(isAsking: boolean): void {
    this.isAskingSeed.value = isAsking;
  }

  setSeed(seed: number | undefined): void {
    const { options } = this.services.stores;
    options.value = { ...options.peek(), seed };
    this.askForSeed(false);
  }

  select(item: HomeItem): void {
    this.picked.value = item;
  }

  selectGame(game: SavedGame): void {
    this.pickedGame.value = game;
  }

  choose(choices: Choices): void {
    this.services.stores.changeSettings({ choices });
  }

  start(item: HomeItem): void {
    const { router, stores } = this.services;
    const { savedGame } = this;
    if (item === 'train') {
      router.push({ name: 'train' });
      return;
    }
    if (isMode(item)) {
      const contest = contestFrom(stores.settings.peek().choices, item);
      stores.chooseMode(item);
      router.push({ name: screenOf(contest), game: { contest }, exit: 'home' });
    } else if (savedGame) {
      router.push({ name: screenOf(savedGame.game.setup.contest), game: { saved: savedGame.id }, exit: 'home' });
    }
    this.picked.value = this.pickedGame.value = null;
  }

  /** Without a task, once the day's are done, it opens Train. */
  startTask(task: Task | undefined): void {
    if (task) startTask(this.services, task, 'home');
    else this.start('train');
  }

  open(name: 'scores' | 'history' | 'settings' | 'help'): void {
    const { router } = this.services;
    const side = this.isForTwo ? (this.seatFault?.side ?? 'left') : undefined;
    if (name === 'scores') router.push({ name, choices: this.choices });
    else if (name === 'settings') router.push({ name, side });
    else router.push({ name, ...(name === 'help' && { topic: 'home' as const }) });
  }

  toggleFullScreen(): void {
    void this.services.bridge.toggleFullScreen();
  }

  quit(): void {
    void this.services.bridge.quit();
  }
}
