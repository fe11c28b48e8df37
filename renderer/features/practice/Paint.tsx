import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Board, CELL_LETTERS, cellOf, EMPTY, formatBoard, GARBAGE, rowOf } from '../../../shared/engine/board';
import { soloist } from '../../../shared/modes/mode';
import { KINDS, type Point } from '../../../shared/rules/ruleset';
import type { Session } from '../../../shared/session/session';
import { t } from '../../i18n';
import { tiles } from '../../view/tiles';
import { FOR_MOUSE } from '../../widgets/Hints';

export function Palette({ brush, onChoose }: { brush: number; onChoose(cell: number): void }): VNode {
  return (
    <>
      <span class="label">{t().practice.paint}</span>
      <div class="palette">
        {[GARBAGE, ...KINDS.map(cellOf)].map((cell) => (
          <button
            key={cell}
            type="button"
            {...FOR_MOUSE}
            aria-label={t().practice.brush(cell === GARBAGE ? null : (CELL_LETTERS[cell] ?? ''))}
            aria-pressed={cell === brush}
            style={{ background: tiles.value.colour(cell) }}
            onClick={() => onChoose(cell)}
          />
        ))}
      </div>
    </>
  );
}

interface Props {
  session: Session;
  brush: number;
  /** The board as the stroke so far would leave it, or null at its end. */
  onStroke(board: Board | null): void;
  onDone(rows: string[]): void;
}

/** Paints the well under it. A stroke is one edit, and it erases if it starts on a tile or with the right button. */
export function Paint({ session, brush, onStroke, onDone }: Props): VNode {
  const stroke = useRef<{ cell: number; points: Point[] } | null>(null);
  const { rules } = soloist(session.game).position;
  const actual = (): Board => soloist(session.game).position.board;

  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    const along = (share: number, count: number): number => Math.min(count - 1, Math.max(0, Math.floor(share * count)));
    return [along((clientX - left) / width, rules.width), along((bottom - clientY) / height, rules.visibleRows)];
  };
  const painted = (): Board => {
    const board = actual().slice();
    for (const [x, y] of stroke.current?.points ?? []) {
      const row = rowOf(rules, board, y);
      // A full row would clear itself, so its last gap stays open.
      const isLastGap = row[x] === EMPTY && row.indexOf(EMPTY) === row.lastIndexOf(EMPTY);
      if (!isLastGap) row[x] = stroke.current?.cell ?? EMPTY;
    }
    return board;
  };
  const extend = (event: PointerEvent): void => {
    const points = stroke.current?.points;
    if (!points) return;
    const [x, y] = pointOf(event);
    const [fromX, fromY] = points.at(-1) ?? [x, y];
    // A quick hand skips cells between two events.
    const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY), points.length === 0 ? 1 : 0);
    for (let step = 1; step <= steps; step++) {
      points.push([Math.round(fromX + ((x - fromX) * step) / steps), Math.round(fromY + ((y - fromY) * step) / steps)]);
    }
    if (steps > 0) onStroke(painted());
  };
  const begin = (event: PointerEvent): void => {
    const [x, y] = pointOf(event);
    stroke.current = { cell: event.button === 2 || rowOf(rules, actual(), y)[x] === brush ? EMPTY : brush, points: [] };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    extend(event);
  };
  const finish = (): void => {
    const board = painted();
    stroke.current = null;
    onStroke(null);
    if (board.some((cell, index) => cell !== actual()[index])) onDone(formatBoard(rules, board));
  };
  return (
    <div class="paint" onPointerDown={begin} onPointerMove={extend} onPointerUp={finish} onPointerCancel={finish} />
  );
}
