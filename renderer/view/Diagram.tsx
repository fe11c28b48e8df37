import type { VNode } from 'preact';
import { parseBoard } from '../../shared/engine/board';
import { modern } from '../../shared/rules/modern';
import type { Ruleset } from '../../shared/rules/ruleset';
import { StillWell } from './Well';

const lowWells = new Map<number, Ruleset>();

/** The foot of a Modern well, just high enough for some rows. */
export function Diagram({
  rows,
  cell,
  label,
  least = 4,
}: {
  rows: readonly string[];
  cell: number;
  label: string;
  least?: number;
}): VNode {
  const height = Math.max(least, rows.length);
  const rules = lowWells.get(height) ?? { ...modern, height, visibleRows: height };
  lowWells.set(height, rules);
  return (
    <StillWell key={height} rules={rules} cell={cell} label={label} picture={{ board: parseBoard(rules, rows) }} />
  );
}
