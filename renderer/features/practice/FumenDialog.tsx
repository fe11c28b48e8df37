import type { VNode } from 'preact';
import { parseBoard } from '../../../shared/engine/board';
import type { Fumen, FumenPage } from '../../../shared/fumen';
import { type FumenProblem, orFumenProblem } from '../../../shared/fumen/problem';
import { modern } from '../../../shared/rules/modern';
import { t } from '../../i18n';
import type { Press } from '../../input/press';
import { StillWell } from '../../view/Well';
import { Button, Choice } from '../../widgets/controls';
import { BOARD_KEYS, menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import type { PracticeController } from './controller';

function Facts({ page: { layout, ...said } }: { page: FumenPage }): VNode {
  const { hud, practice } = t();
  const comment = said.remark || said.comment;
  return (
    <dl>
      <dt>{practice.queueTitle}</dt>
      <dd>{layout.queue || practice.queueKept}</dd>
      <dt>{hud.hold}</dt>
      <dd>{layout.hold ?? '–'}</dd>
      {comment && <dt>{practice.comment}</dt>}
      {comment && <dd class="comment">{comment}</dd>}
    </dl>
  );
}

interface Props {
  controller: PracticeController;
  fumen: Fumen | FumenProblem;
  index: number;
}

/** Shows the fumen on the clipboard, page by page. */
export function FumenDialog({ controller, fumen, index }: Props): VNode {
  const { practice, common, fumenProblems } = t();
  const paste = (): void => void controller.paste();
  const onCancel = (): void => controller.closeDialog();
  const page = typeof fumen === 'string' ? fumen : orFumenProblem(() => fumen.page(index));
  const count = typeof fumen === 'string' ? 0 : fumen.count;
  const isSolution =
    typeof page !== 'string' && page.layout.board.length > 0 && !page.layout.board.join().includes('.');
  const analyse = typeof fumen === 'string' ? undefined : (): void => void controller.analyseFumen(fumen);
  const press = ({ chord }: Press): boolean => {
    if (chord === 'Ctrl+V') paste();
    return chord === 'Ctrl+V';
  };
  return (
    <Dialog
      title={practice.pasteFumen}
      class="form"
      press={press}
      hints={menuHints(
        onCancel,
        { keys: [['Ctrl+V']], label: practice.pasteAgain },
        ...(analyse ? [{ keys: [BOARD_KEYS], label: t().board.open, action: analyse }] : []),
      )}
    >
      {typeof page === 'string' ? (
        <>
          <p class="help problem" role="alert">
            {fumenProblems[page]}
          </p>
          <p class="help">{practice.fumenHelp}</p>
        </>
      ) : (
        <div class="preview">
          <StillWell
            rules={modern}
            cell={17}
            picture={{ board: parseBoard(modern, page.layout.board), piece: page.piece }}
          />
          <Facts page={page} />
        </div>
      )}
      {count > 1 && (
        <Choice
          label={practice.page}
          value={index}
          options={[...Array(count).keys()]}
          show={(at) => `${at + 1} / ${count}`}
          onChange={(at) => controller.turnTo(at)}
        />
      )}
      <div class="row">
        {typeof page !== 'string' && (
          <Button
            primary
            first
            onClick={() => (isSolution ? controller.buildShape(page.layout.board) : controller.playPage(page.layout))}
          >
            {isSolution ? practice.buildShape : practice.playPage}
          </Button>
        )}
        <Button onClick={paste}>{practice.pasteAgain}</Button>
        <Button onClick={onCancel}>{common.cancel}</Button>
      </div>
      {analyse && (
        <Button keys={BOARD_KEYS} onClick={analyse}>
          {t().board.openPages}
        </Button>
      )}
    </Dialog>
  );
}
