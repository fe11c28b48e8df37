import { signal } from '@preact/signals';
import { type Situation, situationAt } from '../../../shared/bot/situation';
import { GARBAGE } from '../../../shared/engine/board';
import { handsOf } from '../../../shared/engine/hands';
import { type Layout, layoutOf } from '../../../shared/engine/position';
import type { Fumen } from '../../../shared/fumen';
import { type FumenProblem, orFumenProblem } from '../../../shared/fumen/problem';
import { soloist } from '../../../shared/modes/mode';
import { actionsOf, type PracticeAction } from '../../../shared/records/bindings';
import type { SavedGame } from '../../app/keeper';
import type { Route } from '../../app/routes';
import type { Services } from '../../app/services';
import { Adviser } from '../../game/adviser';
import { copyFumen } from '../../game/clipboard';
import { GameController } from '../../game/game-controller';
import { Runner } from '../../game/runner';
import type { Press } from '../../input/press';

/** `reading` lasts while the clipboard is fetched. */
export type PracticeDialog =
  | { readonly type: 'queue' | 'reading' }
  | { readonly type: 'fumen'; readonly text: string; readonly fumen: Fumen | FumenProblem; readonly page: number };

/** A game without an end, and the tools that change it. */
export class PracticeController extends GameController<SavedGame> {
  readonly runner: Runner<SavedGame>;
  readonly adviser: Adviser;
  readonly dialog = signal<PracticeDialog | null>(null);
  readonly brush = signal(GARBAGE);

  constructor(services: Services, game: SavedGame, route: Route<'practice'>) {
    super(services, route.exit);
    this.adviser = new Adviser(services);
    this.runner = new Runner(services, game, !('saved' in route.game), {
      reopen: (order, old) => services.keeper.begin(order, old),
      watch: (_session, untilLeft) => untilLeft.addEventListener('abort', () => this.adviser.clear()),
      useTool: (action) => this.useTool(action),
    });
  }

  get layout(): Layout {
    return layoutOf(soloist(this.session.game).position);
  }

  get situation(): Situation {
    const player = soloist(this.session.game);
    const { piece, spin } = player.position;
    return { ...situationAt(this.session.game, 0), hands: handsOf(player), moved: piece ? { piece, spin } : undefined };
  }

  /** A fumen's field is ten cells wide. */
  get takesFumen(): boolean {
    return soloist(this.session.game).position.rules.id === 'modern';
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
    if (action === 'hint') void this.adviser.toggle(this.session, this.situation);
    else this.session.input({ type: action });
  }

  toggleGravity(): void {
    this.session.input({ type: 'gravity', on: !soloist(this.session.game).gravity });
  }

  edit(change: Partial<Layout>): void {
    this.session.input({ type: 'edit', layout: { ...this.layout, ...change } });
  }

  clearWell(): void {
    this.edit({ board: [], combo: 0, backToBack: false });
  }

  askForQueue(): void {
    this.runner.pause();
    this.dialog.value = { type: 'queue' };
  }

  setQueue(queue: string): void {
    this.edit({ queue });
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
    if (dialog?.type === 'fumen') this.services.router.push({ name: 'fumenReview', text: dialog.text });
  }

  turnTo(page: number): void {
    const dialog = this.dialog.peek();
    if (dialog?.type === 'fumen') this.dialog.value = { ...dialog, page };
  }

  playPage(page: Layout): void {
    const { queue, drawn } = this.layout;
    this.edit({ ...page, queue: page.queue || queue, drawn });
    this.closeDialog();
  }

  closeDialog(): void {
    this.dialog.value = null;
    this.runner.resume();
  }
}
