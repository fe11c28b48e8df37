import type { VNode } from 'preact';
import { parseBoard } from '../../shared/engine/board';
import { cellsOf, type Piece } from '../../shared/engine/piece';
import type { Step } from '../../shared/engine/play';
import { GarbageGauge } from '../view/hud';
import { StillWell } from '../view/Well';
import { HEADROOM, type Outline } from '../view/well-painter';

export function pokesOut({ before: { rules, board }, placement }: Step): boolean {
  return board.length > rules.visibleRows || cellsOf(rules, placement.piece).some(([, y]) => y >= rules.visibleRows);
}

interface Props {
  step: Step;
  /** In pixels, for a stack that stays within the well. */
  cell: number;
  label: string;
  /** Whether to draw smaller, so that what pokes out of the well takes no more room. */
  isTall: boolean;
  /** Where the piece is on its way, if it has not landed. */
  piece?: Piece | null;
  mark?: Outline;
}

/** A well as one piece locks. */
export function StepWell({ step: { before, placement }, cell, label, isTall, piece, mark }: Props): VNode {
  const { rules } = before;
  const size = isTall ? Math.floor((cell * rules.visibleRows) / (rules.visibleRows + HEADROOM)) : cell;
  const outlines: Outline[] = [...(mark ? [mark] : []), { cells: cellsOf(rules, placement.piece), tone: 'plain' }];
  const picture = { board: parseBoard(rules, before.board), piece: piece ?? placement.piece, outlines };
  return (
    <div style={{ paddingTop: `${(cell - size) * rules.visibleRows}px` }}>
      <StillWell rules={rules} cell={size} picture={picture} label={label}>
        <GarbageGauge rules={rules} rows={before.incoming} />
      </StillWell>
    </div>
  );
}
