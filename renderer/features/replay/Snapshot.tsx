import type { ComponentChildren, VNode } from 'preact';
import { parseBoard } from '../../../shared/engine/board';
import { cellsOf } from '../../../shared/engine/piece';
import type { Step } from '../../../shared/engine/play';
import { GarbageGauge } from '../../view/hud';
import { StillWell } from '../../view/Well';
import type { Outline } from '../../view/well-painter';

interface Props {
  step: Step;
  /** The well's height, in pixels. */
  height: number;
  label: string;
  mark?: Outline;
  children?: ComponentChildren;
}

/** A well as one piece locks. */
export function Snapshot({ step: { before, placement }, height, label, mark, children }: Props): VNode {
  const { rules } = before;
  const outlines: Outline[] = [{ cells: cellsOf(rules, placement.piece), tone: 'plain' }, ...(mark ? [mark] : [])];
  const picture = { board: parseBoard(rules, before.board), piece: placement.piece, outlines };
  return (
    <figure class="snapshot">
      <StillWell rules={rules} cell={Math.floor(height / rules.visibleRows)} picture={picture} label={label}>
        <GarbageGauge rules={rules} rows={before.incoming} />
      </StillWell>
      <figcaption>
        <bdi>{label}</bdi>
        {children}
      </figcaption>
    </figure>
  );
}
