import { signal } from '@preact/signals';
import { GARBAGE } from '../../../shared/engine/board';
import { handsOf } from '../../../shared/engine/hands';
import { type Layout, layoutOf } from '../../../shared/engine/position';
import type { Situation } from '../../../shared/engine/situation';
import type { Fumen } from '../../../shared/fumen';
import { FUMEN_COLUMNS, type FumenProblem, orFumenProblem } from '../../../shared/fumen/problem';
import { viewAt } from '../../../shared/modes';
import { soloist } from '../../../shared/modes/mode';
import { withNewBag } from '../../../shared/modes/practice';
import { ATTACK_INTERVALS } from '../../../shared/modes/setup';
import { actionsOf, type PracticeAction } from '../../../shared/records/bindings';
import { Adviser } from '../../game/adviser';
import { copyFumen } from '../../game/clipboard';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import { t } from '../../i18n';
import type { Press } from '../../input/press';
import { pasteGame } from '../../services/paste';
import type { Route } from '../../services/routes';
import type { SavedGame } from '../../services/saved-games';
import type { Services } from '../../services/services';
import { PerfectClearWatch } from './perfect-clear-watch';

const MESSY_ROWS = 4;
const SPAWN_ROWS = 3;

/** `reading` lasts while the clipboard is fetched. */
export type PracticeDialog =
  | { readonly type: 'queue' | 'reading' }
  | { readonly type: 'fumen'; readonly text: string; readonly fumen: Fumen | FumenProblem; readonly page: number };

/** A game without an end, and the tools that change it. */
export class PracticeController extends GameController<SavedGame> {
  readonly runner: Runner<SavedGame>;
  readonly adviser: Adviser;
  readonly dialog = signal<PracticeDialog | null>(null);
  readonly perfectClear: PerfectClearWatch;
  readonly brush = signal(GARBAGE);

  constructor(services: Services, game: SavedGame, route: Route<'practice'>) {
    super(services, route.exit);
    this.adviser = new Adviser(services);
    this.perfectClear = new PerfectClearWatch(services);
    this.runner = new Runner(services, game, !('saved' in route.game), {
      reopen: (order, old) => services.games.begin(order, old),
      watch: (session, untilLeft) => {
        untilLeft.addEventListener('abort', () => this.adviser.clear());
        this.perfectClear.follow(session, untilLeft);
      },
      useTool: (action) => this.useTool(action),
    });
  }

  get layout(): Layout {
    return layoutOf(soloist(this.session.game).position);
  }

  get situation(): Situation {
    const player = soloist(this.session.game);
    const { piece, spin } = player.position;
    return { ...viewAt(this.session.game, 0), hands: handsOf(player), moved: piece ? { piece, spin } : undefined };
  }

  get takesFumen(): boolean {
    return soloist(this.session.game).position.rules.width === FUMEN_COLUMNS;
  }

  override close(): void {
    super.close();
    this.session.isOpen = false;
  }

  /** True if the press was a clipboard shortcut that no binding has taken. */
  press({ chord, repeat }: Press): boolean {
    if (!this.takesFumen || (chord !== 'Ctrl+V' && chord !== 'Ctrl+C')) return false;
    if (actionsOf(this.services.stores.settings.peek().bindings.play, chord).length > 0) return false;
    if (!repeat) void (chord === 'Ctrl+V' ? this.paste() : this.copy());
    return true;
  }

  useTool(action: PracticeAction): void {
    const outlook = this.perfectClear.outlook.peek();
    if (action !== 'hint') this.session.input({ type: action });
    else if (outlook.state === 'on' && !this.adviser.cells.peek())
      void this.adviser.show(this.session, async () => outlook.line[0]);
    else void this.adviser.toggle(this.session, this.situation);
  }

  toggleGravity(): void {
    this.session.input({ type: 'gravity', on: !soloist(this.session.game).gravity });
  }

  edit(change: Partial<Layout>, restart?: 'fresh' | 'unchanged'): void {
    this.session.input({ type: 'edit', layout: { ...this.layout, ...change }, ...(restart && { restart }) });
  }

  clearWell(): void {
    this.edit({ board: [], combo: 0, backToBack: false, chain: undefined, garbage: undefined }, 'fresh');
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

  setQueue(queue: string): void {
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
      this.dialog.value = { type: 'fumen', text, fumen: orFumenProblem(() => readFumen(text)), page: 0 };
  }

  reviewFumen(): void {
    const dialog = this.dialog.peek();
    if (dialog?.type === 'fumen') pasteGame(this.services, dialog.text);
  }

  async buildShape(rows: readonly string[]): Promise<void> {
    const problem = (await import('../../../shared/train/build')).problemWith({ rows });
    if (problem) this.services.notices.tell(t().train.shapeProblems[problem], true);
    else this.services.router.push({ name: 'exercise', course: { type: 'shape', shape: { rows } }, exit: 'practice' });
  }

  turnTo(page: number): void {
    const dialog = this.dialog.peek();
    if (dialog?.type === 'fumen') this.dialog.value = { ...dialog, page };
  }

  playPage(page: Layout): void {
    const { queue, drawn } = this.layout;
    const layout = page.queue ? withNewBag({ ...page, drawn }) : { ...page, queue, drawn };
    this.edit({ ...layout, chain: undefined, garbage: undefined });
    this.closeDialog();
  }

  closeDialog(): void {
    this.dialog.value = null;
    this.runner.resume();
  }
}
