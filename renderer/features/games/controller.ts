import { type Signal, signal } from '@preact/signals';
import { IdentityQuestion } from '../../services/identity';
import { pasteGame } from '../../services/paste';
import type { Controller } from '../../services/router';
import { type GamesTab, type HelpTopic, type IncomingFile, type Route, routeForFiles } from '../../services/routes';
import type { Services } from '../../services/services';
import { loadSummaries, type Summaries } from '../../services/summaries';
import { HistoryController } from './history-controller';
import { ReportController } from './report/controller';
import { ScoresController } from './scores-controller';

/** Your games: the report, the history and the high scores. Each keeps its place while another is shown. */
export class GamesController implements Controller {
  readonly tab: Signal<GamesTab>;
  readonly summaries = signal<Summaries>({});
  readonly report: ReportController;
  readonly history: HistoryController;
  readonly scores: ScoresController;
  readonly identity: IdentityQuestion;
  private isShown = false;
  private isImporting = false;

  constructor(
    private readonly services: Services,
    { tab = 'report', choices = services.stores.settings.peek().choices, incoming }: Route<'games'>,
  ) {
    this.tab = signal(tab);
    this.report = new ReportController(services, this.summaries);
    this.history = new HistoryController(services, this.summaries);
    this.scores = new ScoresController(services, choices);
    this.identity = new IdentityQuestion(services, () => this.land());
    if (incoming) void this.importMany(incoming);
  }

  helpTopic(): HelpTopic {
    return this.tab.peek();
  }

  show(): void {
    this.isShown = true;
    void this.reload();
  }

  hide(): void {
    this.isShown = false;
    this.report.stop();
  }

  showTab(tab: GamesTab): void {
    if (tab === this.tab.peek()) return;
    this.tab.value = tab;
    this.work();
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

  /** During a long import it only stops that. */
  readonly leave = (): void => {
    const { notices, router } = this.services;
    (notices.progress.peek()?.cancel ?? router.back)();
  };

  /** It goes on if the screen is left meanwhile. */
  private async importMany(files: readonly IncomingFile[]): Promise<void> {
    this.isImporting = true;
    this.report.stop();
    const games = await (await import('../../services/importing')).importAll(this.services, files).finally(() => {
      this.isImporting = false;
    });
    await this.services.stores.history.reload();
    this.identity.askOnce(games);
    this.history.setFilter(games.length > 0 ? 'imported' : 'all');
    this.land();
  }

  /** On the report of the imported games, or on their list if none is the player's. */
  private land(): void {
    const isOwn = this.report.turnTo(this.identity.games);
    if (!this.identity.names.peek()) this.tab.value = isOwn ? 'report' : 'history';
    this.work();
  }

  private async reload(): Promise<void> {
    const { history } = this.services.stores;
    [this.summaries.value] = await Promise.all([loadSummaries(this.services), history.reload()]);
    this.work();
  }

  /** Games are counted and reviewed only while the report is on screen. */
  private work(): void {
    if (!this.isShown || this.isImporting) return;
    if (this.tab.peek() === 'report') this.report.start();
    else this.report.stop();
    if (this.tab.peek() === 'history' && this.history.items.peek().length > 0) this.services.prepareReview();
  }
}
