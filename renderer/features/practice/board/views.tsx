import type { ComponentChildren, VNode } from 'preact';
import { lineOf, MAX_NOTE_LENGTH } from '../../../../shared/modes/tree';
import { MAX_STUDY_NAME } from '../../../../shared/records/study';
import { CopyDialog } from '../../../game/CopyDialog';
import { t } from '../../../i18n';
import { Button, Choice } from '../../../widgets/controls';
import { FOR_MOUSE, Key } from '../../../widgets/Hints';
import { TextDialog } from '../../../widgets/TextDialog';
import type { Board } from './board';
import { Coach, LastMove, Outlines } from './Coach';
import { Compare } from './Compare';
import { Moves } from './Moves';
import { Rivalry } from './Rivalry';

interface Props {
  board: Board;
}

/** What the board adds to the Practice screen. */
export interface Views {
  panel(coaching: ComponentChildren): VNode;
  readonly outlines: VNode;
  readonly rivalry: VNode;
  readonly dialogs: VNode;
  /** For the pause, where a pad can reach it. */
  readonly menu: VNode;
}

function Panel({ board, children }: Props & { children: ComponentChildren }): VNode {
  return (
    <div class="column board">
      <p class="title">
        <bdi>{board.name ?? t().board.title}</bdi>
      </p>
      <Coach board={board} />
      <LastMove board={board} />
      {children}
      <Moves board={board} />
      <div class="panel tools">
        {board.tools.map(({ label, keys = [], run }) => (
          <button key={label} type="button" {...FOR_MOUSE} onClick={run}>
            {label}
            <Key controls={keys} />
          </button>
        ))}
      </div>
    </div>
  );
}

function Menu({ board }: Props): VNode {
  const { board: words } = t();
  const { fork, coach } = board;
  const tree = board.tree.value;
  const { length } = lineOf(tree);
  const variations = [...(fork?.parent?.node.children.keys() ?? [])];
  return (
    <div class="practice-menu">
      <Choice
        label={words.move}
        value={tree.depth}
        options={[...Array(length).keys()]}
        show={(depth) => `${depth} / ${length - 1}`}
        onChange={(depth) => board.go(depth - tree.depth)}
      />
      {fork && (
        <Choice
          label={words.nextVariation}
          value={fork.index}
          options={variations}
          show={(index) => `${index + 1} / ${variations.length}`}
          onChange={(index) => board.goTo(fork.depth, index)}
        />
      )}
      <Button onClick={() => board.switchCoach()}>{words.coachIs(board.isCoachOn.value)}</Button>
      {board.isCoachOn.value && <Button onClick={() => board.showLine(0)}>{words.lines}</Button>}
      {coach.verdictOn(tree.node) && <Button onClick={() => board.showGrounds()}>{words.why}</Button>}
      {board.tools.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}

function Dialogs({ board }: Props): VNode | null {
  const { board: words } = t();
  const { closeDialog: onCancel } = board;
  const dialog = board.dialog.value;
  switch (dialog) {
    case null:
      return <CopyDialog copier={board.copier} />;
    case 'note':
      return (
        <TextDialog
          title={words.note}
          help={words.noteHelp}
          most={MAX_NOTE_LENGTH}
          isNote
          onCancel={(typed) => board.leaveNote(typed)}
          text={board.offeredNote}
          onApply={(text) => void board.setNote(text)}
        />
      );
    case 'name':
      return (
        <TextDialog
          title={words.nameTitle}
          help={words.nameHelp}
          most={MAX_STUDY_NAME}
          onCancel={onCancel}
          text={board.offeredName}
          onApply={(name) => void board.keep(name)}
        />
      );
    default:
      return <Compare comparison={dialog} onClose={onCancel} />;
  }
}

export function viewsOf(board: Board): Views {
  return {
    panel: (coaching) => <Panel board={board}>{coaching}</Panel>,
    outlines: <Outlines board={board} />,
    rivalry: <Rivalry tree={board.tree.value} />,
    dialogs: <Dialogs board={board} />,
    menu: <Menu board={board} />,
  };
}
