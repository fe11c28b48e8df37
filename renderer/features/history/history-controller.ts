import { computed, signal } from '@preact/signals';
import type { ImportSummary, ReplayList, ReplaySummary, StudySummary } from '../../../shared/bridge';
import { reviewKeyOf } from '../../../shared/bridge';
import { ownPlayer } from '../../../shared/import/identity';
import { importKeyOf } from '../../../shared/import/stored';
import { rankingOf } from '../../../shared/modes';
import { MODE_IDS, type ModeId } from '../../../shared/modes/setup';
import { contestFrom } from '../../../shared/records/settings';
import { t } from '../../i18n';
import { IdentityQuestion } from '../../services/identity';
import { type Invitation, invitationTo, invitationToPlay } from '../../services/invitation';
import { pasteGame } from '../../services/paste';
import type { Controller } from '../../services/router';
import type { IncomingFile, ReplayFace } from '../../services/routes';
import { routeForFiles } from '../../services/routes';
import type { Services } from '../../services/services';
import { readStudy } from '../../services/studies';
import { loadSummaries, type Summaries } from '../../services/summaries';
import { bestOf, gamesByTable } from './standings';

export type Filter = ModeId | 'all' | 'imported' | 'studies' | 'bad';
export type HistoryItem = ReplaySummary | ImportSummary | StudySummary | ReplayList['bad'][number];

const PAGE_SIZE = 10;

/** The list of stored games, a page at a time. */
export class HistoryController implements Controller {
  /** Null until main has answered. */
  readonly list = signal<ReplayList | null>(null);
  /** The file that the player is being asked about deleting. */
  readonly deleting = signal<HistoryItem | null>(null);
  readonly renaming = signal<StudySummary | null>(null);
  /** The row that last had the focus. */
  readonly focused = signal<string | null>(null);
  private readonly wanted = signal<{ filter: Filter; page: number }>({ filter: 'all', page: 0 });
  readonly summaries = signal<Summaries>({});
  private readonly wantedChart = signal<string | undefined>(undefined);
  private isShown = false;

  readonly tables = computed(() => gamesByTable(this.list.value?.replays ?? []));
  readonly bests = computed(() => new Set([...this.tables.value.values()].map(bestOf)));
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
    if (filter === 'all')
      return [
        ...[...replays, ...imports, ...studies].sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)),
        ...bad,
      ];
    return filter === 'bad' ? bad : replays.filter(({ contest }) => contest.mode === filter);
  });
  /** The contests that can be charted under this filter, the one last played first. */
  readonly charts = computed(() =>
    [...this.tables.value.values()].filter(
      ([game, other]) => other && ['all', game?.contest.mode].includes(this.filter.value),
    ),
  );

  readonly identity: IdentityQuestion;

  constructor(
    private readonly services: Services,
    incoming?: readonly IncomingFile[],
  ) {
    this.identity = new IdentityQuestion(services);
    if (incoming) void this.importMany(incoming);
  }

  get chart(): readonly ReplaySummary[] {
    const wanted = this.tables.value.get(this.wantedChart.value);
    return this.charts.value.find((games) => games === wanted) ?? this.charts.value[0] ?? [];
  }

  get invitation(): Invitation {
    const mode = MODE_IDS.find((each) => each === this.filter.value);
    const { choices } = this.services.stores.settings.value;
    return mode ? invitationToPlay(this.services, contestFrom(choices, mode)) : invitationTo(this.services);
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

  show(): void {
    this.isShown = true;
    void this.reload();
    void loadSummaries(this.services).then((summaries) => {
      this.summaries.value = summaries;
    });
  }

  hide(): void {
    this.isShown = false;
  }

  setFilter(filter: Filter): void {
    this.wanted.value = { filter, page: 0 };
  }

  showChart([game]: readonly ReplaySummary[]): void {
    this.wantedChart.value = game && rankingOf(game.contest)?.table;
  }

  turnTo(page: number): void {
    this.wanted.value = { filter: this.filter.peek(), page };
  }

  focus(file: string): void {
    this.focused.value = file;
  }

  open(face: ReplayFace, item: HistoryItem | undefined): void {
    if (item && 'moves' in item)
      this.services.router.push({ name: 'practice', game: { study: item.file }, exit: 'history' });
    else if (item && 'date' in item) this.services.router.push({ name: 'replay', face, source: { stored: item.file } });
  }

  async importFiles(): Promise<void> {
    const { bridge, router } = this.services;
    const files = (await bridge.chooseFiles()).map(({ name, ticket }) => ({
      name,
      read: () => bridge.readChosen(ticket),
    }));
    if (files.length > 1) await this.importMany(files);
    else if (files.length > 0) router.push(routeForFiles(files));
  }

  readonly paste = (): void => pasteGame(this.services);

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
    const study = await readStudy(this.services, file);
    if (study) await this.services.bridge.saveStudy({ file, study: { ...study, name } });
    await this.reload();
  }

  askToDelete(item: HistoryItem | null = null): void {
    this.deleting.value = item;
  }

  async confirmDelete({ file }: HistoryItem): Promise<void> {
    await this.services.bridge.deleteReplay(file);
    this.deleting.value = null;
    await this.reload();
  }

  readonly leave = (): void => this.services.router.back();

  /** It goes on if the history is left meanwhile. */
  private async importMany(files: readonly IncomingFile[]): Promise<void> {
    const games = await (await import('../../services/importing')).importAll(this.services, files);
    await this.reload();
    if (games.length > 0) this.setFilter('imported');
    this.identity.askOnce(games);
  }

  /** Main reads many new files over several calls. */
  private async reload(): Promise<void> {
    do this.list.value = JSON.parse(await this.services.bridge.listReplays()) as ReplayList;
    while (this.list.value.unread > 0 && this.isShown);
    if (this.isShown && this.items.peek().length > 0) this.services.prepareReview();
  }
}
