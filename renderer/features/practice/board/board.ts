import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Layout } from '../../../../shared/engine/position';
import { layoutOf } from '../../../../shared/engine/position';
import type { PageContent } from '../../../../shared/fumen';
import { pagesOfLine } from '../../../../shared/fumen/line';
import { MAX_FUMEN_PAGES } from '../../../../shared/fumen/problem';
import { along, lineOf, nodesUnder, type Tree } from '../../../../shared/modes/tree';
import type { Circumstances } from '../../../../shared/modes/tree-turns';
import { situationOn } from '../../../../shared/modes/tree-turns';
import { positionKeyOf, withDrills } from '../../../../shared/records/drills';
import { withEntry } from '../../../../shared/records/training';
import { chosenDrill } from '../../../../shared/train/mistakes';
import { Copier } from '../../../game/copier';
import type { Tool } from '../../../game/game-controller';
import type { Runner } from '../../../game/runner';
import { t } from '../../../i18n';
import { formatDateTime } from '../../../i18n/format';
import type { Press } from '../../../input/press';
import type { SavedGame } from '../../../services/saved-games';
import type { Services } from '../../../services/services';
import { Comparison, coachLines, groundsOf, type Offer, stepsOn, variationsIn } from './comparison';
import { KEYS } from './keys';
import { LiveCoach } from './live-coach';
import { StudyKeeper } from './study-keeper';

/** What the board needs of Practice. */
export interface Sandbox {
  readonly tree: ReadonlySignal<Tree | undefined>;
  readonly session: SavedGame;
  readonly runner: Pick<Runner, 'pause' | 'resume'>;
  readonly circumstances: Circumstances;
  readonly layout: Layout;
  copy(): Promise<void>;
  review(): void;
  toggleBoard(): Promise<void>;
}

/** The analysis board: Practice's tree in view, with the coach beside it. */
export class Board {
  readonly isShown = signal(true);
  readonly isCoachOn: Signal<boolean>;
  readonly tree: ReadonlySignal<Tree>;
  readonly coach: LiveCoach;
  readonly keeper: StudyKeeper;
  readonly copier: Copier;
  readonly dialog = signal<'note' | 'name' | 'prune' | Comparison | null>(null);

  constructor(
    private readonly services: Services,
    private readonly practice: Sandbox,
    coach = services.stores.settings.peek().liveCoach,
  ) {
    // A restart has no tree for a moment.
    let last = practice.tree.peek() as Tree;
    this.tree = computed(() => {
      last = practice.tree.value ?? last;
      return last;
    });
    this.isCoachOn = signal(coach);
    const isWanted = computed(() => this.isShown.value && this.isCoachOn.value);
    this.coach = new LiveCoach(services, this.tree, isWanted, () => practice.circumstances);
    this.keeper = new StudyKeeper(services, this.tree, this.coach.gradeOf);
    this.copier = new Copier(
      services,
      last.node.start.rules,
      { position: () => [practice.layout], line: () => this.pages() },
      () => practice.runner.resume(),
    );
    services.workers.prepare();
  }

  get hasDialog(): boolean {
    return this.dialog.value !== null || this.copier.offered.value !== null;
  }

  /** The nearest move, from this one back, that has others beside it. */
  get fork(): Tree | undefined {
    let at: Tree | null = this.tree.value;
    while (at?.parent && at.parent.node.children.length < 2) at = at.parent;
    return at?.parent ? at : undefined;
  }

  get tools(): Tool[] {
    const { board: words, common } = t();
    const tree = this.tree.value;
    const line = lineOf(tree);
    const isStudy = this.keeper.study.value !== null;
    const tool = (key: string, label: string, run: () => unknown, isOffered = true): Tool[] =>
      isOffered ? [{ keys: [key], label, run }] : [];
    return [
      ...tool('KeyN', words.note, () => this.ask('note')),
      ...tool('KeyS', isStudy ? words.rename : words.keep, () => this.ask('name')),
      ...tool(
        'KeyD',
        words.compare,
        () => this.show(variationsIn(tree, this.practice.circumstances)),
        line.some(({ parent }) => (parent?.node.children.length ?? 0) > 1),
      ),
      ...tool(
        'KeyU',
        words.promote,
        () => this.practice.session.input({ type: 'promote' }),
        lineOf(tree, Infinity, 0).some(({ index }) => index > 0),
      ),
      ...tool('Delete', words.prune, () => this.ask('prune'), tree.parent !== null),
      ...tool('KeyT', words.train, () => this.schedule(), !tree.node.start.over),
      ...tool('KeyV', common.review, () => this.practice.review()),
      ...tool('Ctrl+C', t().review.copy, () => this.copy(), this.copier.isPossible),
      ...tool('KeyB', words.tools, () => this.practice.toggleBoard()),
    ];
  }

  close(): void {
    this.coach.close();
    this.keeper.close();
    this.closeComparison();
  }

  /** True if the press was one of the board's keys. Only steps repeat. */
  press({ control, repeat }: Press): boolean {
    const { depth } = this.tree.peek();
    const by = { Comma: -1, Period: 1, Home: -depth, End: Number.MAX_SAFE_INTEGER }[control];
    const line = Number(/^(?:Digit|Numpad)([123])$/.exec(control)?.[1]);
    const run = [
      { keys: KEYS.variation, run: () => this.nextVariation() },
      { keys: KEYS.coach, run: () => this.switchCoach() },
      { keys: KEYS.why, run: () => this.showGrounds() },
      { keys: line ? [control] : [], run: () => this.showLine(line - 1) },
      ...this.tools,
    ].find(({ keys }) => keys?.includes(control))?.run;
    if (by !== undefined) this.go(by);
    else if (!repeat) run?.();
    return by !== undefined || run !== undefined;
  }

  go(by: number, into?: number): void {
    if (into !== undefined || along(this.tree.peek(), by) !== this.tree.peek())
      this.practice.session.input({ type: 'go', by, into });
  }

  /** To one of the moves that the line has at some depth. */
  goTo(depth: number, index: number): void {
    this.go(depth - 1 - this.tree.peek().depth, index);
  }

  nextVariation(): void {
    const { fork } = this;
    if (fork?.parent) this.goTo(fork.depth, (fork.index + 1) % fork.parent.node.children.length);
  }

  /** A board that was opened or named keeps its moves through a restart. False for plain Practice. */
  rewind(): boolean {
    const { origin, depth } = this.tree.peek();
    const keeps = origin !== undefined || this.isShown.peek() || this.keeper.study.peek() !== null;
    const entry = this.keeper.study.peek() ? 0 : (origin?.entry ?? 0);
    if (keeps) this.practice.session.input({ type: 'go', by: entry - depth });
    return keeps;
  }

  switchCoach(): void {
    this.isCoachOn.value = !this.isCoachOn.peek();
    this.services.stores.changeSettings({ liveCoach: this.isCoachOn.peek() });
  }

  showLine(index: number): void {
    const lines = this.coach.lines.peek();
    if (lines?.[index]) this.show(coachLines(lines, index));
  }

  showGrounds(): void {
    const tree = this.tree.peek();
    const verdict = this.coach.verdictOn(tree.node);
    if (verdict)
      this.show(groundsOf(verdict, stepsOn(lineOf(tree, 0, verdict.setsUp?.step ?? 0), this.practice.circumstances)));
  }

  /** A note must not be lost with an unnamed board, so the first one makes it a study. */
  async setNote(text: string): Promise<void> {
    this.practice.session.input({ type: 'note', text });
    if (this.keeper.study.peek() || !text) this.closeDialog();
    else await this.keep(this.offeredName);
  }

  get offeredName(): string {
    return this.keeper.study.peek()?.name ?? formatDateTime(this.services.clock.date().toISOString());
  }

  async keep(name: string): Promise<void> {
    const { games, notices } = this.services;
    const { session, runner } = this.practice;
    const isNew = !this.keeper.study.peek();
    this.closeDialog();
    if (!(await this.keeper.name(name)) || !isNew) return;
    // From now on the study is its only copy, and Continue does not offer a second.
    const wasPlaying = session.isPlaying;
    games.end(session);
    if (wasPlaying) runner.resume();
    notices.tell(t().board.kept(name));
  }

  /** The moves that deleting from here would take. */
  get doomed(): number {
    return nodesUnder(this.tree.peek().node).length;
  }

  prune(): void {
    this.practice.session.input({ type: 'prune' });
    this.closeDialog();
  }

  readonly closeDialog = (): void => {
    this.closeComparison();
    this.dialog.value = null;
    this.practice.runner.resume();
  };

  async copy(): Promise<void> {
    if (lineOf(this.tree.peek(), 1, 1).length === 1 && !this.tree.peek().node.note) return this.practice.copy();
    this.practice.runner.pause();
    this.copier.offered.value = ['line', 'position'];
  }

  private async pages(): Promise<PageContent[]> {
    const { workers, notices } = this.services;
    const line = lineOf(along(this.tree.peek(), -Infinity));
    let done = 0;
    if (this.isCoachOn.peek() && line.length <= MAX_FUMEN_PAGES)
      await workers
        .forEach(line.values(), async (move) => {
          await this.coach.grade(move);
          notices.progress.value = { label: t().board.grading, share: ++done / line.length };
        })
        .catch(() => notices.coachFailed());
    notices.progress.value = null;
    return pagesOfLine(
      line.map(({ node }) => ({ ...node, layout: layoutOf(node.start), grade: this.coach.gradeOf(node) })),
    );
  }

  private schedule(): void {
    const { stores, notices, clock, chance } = this.services;
    const situation = situationOn(this.tree.peek(), this.practice.circumstances);
    const drill = chosenDrill(situation, `board-${clock.date().getTime()}-${chance().toString(36)}`);
    const key = positionKeyOf(drill);
    if (stores.training.peek().retired[key])
      stores.changeTraining((training) => withEntry(training, 'retired', key, { isBack: true }));
    stores.changeDrills((drills) => withDrills(drills, [drill]));
    notices.tell(t().board.scheduled);
  }

  private ask(dialog: NonNullable<Board['dialog']['value']>): void {
    this.dialog.value = dialog;
    this.practice.runner.pause();
  }

  private show(offer: Offer): void {
    this.ask(new Comparison(this.services, offer));
  }

  private closeComparison(): void {
    const dialog = this.dialog.peek();
    if (dialog instanceof Comparison) dialog.player.pause();
  }
}
