import { computed, signal } from '@preact/signals';
import { isDuel } from '../../../shared/modes';
import { type ChosenMode, MODE_IDS } from '../../../shared/modes/setup';
import { type Choices, contestFrom, SIDES, type Side } from '../../../shared/records/settings';
import type { Clock } from '../../../shared/session/clock';
import { type Fault, firstFault } from '../../input/key-faults';
import { placePlayer } from '../../services/placing';
import type { Controller } from '../../services/router';
import { screenOf } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { Services } from '../../services/services';
import type { Task } from '../../services/today';
import { isNewcomer, startTask, tasksFor } from '../../services/today';

export type HomeItem = ChosenMode | 'train';
export const ENTRIES: readonly (readonly HomeItem[])[] = [
  ['classic'],
  ['marathon'],
  ['sprint', 'ultra', 'dig'],
  ['versus', 'duel'],
  ['practice'],
  ['train'],
];

export const isMode = (item: HomeItem): item is ChosenMode => item !== 'train';

export class HomeController implements Controller {
  /** Null until the player picks, and again after each game: then the last saved game leads, or else the mode last played. */
  private readonly picked = signal<HomeItem | null>(null);

  readonly selected = computed((): HomeItem => {
    const { games, stores } = this.services;
    return (
      this.picked.value ??
      MODE_IDS.find((mode) => mode === games.saved.value[0]?.mode) ??
      stores.settings.value.choices.mode
    );
  });

  constructor(private readonly services: Services) {}

  /** Today's plan and the suggested opponent depend on the games that exist. */
  show(): void {
    void placePlayer(this.services);
  }

  savedIn(item: HomeItem): SavedGame | undefined {
    return isMode(item) ? this.services.games.savedIn(item) : undefined;
  }

  get tasks(): Task[] {
    return tasksFor(this.services);
  }

  get isNewcomer(): boolean {
    return isNewcomer(this.services);
  }

  /** The options, with the selected mode. */
  get choices(): Choices {
    const { choices } = this.services.stores.settings.value;
    const selected = this.selected.value;
    return isMode(selected) ? { ...choices, mode: selected } : choices;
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

  /** Of the modes that share an entry, the selected one, or else the one that was played last. */
  shownOf(entry: readonly HomeItem[]): HomeItem {
    const recent = [this.selected.value, ...this.services.stores.settings.value.recentModes, ...entry];
    return recent.find((item) => entry.includes(item)) as HomeItem;
  }

  select(item: HomeItem): void {
    this.picked.value = item;
  }

  choose(choices: Choices): void {
    this.services.stores.changeSettings({ choices });
  }

  /** Continues the mode's saved game, if it has one. */
  start(item: HomeItem): void {
    if (isMode(item)) this.play(item, this.savedIn(item));
    else this.services.router.push({ name: 'train' });
  }

  /** A new game, unless a saved one is given. */
  play(mode: ChosenMode, saved?: SavedGame): void {
    const { router, stores } = this.services;
    const contest = contestFrom(stores.settings.peek().choices, mode);
    stores.chooseMode(mode);
    router.push({ name: screenOf(contest), game: saved ? { saved: saved.id } : { contest }, exit: 'home' });
    this.picked.value = null;
  }

  /** Without a task, once the day's are done, it opens Train. */
  startTask(task: Task | undefined): void {
    if (task) startTask(this.services, task, 'home');
    else this.start('train');
  }

  open(name: 'games' | 'settings' | 'help'): void {
    const { router } = this.services;
    const side = this.isForTwo ? (this.seatFault?.side ?? 'left') : undefined;
    if (name === 'games') router.push({ name, choices: this.choices });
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
