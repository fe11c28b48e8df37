// Why the coach likes its own line better, where there is neither harm nor a missed chance. These are opinions.
import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import type { Point } from '../rules/ruleset';
import { sumOf } from '../sum';
import { coveredBy } from './facts/cover';
import { profileIn, profileLeftBy } from './profile';
import { isHigh, spinsPay } from './standards';
import { NOTICED } from './tuning';
import type { Finding, Reason } from './verdict';

/** The cells of a piece that stay, and lie over a hole that is near enough to be dug out. */
function cellsOverHoles({ before, lock }: Step): Point[] {
  const { holeCells, heights } = profileIn(before);
  const near = holeCells.filter(([x, y]) => (heights[x] as number) - y <= NOTICED.holeDepth);
  return cellsOf(before.rules, lock.piece).filter(
    ([x, y]) => !lock.rows.includes(y) && near.some((hole) => hole[0] === x && hole[1] < y),
  );
}

const isPerfect = (line: readonly Step[]): boolean => line.some(({ lock }) => lock.perfect);

/** The first difference that shows on the two boards. Undefined if none does. */
export function preferenceIn(yours: readonly Step[], theirs: readonly Step[], buried: Point[]): Finding | undefined {
  const [mine, better] = [yours[0], theirs[0]] as [Step, Step];
  const { before } = mine;
  const [start, left, tidy] = [profileIn(before), profileLeftBy(mine), profileLeftBy(better)];
  const shared = Math.min(yours.length, theirs.length);
  const more = (of: (step: Step) => number): number =>
    sumOf(theirs.slice(0, shared), of) - sumOf(yours.slice(0, shared), of);
  const endOf = (line: readonly Step[]): number => line.findIndex(({ after }) => after.linesLeft === 0);
  const sooner = endOf(theirs) < 0 ? 0 : (endOf(yours) < 0 ? yours.length + 1 : endOf(yours)) - endOf(theirs);
  const cancelled = Math.min(mine.rose, better.lock.attack);
  const higher = left.peak + mine.lock.lines - (tidy.peak + better.lock.lines);
  const piled = cellsOverHoles(mine);
  const [attack, dug] = [more(({ lock }) => lock.attack), more(({ lock }) => lock.garbageRows)];
  const spentT = spinsPay(before) && mine.lock.piece.kind === 'T' && mine.lock.spin === 'none' && start.slotLines >= 1;

  const own = (reason: Reason, cells = cellsOf(before.rules, mine.lock.piece)): Finding => ({ reason, cells });
  const coachs = (reason: Reason): Finding => ({
    reason,
    cells: cellsOf(before.rules, better.lock.piece),
    side: 'better',
  });
  if (buried.length > coveredBy(better).length) return own({ type: 'buries', cells: buried.length }, buried);
  if (isPerfect(theirs) && !isPerfect(yours)) return coachs({ type: 'missedPerfectClear' });
  if (sooner > 0) return coachs({ type: 'finishesLater', pieces: sooner });
  if (spentT && better.lock.piece.kind !== 'T') return own({ type: 'wastesT' });
  if (cancelled >= NOTICED.cancelledRows) return coachs({ type: 'missedCancel', rows: cancelled });
  if (isHigh(before) && mine.lock.lines === 0 && better.lock.lines > 0)
    return coachs({ type: 'staysHigh', lines: better.lock.lines });
  if (left.peak > start.peak && higher >= (left.peak - start.peak > NOTICED.towerRows ? 1 : NOTICED.towerRows))
    return own({ type: 'tower', rows: higher });
  if (left.gaps.length > Math.max(tidy.gaps.length, start.gaps.length, 1)) return own({ type: 'deepGap' });
  if (piled.length > cellsOverHoles(better).length) return own({ type: 'coversHole', cells: piled.length }, piled);
  if (!spinsPay(before) && left.roughness - Math.max(tidy.roughness, start.roughness - 1) >= NOTICED.roughness)
    return own({ type: 'rough' });
  if (before.goal === 'attack' && attack >= NOTICED.attack) return coachs({ type: 'sendsLess', rows: attack });
  if (dug >= (before.goal === 'dig' ? 1 : NOTICED.dugRows)) return coachs({ type: 'digsLess', lines: dug });
  return undefined;
}
