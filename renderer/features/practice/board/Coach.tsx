import type { VNode } from 'preact';
import { LABELS } from '../../../../shared/coach/verdict';
import { cellsOf } from '../../../../shared/engine/piece';
import type { Step } from '../../../../shared/engine/play';
import type { Point } from '../../../../shared/rules/ruleset';
import { captionOf, earnings } from '../../../game/TwoLines';
import { t } from '../../../i18n';
import { openerName } from '../../../i18n/names';
import { sentenceOf } from '../../../i18n/reasons';
import { FOR_MOUSE, Key } from '../../../widgets/Hints';
import type { Board } from './board';
import { KEYS } from './keys';
import type { CoachLine } from './live-coach';

interface Props {
  board: Board;
}

/** In cells. Each outline lies this much further in than the one before, so that none hides another. */
const INSET = 0.085;
/** In pixels, as the well is drawn. */
const CELL = 36;

/** The path around some cells, `inset` inside their edge. */
function edgeOf(cells: readonly Point[], inset: number): string {
  const has = (x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  const sides: Point[] = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];
  return cells
    .flatMap(([x, y]) =>
      sides.map(([dx, dy]) => {
        const end = (way: number): string => {
          const [alongX, alongY] = [way * dy, way * dx];
          const reach = !has(x + alongX, y + alongY)
            ? 0.5 - inset
            : 0.5 + (has(x + alongX + dx, y + alongY + dy) ? inset : 0);
          return `${x + 0.5 + dx * (0.5 - inset) + alongX * reach} ${-(y + 0.5 + dy * (0.5 - inset) + alongY * reach)}`;
        };
        return has(x + dx, y + dy) ? '' : `M${end(-1)}L${end(1)}`;
      }),
    )
    .join('');
}

/** The first placement of each line, over the well, with its number in a cell that the others leave free. */
export function Outlines({ board }: Props): VNode | null {
  const { rules } = board.tree.value.node.start;
  const shapes = (board.coach.lines.value ?? []).map(({ steps }) => cellsOf(rules, (steps[0] as Step).placement.piece));
  const taken: string[] = [];
  const sharing = (cell: Point): number =>
    shapes.flat().filter((other) => `${other}` === `${cell}`).length + (taken.includes(`${cell}`) ? shapes.length : 0);
  if (shapes.length === 0) return null;
  return (
    <svg
      class="outlines"
      viewBox={`0 ${-rules.visibleRows * CELL} ${rules.width * CELL} ${rules.visibleRows * CELL}`}
      aria-hidden="true"
    >
      {shapes.map((cells, rank) => {
        const [x, y] = cells.toSorted((a, b) => sharing(a) - sharing(b))[0] as Point;
        taken.push(`${x},${y}`);
        return (
          <g key={rank} class={`rank-${rank + 1}`}>
            <path transform={`scale(${CELL})`} d={edgeOf(cells, INSET * (rank + 0.6))} />
            <text x={(x + 0.5) * CELL} y={(-y - 0.5) * CELL}>
              {rank + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function Line({ board, line: { steps, grade, book }, rank }: Props & { line: CoachLine; rank: number }): VNode {
  const { grades, board: words } = t();
  const first = steps[0] as Step;
  return (
    <button type="button" class={`candidate rank-${rank + 1}`} {...FOR_MOUSE} onClick={() => board.showLine(rank)}>
      <kbd>{rank + 1}</kbd>
      <span class="what">{[first.placement.piece.kind, captionOf(first)].filter(Boolean).join(' · ')}</span>
      <b class={`grade ${grade}`}>{rank > 0 && grade === 'best' ? words.asGood : grades[grade]}</b>
      <small>{earnings(steps)}</small>
      {book[0] && <small class="book">{words.book(openerName(book[0]), book.length - 1)}</small>}
    </button>
  );
}

export function Coach({ board }: Props): VNode {
  const isOn = board.isCoachOn.value;
  return (
    <div class={isOn ? 'panel coach on' : 'panel coach'}>
      <button type="button" role="switch" aria-checked={isOn} {...FOR_MOUSE} onClick={() => board.switchCoach()}>
        {t().board.coach}
        <Key controls={KEYS.coach} />
        <span class="switch" />
      </button>
      {board.coach.lines.value?.map((line, rank) => (
        <Line key={rank} board={board} line={line} rank={rank} />
      ))}
    </div>
  );
}

/** The grade and the note of the move that led here. */
export function LastMove({ board }: Props): VNode | null {
  const { grades, board: words } = t();
  const { node, depth } = board.tree.value;
  const isOn = board.isCoachOn.value;
  const verdict = isOn ? board.coach.verdictOn(node) : undefined;
  const label = LABELS.find((each) => each === (isOn ? board.coach.gradeOf(node) : node.grade));
  const [reason, opener] = [verdict?.reasons[0], verdict?.book?.[0]];
  if (!isOn && !label && !node.note) return null;
  return (
    <div class="panel last-move">
      <p>
        <small>{depth > 0 ? words.moveNumber(depth) : words.start}</small>
        {label && <b class={`grade ${label}`}>{grades[label]}</b>}
        {verdict && (
          <button type="button" {...FOR_MOUSE} onClick={() => board.showGrounds()}>
            {words.why}
            <Key controls={KEYS.why} />
          </button>
        )}
      </p>
      {isOn && (
        <p class="why">
          {reason
            ? sentenceOf(reason)
            : opener
              ? words.book(openerName(opener), (verdict?.book?.length ?? 1) - 1)
              : verdict?.setsUp && words.setsUp(verdict.setsUp.step)}
        </p>
      )}
      {node.note && (
        <p class="note" dir="auto">
          {node.note}
        </p>
      )}
    </div>
  );
}
