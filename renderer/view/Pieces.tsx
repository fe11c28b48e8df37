import type { VNode } from 'preact';
import { cellOf } from '../../shared/engine/board';
import type { Kind, Ruleset } from '../../shared/rules/ruleset';
import { useDrawing } from './surface';
import { tiles } from './tiles';

interface Props {
  rules: Ruleset;
  /** Piece letters, drawn from the top down. */
  kinds: string;
  count?: number;
  cell: number;
  label: string;
  spent?: boolean;
  /** Draws them from left to right instead. */
  across?: boolean;
}

/** The cells set aside for each piece. */
const ROOM = { columns: 4, rows: 2.75 };

/** The hold, or the pieces to come. */
export function Pieces({ rules, kinds, count = 1, cell, label, spent, across }: Props): VNode {
  const current = tiles.value;
  const [columns, rows] = across ? [(ROOM.columns + 0.4) * count, ROOM.rows] : [ROOM.columns, ROOM.rows * count];
  const canvas = useDrawing((pen) => {
    const { width, height } = pen.canvas;
    const size = Math.floor(width / columns);
    pen.globalAlpha = spent ? 0.35 : 1;
    for (const [place, kind] of ([...kinds] as Kind[]).slice(0, count).entries()) {
      const cells = rules.pieces[kind].states[0] ?? [];
      const middle = (axis: 0 | 1): number =>
        (Math.min(...cells.map((at) => at[axis])) + Math.max(...cells.map((at) => at[axis]))) / 2;
      const share = (place + 0.5) / count;
      const left = Math.round(width * (across ? share : 0.5) - (middle(0) + 0.5) * size);
      const top = Math.round(height * (across ? 0.5 : share) + (middle(1) - 0.5) * size);
      for (const [x, y] of cells)
        pen.drawImage(current.sprite(cellOf(kind), size, size), left + x * size, top - y * size);
    }
  });
  const style = { width: `${Math.round(columns * cell)}px`, height: `${Math.round(rows * cell)}px` };
  return (
    <canvas
      ref={canvas}
      class="pieces"
      role="img"
      aria-label={`${label}: ${[...kinds].slice(0, count).join(' ')}`}
      style={style}
    />
  );
}
