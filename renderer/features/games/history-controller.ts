import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ImportSummary, ReplayList, ReplaySummary, StudySummary } from '../../../shared/bridge';
import { reviewKeyOf } from '../../../shared/bridge';
import { ownPlayer } from '../../../shared/import/identity';
import { importKeyOf } from '../../../shared/import/stored';
import { type ChosenMode, MODE_IDS } from '../../../shared/modes/setup';
import { contestFrom } from '../../../shared/records/settings';
import { replayFileName } from '../../../shared/replay/format';
import { t } from '../../i18n';
import { type Invitation, invitationTo } from '../../services/invitation';
import type { ReplayFace } from '../../services/routes';
import type { Services } from '../../services/services';
import { renameStudy } from '../../services/studies';
import type { Summaries } from '../../services/summaries';
import { describe, type HistoryItem } from './descriptions';
import { bestOf, gamesByTable } from './standings';

export type Filter = ChosenMode | 'all' | 'imported' | 'studies' | 'bad';

const PAGE_SIZE = 13;
/** Of the boards that were kept unasked, the older ones are listed only among the studies. */
const DRAFTS_LISTED = 3;

/** The list of stored games, a page at a time. */
export class HistoryController {
  /** Null until main has answered. */
  readonly list = computed((): ReplayList | null => {
    const list = this.services.stores.history.list.value;
    // A game whose restart was taken back is listed again once it has ended.
    const saved = this.services.games.saved.value.map(({ id }) => replayFileName(id));
    const isListed = ({ file }: HistoryItem): boolean => !saved.includes(file) && !this.deleting.value.includes(file);
    if (!list) return null;
    const { replays, imports, studies, bad, unread } = list;
    return {
      replays: replays.filter(isListed),
      imports: imports.filter(isListed),
      studies: studies.filter(isListed),
      bad: bad.filter(isListed),
      unread,
    };
  });
  /** The files that are on their way out. */
  private readonly deleting = signal<readonly string[]>([]);
  readonly renaming = signal<StudySummary | null>(null);
  /** The row that last had the focus. */
  readonly focused = signal<string | null>(null);
  private readonly wanted = signal<{ filter: Filter; page: number }>({ filter: 'all', page: 0 });
  readonly bests = computed(() => new Set([...gamesByTable(this.list.value?.replays ?? []).values()].map(bestOf)));
  readonly filters = computed((): Filter[] => [
    'all',
    ...MODE_IDS,
    ...(this.list.value?.imports.length ? (['imported'] as const) : []),
    ...(this.list.value?.studies.length ? (['studies'] as const) : []),
    ...(this.list.value?.bad.length ? (['bad'] as const) : []),
  ]);
  readonly filter = computed(() => this.filters.value.find((filter) => filter === this.wanted.value.filter) ?? 'all');
  readonly items = computed((): HistoryItem[] => {
    const { replays = [], imports = [], studies = [], bad = [] } = this.list.value ?? {};
    const filter = this.filter.value;
    if (filter === 'imported') return imports;
    if (filter === 'studies') return studies;
    if (filter === 'bad') return bad;
    if (filter !== 'all') return replays.filter(({ contest }) => contest.mode === filter);
    const drafts = studies.filter(({ isDraft }) => isDraft).slice(0, DRAFTS_LISTED);
    const dated = [...replays, ...imports, ...studies.filter(({ isDraft }) => !isDraft), ...drafts];
    return [...dated.sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)), ...bad];
  });

  constructor(
    private readonly services: Services,
    private readonly summaries: ReadonlySignal<Summaries>,
  ) {}

  get invitation(): Invitation {
    const mode = MODE_IDS.find((each) => each === this.filter.value);
    const { choices } = this.services.stores.settings.value;
    return invitationTo(this.services, mode && contestFrom(choices, mode));
  }

  get pages(): number {
    return Math.max(1, Math.ceil(this.items.value.length / PAGE_SIZE));
  }

  get page(): number {
    return Math.min(this.wanted.value.page, this.pages - 1);
  }

  get shown(): HistoryItem[] {
    return this.items.value.slice(this.page * PAGE_SIZE, (this.page + 1) * PAGE_SIZE);
  }

  /** The row that the shortcuts act on. */
  get current(): HistoryItem | undefined {
    return this.shown.find(({ file }) => file === this.focused.value) ?? this.shown[0];
  }

  setFilter(filter: Filter): void {
    this.wanted.value = { filter, page: 0 };
  }

  turnTo(page: number): void {
    this.wanted.value = { filter: this.filter.peek(), page };
  }

  focus(file: string): void {
    this.focused.value = file;
  }

  open(face: ReplayFace, item: HistoryItem | undefined): void {
    if (item && 'moves' in item)
      this.services.router.push({ name: 'board', source: { study: item.file }, exit: 'games' });
    else if (item && 'date' in item) this.services.router.push({ name: 'replay', face, source: { stored: item.file } });
  }

  /** Of the player's own side, where that is known. */
  accuracyOf(game: ReplaySummary | ImportSummary): number | undefined {
    const own = 'source' in game ? Math.max(0, ownPlayer(this.services.stores.settings.value.identity, game)) : 0;
    return this.summaries.value['source' in game ? importKeyOf(game, own) : reviewKeyOf(game)]?.accuracy;
  }

  async exportFile({ file }: HistoryItem): Promise<void> {
    if (await this.services.bridge.exportReplay(file)) this.services.notices.tell(t().history.exported);
  }

  askToRename(item: HistoryItem | null = null): void {
    this.renaming.value = item && 'moves' in item ? item : null;
  }

  async rename({ file }: StudySummary, name: string): Promise<void> {
    this.renaming.value = null;
    await renameStudy(this.services, file, name);
    await this.services.stores.history.reload();
  }

  async delete(item: HistoryItem | undefined): Promise<void> {
    if (!item) return;
    const { bridge, takeBacks, openStudies } = this.services;
    const { file } = item;
    const place = this.shown.indexOf(item);
    this.deleting.value = [...this.deleting.peek(), file];
    // The next key is meant for the row that moves up.
    this.focused.value = (this.shown[place] ?? this.shown.at(-1))?.file ?? null;
    openStudies.get(file)?.forget();
    const takeBack = async (): Promise<boolean> => {
      const isBack = await bridge.restoreReplay(file);
      await this.services.stores.history.reload();
      return isBack;
    };
    const withdraw = takeBacks.offer({ deed: 'deleted', what: describe(item), takeBack });
    if (!(await bridge.deleteReplay(file))) withdraw();
    await this.services.stores.history.reload();
    this.deleting.value = this.deleting.peek().filter((other) => other !== file);
  }
}
