import type { ComponentChildren, VNode } from 'preact';
import { parseBoard } from '../../shared/engine/board';
import { modern } from '../../shared/rules/modern';
import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { StillWell } from './Well';

const lowWells = new Map<number, Ruleset>();

/** The foot of a Modern well, just high enough for some rows. Cells in small letters are outlined; `e` is an empty one. */
export function Diagram({
  rows,
  cell,
  label,
  least = 4,
  children,
}: {
  rows: readonly string[];
  cell: number;
  label: string;
  least?: number;
  children?: ComponentChildren;
}): VNode {
  const height = Math.max(least, rows.length);
  const rules = lowWells.get(height) ?? { ...modern, height, visibleRows: height };
  lowWells.set(height, rules);
  const cells = rows.flatMap((row, down) =>
    [...row.matchAll(/[a-z]/g)].map(({ index }): Point => [index, rows.length - 1 - down]),
  );
  const board = parseBoard(
    rules,
    rows.map((row) => row.toUpperCase().replaceAll('E', '.')),
  );
  return (
    <StillWell
      key={height}
      rules={rules}
      cell={cell}
      label={label}
      picture={{ board, outlines: [{ cells, tone: 'plain' }] }}
    >
      {children}
    </StillWell>
  );
}
