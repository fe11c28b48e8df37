import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { situationAt } from '../../../../shared/coach/context';
import type { Layout } from '../../../../shared/engine/position';
import { layoutOf } from '../../../../shared/engine/position';
import type { PageContent } from '../../../../shared/fumen';
import { pagesOfLine } from '../../../../shared/fumen/line';
import { MAX_FUMEN_PAGES } from '../../../../shared/fumen/problem';
import type { PracticeCommand } from '../../../../shared/modes/mode';
import { MAX_TREE_MOVES } from '../../../../shared/modes/stored-tree';
import {
  along,
  hasForkAhead,
  hasSiblings,
  identityOf,
  lineOf,
  nearest,
  nodesUnder,
  rootOf,
  type Tree,
} from '../../../../shared/modes/tree';
import type { Circumstances } from '../../../../shared/modes/tree-turns';
import { situationOn } from '../../../../shared/modes/tree-turns';
import { positionKeyOf } from '../../../../shared/records/drills';
import { isRetired, withEntry } from '../../../../shared/records/training';
import { chosenDrill } from '../../../../shared/train/mistakes';
import { Copier } from '../../../game/copier';
import type { Tool } from '../../../game/game-controller';
import type { Runner } from '../../../game/runner';
import { t } from '../../../i18n';
import { formatDateTime } from '../../../i18n/format';
import type { Press } from '../../../input/press';
import type { SavedGame } from '../../../services/saved-games';
import type { Services } from '../../../services/services';
import { newStudyFile } from '../../../services/studies';
import { StudyKeeper } from '../../../services/study-keeper';
import { DELETE_KEYS } from '../../../widgets/Hints';
import { Comparison, coachLines, groundsOf, type Offer, stepsOn, variationsIn } from './comparison';
import { KEYS } from './keys';
import { LiveCoach } from './live-coach';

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

export interface BoardOpening {
  /** Practice has none until its board is named. */
  readonly keeper?: StudyKeeper;
  /** The depth that a restart goes back to. */
  readonly home?: number;
  readonly coach?: boolean;
}

/** The analysis board: Practice's tree in view, with the coach beside it. */
export class Board {
  readonly isShown = signal(true);
  readonly isCoachOn: Signal<boolean>;
  readonly tree: ReadonlySignal<Tree>;
  readonly coach: LiveCoach;
  readonly keeper = signal<StudyKeeper | undefined>(undefined);
  readonly copier: Copier;
  private readonly halfNotes = new Map<object, string>();
  readonly dialog = signal<'note' | 'name' | Comparison | null>(null);

  constructor(
    private readonly services: Services,
    private readonly practice: Sandbox,
    private readonly opening: BoardOpening = {},
  ) {
    // A restart has no tree for a moment.
    let last = practice.tree.peek() as Tree;
    this.tree = computed(() => {
      last = practice.tree.value ?? last;
      return last;
    });
    this.isCoachOn = signal(opening.coach ?? services.stores.settings.peek().liveCoach);
    const isWanted = computed(() => this.isShown.value && this.isCoachOn.value);
    this.coach = new LiveCoach(services, this.tree, isWanted, () => practice.circumstances);
    if (opening.keeper) this.takeUp(opening.keeper);
    this.copier = new Copier(
      services,
      situationOn(last, practice.circumstances),
      { position: () => [practice.layout], line: () => this.pages(0), branch: () => this.pages(this.branchDepth) },
      () => practice.runner.resume(),
    );
    services.workers.prepare();
  }

  get hasDialog(): boolean {
    return this.dialog.value !== null || this.copier.offered.value !== null;
  }

  /** The nearest move, from this one back, that has others beside it. */
  get fork(): Tree | undefined {
    return nearest(this.tree.value, hasSiblings);
  }

  /** Undefined until the player has given it a name or a note. */
  get name(): string | undefined {
    const naming = this.keeper.value?.naming.value;
    return naming?.isDraft ? undefined : naming?.name;
  }

  /** Of the last position that this line shares with the main one, or else with any other. */
  private get branchDepth(): number {
    const line = lineOf(this.tree.peek());
    return ((line.find(({ index }) => index > 0) ?? this.fork)?.depth ?? 1) - 1;
  }

  get tools(): Tool[] {
    const { board: words, common } = t();
    const tree = this.tree.value;
    const tool = (keys: string | readonly string[], label: string, run: () => unknown, isOffered = true): Tool[] =>
      isOffered ? [{ keys: [keys].flat(), label, run }] : [];
    return [
      ...tool('KeyN', words.note, () => this.ask('note')),
      ...tool('F2', this.name ? words.rename : words.name, () => this.ask('name')),
      ...tool(
        'KeyD',
        words.compare,
        () => this.show(variationsIn(tree, this.practice.circumstances)),
        this.fork !== undefined || hasForkAhead(tree),
      ),
      ...tool(
        'KeyU',
        words.promote,
        () => this.change({ type: 'promote' }),
        nearest(tree, ({ index }) => index > 0) !== undefined,
      ),
      ...tool(DELETE_KEYS, words.prune, () => this.prune(), tree.parent !== null),
      ...tool('KeyT', words.train, () => this.schedule(), !tree.node.start.over),
      ...tool('KeyV', common.review, () => this.practice.review()),
      ...tool('Ctrl+C', t().review.copy, () => this.copy(), this.copier.isPossible),
      ...tool('KeyB', words.tools, () => this.practice.toggleBoard()),
    ];
  }

  close(): void {
    this.coach.close();
    this.keeper.peek()?.close();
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

  /** The moves stay through a restart, also while the panel is hidden. False if there are none to keep. */
  rewind(): boolean {
    const tree = this.tree.peek();
    const keeps = this.isShown.peek() || this.keeper.peek() !== undefined || rootOf(tree).children.length > 0;
    const home = this.opening.home ?? tree.origin?.entry ?? 0;
    if (keeps) this.practice.session.input({ type: 'go', by: home - tree.depth });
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
      this.show(
        groundsOf(
          verdict,
          stepsOn(lineOf(tree, 0, verdict.setsUp?.step ?? 0), this.practice.circumstances),
          tree.origin?.barrage,
        ),
      );
  }

  /** The move's note, or what was typed for it before the dialog was closed. */
  get offeredNote(): string {
    const { node } = this.tree.peek();
    return node.note ?? this.halfNotes.get(identityOf(node)) ?? '';
  }

  leaveNote(typed: string): void {
    const { node } = this.tree.peek();
    if (node.note === undefined) this.halfNotes.set(identityOf(node), typed);
    this.closeDialog();
  }

  /** The first note makes the board a study. */
  async setNote(text: string): Promise<void> {
    this.halfNotes.delete(identityOf(this.tree.peek().node));
    const isEmptied = !text && this.tree.peek().node.note !== undefined;
    this.closeDialog();
    if (isEmptied) this.remove({ type: 'note', text }, t().takeBack.note, 0);
    if (!text) return;
    this.practice.session.input({ type: 'note', text });
    await this.keep(this.offeredName);
  }

  get offeredName(): string {
    return this.keeper.peek()?.naming.peek().name ?? formatDateTime(this.services.clock.date().toISOString());
  }

  async keep(name: string): Promise<void> {
    const { services } = this;
    const { session, runner } = this.practice;
    this.closeDialog();
    const moves = nodesUnder(rootOf(this.tree.peek())).length - 1;
    if (moves > MAX_TREE_MOVES) return services.notices.tell(t().board.tooLong(MAX_TREE_MOVES), true);
    if (!this.keeper.peek()) this.takeUp(new StudyKeeper(services, session, newStudyFile(services), { name }, false));
    if (!(await this.keeper.peek()?.rename(name)) || !services.games.saved.peek().includes(session)) return;
    // From now on the study is its only copy, and Continue does not offer a second.
    const wasPlaying = session.isPlaying;
    services.games.end(session);
    if (wasPlaying) runner.resume();
  }

  prune(): void {
    const { length } = nodesUnder(this.tree.peek().node);
    this.remove({ type: 'prune' }, t().history.moves(length), length);
  }

  readonly closeDialog = (): void => {
    this.closeComparison();
    this.dialog.value = null;
    this.practice.runner.resume();
  };

  async copy(): Promise<void> {
    if (lineOf(this.tree.peek(), 1, 1).length === 1 && !this.tree.peek().node.note) return this.practice.copy();
    this.practice.runner.pause();
    this.copier.offered.value = this.branchDepth > 0 ? ['branch', 'line', 'position'] : ['line', 'position'];
  }

  private takeUp(keeper: StudyKeeper): void {
    keeper.gradeOf = this.coach.gradeOf;
    keeper.open();
    this.keeper.value = keeper;
  }

  private change(command: PracticeCommand, session = this.practice.session): void {
    session.input(command);
    void this.keeper.peek()?.rewrite();
  }

  private remove(command: PracticeCommand, what: string, moves: number): void {
    const { session } = this.practice;
    const { takeBacks, stores } = this.services;
    this.change(command);
    const place = identityOf(this.tree.peek().node);
    const withdraw = takeBacks.offer({
      deed: 'deleted',
      what,
      isNextIn: (shown) => shown === session && identityOf(this.tree.peek().node) === place,
      takeBack: () => {
        const keeper = this.keeper.peek();
        if (keeper && !keeper.hasRoomFor(moves)) return false;
        this.change({ type: 'restore' }, session);
        return stores.history.reload();
      },
    });
    this.keeper.peek()?.stayOpenFor(withdraw);
    // Of a Practice that has ended, it is all in the replay.
    session.stored.subscribe((replay) => replay && !this.keeper.peek() && withdraw());
  }

  private async pages(fromDepth: number): Promise<PageContent[]> {
    const { workers, notices } = this.services;
    const line = lineOf(this.tree.peek()).slice(fromDepth);
    let done = 0;
    if (this.isCoachOn.peek() && line.length <= MAX_FUMEN_PAGES)
      await workers
        .forEach(line.values(), async (move) => {
          await this.coach.grade(move);
          notices.progress.value = { label: t().board.grading, share: ++done / line.length };
        })
        .catch(() => notices.coachFailed());
    notices.progress.value = null;
    const moves = line.map(({ node }) => ({ ...node, layout: layoutOf(node.start), grade: this.coach.gradeOf(node) }));
    // A branch begins on a board, and not with the move that led there.
    return pagesOfLine(moves.map((move, index) => (index === 0 && fromDepth > 0 ? { layout: move.layout } : move)));
  }

  private schedule(): void {
    const { stores, notices, clock, chance } = this.services;
    const situation = situationAt(this.tree.peek(), this.practice.circumstances);
    const drill = chosenDrill(situation, `board-${clock.date().getTime()}-${chance().toString(36)}`);
    const key = positionKeyOf(drill);
    if (isRetired(stores.training.peek(), key))
      stores.changeTraining((training) => withEntry(training, 'retired', key, { isBack: true }));
    if (!stores.drills.peek().open.some((other) => other.isChosen && positionKeyOf(other) === key))
      stores.addDrills({ open: [drill] });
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
