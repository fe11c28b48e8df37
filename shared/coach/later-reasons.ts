import type { Kind, Point } from '../rules/ruleset';
import type { Candidate, Effect } from './effect';
import { profileIn } from './profile';
import type { Standard } from './standards';

type Effects = readonly Effect[];

const total = (line: Effects, of: (effect: Effect) => number): number => line.reduce((sum, each) => sum + of(each), 0);

/** The rows that only the lowest column keeps from clearing, as that column's cells. */
function readyCells({ step, board: { heights } }: Effect): Point[] {
  const well = heights.indexOf(Math.min(...heights));
  const rows = step.after.board.toReversed().slice(step.rose);
  const cells: Point[] = [];
  for (let y = heights[well] as number; cells.length < 4 && rows[y]?.split('.').length === 2; y++)
    cells.push([well, y]);
  return cells;
}

function spentFor(line: Effects, kind: Kind, pays: (effect: Effect) => boolean): Effect[] {
  return line.filter((effect) => effect.step.lock.piece.kind === kind && !pays(effect));
}

/** How two lines of equal length differ after their first pieces: what tells, and then what is slight. */
export function laterCandidates(
  mine: Effects,
  better: Effects,
  { spinsPay, bigClearsPay }: Standard,
): [Candidate[], Candidate[]] {
  const [end, betterEnd] = [mine.at(-1), better.at(-1)] as [Effect, Effect];
  const { goal } = end.step.before;
  const more = (of: (effect: Effect) => number): number => total(better, of) - total(mine, of);
  const greatest = (line: Effects, of: (effect: Effect) => number): Effect =>
    line.reduce((most, each) => (of(each) > of(most) ? each : most));

  const spin = greatest(better, ({ spinLines }) => spinLines);
  const clear = greatest(better, ({ lines }) => lines);
  const burn = greatest(mine, ({ burned }) => burned);
  const burnedMore = -more(({ burned }) => burned);
  const dugMore = more(({ step }) => step.lock.garbageRows);
  const sentMore = more(({ step }) => step.lock.attack);
  const holesMore = end.board.holes - betterEnd.board.holes;
  const covering = mine.find(
    ({ board, step }, index) =>
      index > 0 && board.holes > Math.max(profileIn(step.before).holes, better[index]?.board.holes ?? 0),
  );
  const wasted = (kind: Kind, pays: (effect: Effect) => boolean): Candidate => {
    const spent = spentFor(mine, kind, pays);
    return [
      spent.length > spentFor(better, kind, pays).length,
      { type: 'spends', kind },
      () => (spent[0] as Effect).mark(),
    ];
  };
  const higher = end.board.peak - betterEnd.board.peak;
  const rougher = end.board.roughness - betterEnd.board.roughness;
  const readier = readyCells(betterEnd).length - readyCells(end).length;
  const wellOf = ({ board: { heights } }: Effect): number => heights.indexOf(Math.min(...heights));
  const fromWall = (effect: Effect): number => Math.min(wellOf(effect), end.board.heights.length - 1 - wellOf(effect));

  const telling: Candidate[] = [
    [
      spinsPay && more(({ spinLines }) => spinLines) > 0,
      { type: 'laterSpin', lines: spin.spinLines },
      () => spin.mark(),
    ],
    [
      bigClearsPay && more(({ lines }) => Number(lines === 4)) > 0,
      { type: 'laterClear', lines: 4 },
      () => clear.markRows(),
    ],
    [
      !!covering,
      { type: 'noPlace', kind: covering?.step.lock.piece.kind ?? 'T' },
      () => (covering as Effect).markLeft((covering as Effect).board.holeCells),
    ],
    [!covering && holesMore > 0, { type: 'laterHoles', cells: holesMore }, () => end.markLeft(end.board.holeCells)],
    [
      goal === 'dig' && dugMore > 0,
      { type: 'digsLess', lines: dugMore },
      () => greatest(better, ({ step }) => step.lock.garbageRows).markRows(),
    ],
    [bigClearsPay && burnedMore > 0, { type: 'forcesBurn', lines: burnedMore }, () => burn.markRows()],
    [
      spinsPay && betterEnd.board.slotLines >= 0 && end.board.slotLines < 0,
      { type: 'laterSetup' },
      () => betterEnd.markLeft(betterEnd.board.slotCells),
    ],
    ...(spinsPay ? [wasted('T', ({ spinLines }) => spinLines > 0)] : []),
    [
      end.board.gaps.length > Math.max(1, betterEnd.board.gaps.length),
      { type: 'laterGap' },
      () => end.markGaps(end.board.gaps.slice(1)),
    ],
  ];
  const slight: Candidate[] = [
    [goal === 'attack' && sentMore > 0, { type: 'sendsLess', lines: sentMore }, () => clear.markRows()],
    [higher >= 2, { type: 'laterHigher', rows: higher }, () => end.markAbove(betterEnd.board.peak)],
    [rougher >= 3, { type: 'laterRough' }, () => end.markSteps()],
    [
      spinsPay && fromWall(end) < 2 && fromWall(betterEnd) >= 2,
      { type: 'wellAtWall' },
      () => end.markGaps([wellOf(end)]),
    ],
    [
      !bigClearsPay && more(({ lines }) => lines) > 0,
      { type: 'laterClear', lines: clear.lines },
      () => clear.markRows(),
    ],
    [readier > 0, { type: 'fewerReady', rows: readier }, () => betterEnd.markLeft(readyCells(betterEnd))],
    ...(bigClearsPay ? [wasted('I', ({ lines }) => lines === 4)] : []),
    [higher > 0, { type: 'laterHigher', rows: higher }, () => end.markAbove(betterEnd.board.peak)],
    [rougher > 0, { type: 'laterRough' }, () => end.markSteps()],
  ];
  return [telling, slight];
}
