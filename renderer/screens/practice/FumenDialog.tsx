import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { parseBoard } from '../../../shared/engine/board';
import type { Layout } from '../../../shared/engine/position';
import type { Fumen, FumenPage } from '../../../shared/fumen';
import { FumenError, type FumenProblem } from '../../../shared/fumen/problem';
import { modern } from '../../../shared/rules/modern';
import { tell } from '../../app/notices';
import { bridge } from '../../app/state';
import { t } from '../../i18n';
import type { Press } from '../../input/layers';
import { StillWell } from '../../view/Well';
import { Button, Choice } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';

function orProblem<T>(work: () => T): T | FumenProblem {
  try {
    return work();
  } catch (error) {
    if (error instanceof FumenError) return error.problem;
    throw error;
  }
}

export async function copyFumen(layout: Layout): Promise<void> {
  const { writeFumen } = await import('../../../shared/fumen');
  const written = orProblem(() => ({ text: writeFumen(layout) }));
  if (typeof written === 'string') {
    tell(t().fumenProblems[written], true);
    return;
  }
  await bridge.writeClipboard(written.text);
  tell(t().practice.copied);
}

async function readClipboard(): Promise<Fumen | FumenProblem> {
  const [{ readFumen }, text] = await Promise.all([import('../../../shared/fumen'), bridge.readClipboard()]);
  return orProblem(() => readFumen(text));
}

function Facts({ page: { layout, comment } }: { page: FumenPage }): VNode {
  const { hud, practice } = t();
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

/** Shows the fumen on the clipboard, page by page. */
export function FumenDialog({ onApply, onCancel }: { onApply(layout: Layout): void; onCancel(): void }): VNode | null {
  const { practice, common, fumenProblems } = t();
  const [fumen, setFumen] = useState<Fumen | FumenProblem>();
  const [index, setIndex] = useState(0);
  const paste = (): void => {
    void readClipboard().then((read) => {
      setIndex(0);
      setFumen(read);
    });
  };
  useLayoutEffect(paste, []);
  if (!fumen) return null;

  const page = typeof fumen === 'string' ? fumen : orProblem(() => fumen.page(index));
  const count = typeof fumen === 'string' ? 0 : fumen.count;
  const press = ({ chord }: Press): boolean => {
    if (chord === 'Ctrl+V') paste();
    return chord === 'Ctrl+V';
  };
  return (
    <Dialog
      title={practice.pasteFumen}
      class="form"
      press={press}
      hints={menuHints(onCancel, { keys: [['Ctrl+V']], label: practice.pasteAgain })}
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
          <StillWell rules={modern} cell={17} picture={{ board: parseBoard(modern, page.layout.board) }} />
          <Facts page={page} />
        </div>
      )}
      {count > 1 && (
        <Choice
          label={practice.page}
          value={index}
          options={[...Array(count).keys()]}
          show={(at) => `${at + 1} / ${count}`}
          onChange={(at) => setIndex(at)}
        />
      )}
      <div class="row">
        {typeof page !== 'string' && (
          <Button primary first onClick={() => onApply(page.layout)}>
            {practice.playPage}
          </Button>
        )}
        <Button onClick={paste}>{practice.pasteAgain}</Button>
        <Button onClick={onCancel}>{common.cancel}</Button>
      </div>
    </Dialog>
  );
}
