import { signal } from '@preact/signals';
import { GARBAGE } from '../../../shared/engine/board';
import { handsOf } from '../../../shared/engine/hands';
import { dealPattern, parsePattern } from '../../../shared/engine/pattern';
import { type Layout, layoutOf } from '../../../shared/engine/position';
import type { Situation } from '../../../shared/engine/situation';
import { viewOf } from '../../../shared/engine/situation';
import type { Fumen } from '../../../shared/fumen';
import { FUMEN_COLUMNS, FumenError, type FumenProblem, orFumenProblem } from '../../../shared/fumen/problem';
import { goalOf, viewAt } from '../../../shared/modes';
import { soloist } from '../../../shared/modes/mode';
import { withNewBag } from '../../../shared/modes/practice';
import { ATTACK_INTERVALS } from '../../../shared/modes/setup';
import type { Tree } from '../../../shared/modes/tree';
import { lineOf } from '../../../shared/modes/tree';
import type { Circumstances } from '../../../shared/modes/tree-turns';
import { turnsOn } from '../../../shared/modes/tree-turns';
import { narrowed } from '../../../shared/plain-text';
import { actionsOf, type PracticeAction } from '../../../shared/records/bindings';
import { Adviser } from '../../game/adviser';
import { copyFumen } from '../../game/clipboard';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { t } from '../../i18n';
import type { Press } from '../../input/press';
import { openBoard } from '../../services/board';
import type { Exit, HelpTopic } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { Services } from '../../services/services';
import { withProgress } from '../../services/slices';
import type { Board, BoardOpening } from './board';
import { PerfectClearWatch } from './perfect-clear-watch';

const MESSY_ROWS = 4;
const SPAWN_ROWS = 3;

/** `reading` lasts while the clipboard is fetched. */
export type PracticeDialog =
  | { readonly type: 'queue' | 'reading' }
  | { readonly type: 'fumen'; readonly fumen: Fumen | FumenProblem; readonly page: number };

export type BoardCode = typeof import('./board');

/** A game without an end, and the tools that change it. */
export class PracticeController extends GameController<SavedGame> {
  readonly runner: Runner<SavedGame>;
  readonly adviser: Adviser;
  readonly dialog = signal<PracticeDialog | null>(null);
  readonly perfectClear: PerfectClearWatch;
  /** The last queue that was typed, if it was a pattern, for dealing it again. */
  pattern?: string;
  readonly brush = signal(GARBAGE);
  /** Undefined until the first piece has come. */
  readonly tree = signal<Tree | undefined>(undefined);
  /** Made when it is first shown, since it needs the coach's code. */
  readonly board = signal<Board | null>(null);
  boardCode?: BoardCode;

  constructor(services: Services, game: SavedGame, exit: Exit, isNew: boolean) {
    super(services, exit);
    this.adviser = new Adviser(services);
    this.perfectClear = new PerfectClearWatch(services);
    this.runner = new Runner(services, game, isNew, {
      reopen: (order, old) => services.games.begin(order, old),
      watch: (session, untilLeft) => {
        untilLeft.addEventListener('abort', () => this.adviser.clear());
        this.perfectClear.follow(session, untilLeft);
        const follow = (): void => {
          this.tree.value = session.game.tree;
        };
        untilLeft.addEventListener('abort', session.feed.onChange(follow));
        session.holdUntil(untilLeft, (next) => this.runner.continueWith(next));
        follow();
      },
      rewind: () => this.board.peek()?.rewind() ?? false,
      useTool: (action) => this.useTool(action),
    });
  }

  get layout(): Layout {
    return layoutOf(soloist(this.session.game).position);
  }

  /** With the piece where it is now. */
  private async situation(): Promise<Situation> {
    const { situationAt } = await import('../../../shared/coach/context');
    const { game } = this.session;
    const player = soloist(game);
    const { piece, spin } = player.position;
    const { goal, stacksForQuads, linesLeft } = game.tree
      ? situationAt(game.tree, this.circumstances)
      : viewAt(game, 0);
    return {
      ...viewOf(player.position, goal),
      stacksForQuads,
      linesLeft,
      hands: handsOf(player),
      moved: piece ? { piece, spin } : undefined,
    };
  }

  /** What the coach needs beside the tree. */
  get circumstances(): Circumstances {
    const { game } = this.session;
    return { goal: goalOf(game.setup.contest), hands: handsOf(soloist(game)) };
  }

  get takesFumen(): boolean {
    return soloist(this.session.game).position.rules.width === FUMEN_COLUMNS;
  }

  override helpTopic(): HelpTopic {
    return this.board.peek()?.isShown.peek() ? 'board' : 'practice';
  }

  override close(): void {
    super.close();
    this.board.peek()?.close();
  }

  /** True if the press was one of Practice's own keys, and no binding has taken it. */
  press(pressed: Press): boolean {
    const { control, chord, repeat } = pressed;
    const board = this.board.peek();
    const isLeaving = control === 'Escape' && this.exit !== 'home';
    const { play } = this.services.stores.settings.peek().bindings;
    if (!isLeaving && actionsOf(play, chord ?? control).length > 0) return false;
    if (board?.isShown.peek() && !chord && board.press(pressed)) return true;
    const shortcuts: Record<string, (() => unknown) | false> = {
      Escape: isLeaving && (() => this.leave()),
      KeyB: () => this.toggleBoard(),
      KeyV: () => this.review(),
      'Ctrl+V': this.takesFumen && (() => this.paste()),
      'Ctrl+C': this.takesFumen && (() => (board?.isShown.peek() ? board.copy() : this.copy())),
    };
    const shortcut = shortcuts[chord ?? control];
    if (shortcut && !repeat) shortcut();
    return Boolean(shortcut);
  }

  async toggleBoard(): Promise<void> {
    const board = this.board.peek();
    if (board) board.isShown.value = !board.isShown.peek();
    else this.showBoard(await import('./board'));
    this.runner.resume();
  }

  showBoard(code: BoardCode, opening?: BoardOpening): void {
    this.boardCode = code;
    if (!this.board.peek() && this.tree.peek()) this.board.value = new code.Board(this.services, this, opening);
  }

  /** The line so far. */
  review(): void {
    const tree = this.tree.peek();
    const line = tree ? turnsOn(lineOf(tree, Infinity, 0), this.circumstances) : [];
    const title = this.board.peek()?.keeper.peek()?.naming.peek().name ?? t().modes.practice.name;
    if (line.length === 0) this.services.notices.tell(t().board.nothingToReview);
    else this.services.router.push({ name: 'replay', face: 'review', source: { line, title } });
  }

  useTool(action: PracticeAction): void {
    const outlook = this.perfectClear.outlook.peek();
    if (action !== 'hint') this.session.input({ type: action });
    else if (outlook.state === 'on' && !this.adviser.cells.peek())
      void this.adviser.show(this.session, async () => outlook.line[0]);
    else void this.adviser.toggle(this.session, () => this.situation());
  }

  toggleGravity(): void {
    this.session.input({ type: 'gravity', on: !soloist(this.session.game).gravity });
  }

  edit(change: Partial<Layout>, restart?: 'fresh' | 'unchanged'): void {
    this.session.input({ type: 'edit', layout: { ...this.layout, ...change }, ...(restart && { restart }) });
  }

  clearWell(): void {
    this.edit(
      { board: [], combo: 0, backToBack: false, chain: undefined, garbage: undefined, phase: undefined },
      'fresh',
    );
  }

  /** Each row has its hole somewhere else. No more are added than leave the piece room to appear. */
  addGarbage(): void {
    const { board } = this.layout;
    const { width, visibleRows } = soloist(this.session.game).position.rules;
    const rows = [...board];
    while (rows.length < Math.min(board.length + MESSY_ROWS, visibleRows - SPAWN_ROWS)) {
      const hole = ((rows.at(-1)?.indexOf('.') ?? 0) + 1 + (this.services.chance() % (width - 1))) % width;
      rows.push(`${'X'.repeat(hole)}.`.padEnd(width, 'X'));
    }
    this.edit({ board: rows }, 'unchanged');
  }

  nextAttackInterval(): void {
    const place = ATTACK_INTERVALS.indexOf(this.session.game.attackEvery ?? 0);
    this.session.input({ type: 'attacks', every: ATTACK_INTERVALS[place + 1] ?? 0 });
  }

  askForQueue(): void {
    this.runner.pause();
    this.dialog.value = { type: 'queue' };
  }

  setQueue(pattern: string): void {
    const patterns = parsePattern(pattern);
    if ('problem' in patterns) return;
    const queue = dealPattern(patterns, (limit) => this.services.chance() % limit);
    this.pattern = patterns.length > 1 || /[*[]/.test(narrowed(pattern)) ? pattern : undefined;
    this.edit(withNewBag({ ...this.layout, queue }));
    this.closeDialog();
  }

  copy(): Promise<void> {
    const { layout } = this;
    return copyFumen(this.services, ({ writeFumen }) => writeFumen(layout));
  }

  async paste(): Promise<void> {
    this.runner.pause();
    this.dialog.value ??= { type: 'reading' };
    const [{ readFumen }, text] = await Promise.all([
      import('../../../shared/fumen'),
      this.services.bridge.readClipboard(),
    ]);
    if (this.dialog.peek())
      this.dialog.value = { type: 'fumen', fumen: orFumenProblem(() => readFumen(text)), page: 0 };
  }

  /** Opens the fumen on a board of its own, with its pages as the main line. */
  async analyseFumen(fumen: Fumen): Promise<void> {
    const { rules } = fumen.heading ?? soloist(this.session.game).position;
    const { treeOfFumen } = await import('../../../shared/fumen/line');
    try {
      const tree = await withProgress(
        this.services,
        t().notices.opening(t().imports.pasted),
        treeOfFumen(fumen, rules),
      );
      this.dialog.value = null;
      openBoard(this.services, { rules }, { tree, title: t().imports.sources.fumen, exit: 'practice' });
    } catch (error) {
      if (!(error instanceof FumenError)) throw error;
      this.services.notices.tell(t().fumenProblems[error.problem], true);
    }
  }

  buildShape(rows: readonly string[]): void {
    this.services.router.push({ name: 'exercise', course: { type: 'shape', rows }, exit: 'practice' });
  }

  turnTo(page: number): void {
    const dialog = this.dialog.peek();
    if (dialog?.type === 'fumen') this.dialog.value = { ...dialog, page };
  }

  playPage(page: Layout): void {
    const { queue, drawn } = this.layout;
    const layout = page.queue ? withNewBag({ ...page, drawn }) : { ...page, queue, drawn };
    this.edit({ ...layout, chain: undefined, garbage: undefined, phase: undefined });
    this.closeDialog();
  }

  closeDialog(): void {
    this.dialog.value = null;
    this.runner.resume();
  }
}
