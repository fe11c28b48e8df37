import { cellsOf } from '../engine/piece';
import { isDifficult } from '../engine/scoring';
import { type Columns, countBits, createColumns, holesOf, parseColumns } from './columns';
import { type Profile, profileOf } from './profile';
import { applyMove, GEOMETRY, type Geometry, moveOf } from './shapes';
import type { Placement, Situation } from './situation';
import type { Reason } from './verdict';

const BIG_CLEAR = 3;
const TOWER_ROWS = 2;
const ROUGHER_BY = 3;

interface Aftermath extends Profile {
  readonly lines: number;
  /** The lines, if a spin cleared them. */
  readonly spinLines: number;
  /** The piece's cells that stay, in columns that already had a hole. */
  readonly overHoles: number;
  /** The columns in which the piece leaves a cell. */
  readonly columns: readonly number[];
}

function aftermathOf(geometry: Geometry, before: Columns, placement: Placement): Aftermath {
  const after = createColumns();
  const rows = applyMove(geometry, before, moveOf(geometry, placement), after);
  const staying = cellsOf(geometry.rules, placement.piece).filter(([, y]) => ((rows >> y) & 1) === 0);
  const lines = countBits(rows);
  return {
    ...profileOf(geometry, after),
    lines,
    spinLines: placement.spin === 'none' ? 0 : lines,
    overHoles: staying.filter(([x, y]) => (holesOf(before[x] as number) & ((1 << y) - 1)) !== 0).length,
    columns: staying.map(([x]) => x),
  };
}

/** How `played` differs for the worse from `best`, most important first. Never empty. */
export function reasonsFor(situation: Situation, played: Placement, best: Placement, topsOut: boolean): Reason[] {
  const geometry = GEOMETRY[situation.rules];
  const board = parseColumns(geometry.rules, situation.board);
  const before = profileOf(geometry, board);
  const mine = aftermathOf(geometry, board, played);
  const better = aftermathOf(geometry, board, best);

  const spinsPay = situation.goal === 'attack' || situation.goal === 'score';
  const bigClearsPay = spinsPay || situation.goal === 'classic';
  const missedSpin = spinsPay && better.spinLines > mine.spinLines;
  const missedClear = !missedSpin && better.lines > mine.lines;
  const spentT = spinsPay && played.piece.kind === 'T' && mine.spinLines === 0;
  const onlyBetterHasSlot = spinsPay && better.slotLines >= 0 && mine.slotLines < 0 && mine.spinLines === 0;
  const lostSlot = spinsPay && before.slotLines >= 0 && mine.slotLines < 0 && mine.spinLines === 0;
  const buried = mine.holes - Math.max(better.holes, mine.lines > 0 ? 0 : before.holes);
  const well = before.gaps[0] ?? -1;
  const blocksWell = mine.lines === 0 && mine.columns.includes(well) && !better.columns.includes(well);
  const burned = bigClearsPay && mine.lines > 0 && !isDifficult(mine.lines, played.spin);
  const betterKeepsChain = better.lines === 0 || isDifficult(better.lines, best.spin);

  const candidates: [boolean, Reason][] = [
    [topsOut, { type: 'topsOut' }],
    [spinsPay && better.peak === 0 && mine.peak > 0, { type: 'missedPerfectClear' }],
    [missedSpin, { type: 'missedSpin', lines: better.spinLines }],
    [spentT && best.piece.kind !== 'T' && Math.max(before.slotLines, better.slotLines) >= 0, { type: 'wastesT' }],
    [buried > 0, { type: 'buries', cells: buried }],
    [lostSlot && (onlyBetterHasSlot || missedSpin), { type: 'spoilsSpin' }],
    [missedClear && better.lines >= BIG_CLEAR, { type: 'missedClear', lines: better.lines }],
    [bigClearsPay && blocksWell, { type: 'blocksWell' }],
    [spinsPay && burned && situation.backToBack && betterKeepsChain, { type: 'breaksBackToBack' }],
    [onlyBetterHasSlot && !lostSlot, { type: 'missedSetup' }],
    [
      mine.peak > before.peak && mine.peak - better.peak >= TOWER_ROWS,
      { type: 'tower', rows: mine.peak - better.peak },
    ],
    [
      before.holes > 0 && mine.overHoles > better.overHoles,
      { type: 'coversHole', cells: mine.overHoles - better.overHoles },
    ],
    [missedClear && better.lines < BIG_CLEAR, { type: 'missedClear', lines: better.lines }],
    [mine.gaps.length > Math.max(better.gaps.length, 1), { type: 'deepGap' }],
    [burned && better.lines === 0, { type: 'smallClear', lines: mine.lines }],
    [mine.roughness - better.roughness >= ROUGHER_BY, { type: 'rough' }],
  ];
  const reasons = candidates.filter(([holds]) => holds).map(([, reason]) => reason);
  return reasons.length > 0 ? reasons : [{ type: 'outlook' }];
}
