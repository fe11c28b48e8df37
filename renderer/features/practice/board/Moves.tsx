import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellOf } from '../../../../shared/engine/board';
import { clearKind } from '../../../../shared/engine/stats';
import { lineOf, type Tree, type TreeNode } from '../../../../shared/modes/tree';
import { t } from '../../../i18n';
import { tiles } from '../../../view/tiles';
import { FOR_MOUSE, Key } from '../../../widgets/Hints';
import type { Board } from './board';
import { KEYS } from './keys';

/** In pixels. */
const ROW_HEIGHT = 30;
const MOST_ABREAST = 4;
const MARKS: Readonly<Record<string, string>> = {
  inaccuracy: '?!',
  chance: '?!',
  misdrop: '?',
  mistake: '?',
  blunder: '??',
};

interface Props {
  board: Board;
  /** The line's own move in this row. */
  move: Tree;
}

function Chip({ board, move, node, index }: Props & { node: TreeNode; index: number }): VNode {
  const { board: words, clears } = t();
  const { played, lines, note } = node;
  const grade = (board.isCoachOn.value ? board.coach.gradeOf(node) : node.grade) ?? '';
  const isOnLine = index === move.index;
  const clear = played && clearKind({ lines, spin: played.piece.kind === 'T' ? played.spin : 'none' });
  return (
    <button
      type="button"
      {...FOR_MOUSE}
      class={isOnLine ? 'chip followed' : 'chip'}
      aria-current={isOnLine && move.depth === board.tree.value.depth}
      onClick={() => (move.parent ? board.goTo(move.depth, index) : board.go(-board.tree.peek().depth))}
    >
      {played && <i style={{ background: tiles.value.colour(cellOf(played.piece.kind)) }} />}
      {played?.piece.kind ?? (move.parent ? words.edit : words.start)}
      {clear && (move.parent?.node.children.length ?? 1) < 2 && <small>{clears[clear]}</small>}
      {Object.hasOwn(MARKS, grade) && <b class={`grade ${grade}`}>{MARKS[grade]}</b>}
      {note && <span class="noted" role="img" aria-label={words.note} />}
    </button>
  );
}

/** One depth of the line: its move, and the others that were tried there. */
function Row({ board, move }: Props): VNode {
  const abreast = move.parent?.node.children.with(move.index, move.node) ?? [move.node];
  const from = Math.max(0, Math.min(move.index - 1, abreast.length - MOST_ABREAST));
  return (
    <li style={{ height: `${ROW_HEIGHT}px` }}>
      <small>{move.depth || ''}</small>
      {abreast.slice(from, from + MOST_ABREAST).map((node, offset) => (
        <Chip key={from + offset} board={board} move={move} node={node} index={from + offset} />
      ))}
    </li>
  );
}

export function Moves({ board }: { board: Board }): VNode {
  const { board: words } = t();
  const tree = board.tree.value;
  const list = useRef<HTMLOListElement>(null);
  const [rows, setRows] = useState(1);
  useLayoutEffect(() => {
    const measure = (): void => setRows(Math.max(1, Math.floor((list.current?.clientHeight ?? 0) / ROW_HEIGHT)));
    const observer = new ResizeObserver(measure);
    observer.observe(list.current as Element);
    return () => observer.disconnect();
  }, []);
  const line = lineOf(tree, rows, rows);
  const above = line.findIndex(({ depth }) => depth === tree.depth);
  // The current row stands in the middle, as far as the line's two ends allow.
  const from = Math.max(0, Math.min(above - Math.floor(rows / 2), line.length - rows));
  const step = (keys: readonly string[], label: string, run: () => void): VNode => (
    <button type="button" {...FOR_MOUSE} onClick={run}>
      <Key controls={keys} />
      {label}
    </button>
  );
  return (
    <div class="panel moves" onWheel={({ deltaY }) => board.go(Math.sign(deltaY))}>
      <p>
        {step(KEYS.back, words.back, () => board.go(-1))}
        {step(KEYS.on, words.on, () => board.go(1))}
        {board.fork && step(KEYS.variation, words.nextVariation, () => board.nextVariation())}
      </p>
      <ol ref={list}>
        {line.slice(from, from + rows).map((move) => (
          <Row key={move.depth} board={board} move={move} />
        ))}
      </ol>
    </div>
  );
}
