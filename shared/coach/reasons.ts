// Why a line is worse than another, in the words of someone who looks at the two boards.
import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import type { Point } from '../rules/ruleset';
import { chancesOf } from './chances';
import { coveredBy } from './continuation';
import { type Candidate, column, Effect, type Finding } from './effect';
import { profileIn, profileLeftBy } from './profile';
import type { Standard } from './standards';
import { isInTrouble, standardsFor } from './standards';

const TOWER_ROWS = 2;
const ROUGHER_BY = 5;
/** A person sees that this piece, or the one after it, has nowhere to go. */
const PLAIN_STEPS = 2;
/** More would bury the one that matters. */
const MAX_FINDINGS = 3;

/** How many more cells one placement leaves covered than another, of those that it covered itself. */
export function extraHoles(mine: Step, better: Step): number {
  const before = mine.lock.lines > 0 ? 0 : profileIn(mine.before).holes;
  return Math.max(0, profileLeftBy(mine).holes - Math.max(profileLeftBy(better).holes, before));
}

/** The hole of the topmost garbage row. */
function digHole({ board }: Situation): Point | undefined {
  const row = board.findIndex((letters) => letters.includes('X'));
  const [x, other] = [...(board[row] ?? '').matchAll(/\./g)].map(({ index }) => index);
  return x === undefined || other !== undefined ? undefined : [x, board.length - 1 - row];
}

const survived = (line: readonly Effect[]): number => line.filter(({ step }) => !step.topsOut).length;

/** First what anyone would name at once, and then what is a matter of shape. */
function harmsOf(
  line: readonly Effect[],
  betterLine: readonly Effect[],
  { spinsPay, bigClearsPay }: Standard,
  mostBuried: number,
): [Candidate[], Candidate[]] {
  const [mine, better, end] = [line[0], betterLine[0], line.at(-1)] as [Effect, Effect, Effect];
  const situation = mine.step.before;
  const before = profileIn(situation);
  const ownHoles = coveredBy(mine.step).filter(([x, y]) =>
    mine.markLeft(mine.board.holeCells).cells.some((hole) => hole[0] === x && hole[1] === y),
  );
  const buried = Math.min(mostBuried, extraHoles(mine.step, better.step) > 0 ? ownHoles.length : 0);
  const isRoof = mostBuried === 0 && coveredBy(mine.step).length > 0;
  const over = ({ staying }: Effect, holes: readonly Point[]): Point[] =>
    staying.filter(([x, y]) => holes.some((hole) => hole[0] === x && hole[1] < y));
  const dig = [digHole(situation)].filter((hole) => hole !== undefined);
  // Far under the stack, one more cell changes nothing that a person would mind.
  const nearHoles = before.holeCells.filter(([x, y]) => (before.heights[x] as number) - y <= 4);
  const isDigNear = dig.some(([x, y]) => (before.heights[x] as number) - y <= 4);
  const covering = over(mine, nearHoles).length - over(better, nearHoles).length;
  const well = before.gaps[0] ?? -1;
  const inWell = ({ staying }: Effect): Point[] => staying.filter(([x]) => x === well);
  const blocksWell =
    mine.lines === 0 && inWell(mine).length > 0 && inWell(better).length === 0 && mine.board.gaps[0] !== well;
  const cancelled = Math.min(mine.step.rose, better.step.lock.attack);
  const lostSlot = spinsPay && before.slotLines >= 1 && mine.board.slotLines < 0 && mine.spinLines === 0;
  const higher = mine.board.peak + mine.lines - (better.board.peak + better.lines);
  const raised = mine.board.peak - before.peak;
  const { gaps } = mine.board;
  const stranded = line
    .slice(1, 1 + PLAIN_STEPS)
    .find(
      ({ board, step }, index) =>
        board.holes >
        Math.max(profileIn(step.before).holes, ...betterLine.slice(index + 1).map((each) => each.board.holes)),
    );
  const isHigh = isInTrouble(situation);

  const plain: Candidate[] = [
    [end.step.topsOut && survived(line) < survived(betterLine), { type: 'topsOut' }, () => end.mark()],
    [buried > 0, { type: 'buries', cells: buried }, () => mine.mark(ownHoles)],
    [
      lostSlot && (better.board.slotLines >= 1 || better.spinLines > 0),
      { type: 'spoilsSpin' },
      () => mine.mark(before.slotCells),
    ],
    [isHigh && cancelled >= 2, { type: 'missedCancel', rows: cancelled }, () => better.markRows()],
    [
      !isRoof && isDigNear && over(mine, dig).length > over(better, dig).length,
      { type: 'blocksDig' },
      () => mine.mark(dig),
    ],
    [
      !isRoof && bigClearsPay && blocksWell,
      { type: 'blocksWell' },
      () => mine.mark(column(well, before.heights[well] as number, mine.board.heights[well] as number)),
    ],
  ];
  // Whoever stacks for T-spins leaves steps and notches on purpose, so those are named only to others.
  const ofShape: Candidate[] = [
    [cancelled >= 2 && !isHigh, { type: 'missedCancel', rows: cancelled }, () => better.markRows()],
    [
      isHigh && mine.lines === 0 && better.lines > 0,
      { type: 'staysHigh', lines: better.lines },
      () => better.markRows(),
    ],
    [
      raised > 0 && higher >= (raised > TOWER_ROWS ? 1 : TOWER_ROWS),
      { type: 'tower', rows: higher },
      () => mine.markAbove(better.board.peak + better.lines - mine.lines),
    ],
    [
      gaps.length > Math.max(better.board.gaps.length, before.gaps.length, 1),
      { type: 'deepGap' },
      () => mine.markGaps(gaps.slice(1)),
    ],
    [
      covering > 0 && over(mine, dig).length === 0,
      { type: 'coversHole', cells: covering },
      () => mine.mark(nearHoles.filter((hole) => over(mine, [hole]).length > 0)),
    ],
    [
      !spinsPay && !!stranded && buried === 0,
      { type: 'noPlace', kind: stranded?.step.lock.piece.kind ?? 'T' },
      () => (stranded as Effect).mark(coveredBy((stranded as Effect).step)),
    ],
    [
      !spinsPay && mine.board.roughness - Math.max(better.board.roughness, before.roughness - 1) >= ROUGHER_BY,
      { type: 'rough' },
      () => mine.markSteps(),
    ],
  ];
  return [plain, isRoof && spinsPay ? [] : ofShape];
}

/**
 * How one line differs for the worse from a better one, most important first. Empty if nothing plain tells them apart.
 * `buried` is the most cells that the piece can be said to bury, if its continuation is known.
 */
export function findingsOf(
  situation: Situation,
  yours: readonly Placement[],
  better: readonly Placement[],
  buried = Infinity,
): Finding[] {
  const [standard] = standardsFor(situation);
  const mine = playLine(situation, yours).map((step, index) => new Effect(step, 'yours', index));
  const best = playLine(situation, better).map((step, index) => new Effect(step, 'better', index));
  const [plain, ofShape] = harmsOf(mine, best, standard, buried);
  const [atOnce, later] = chancesOf(mine, best, standard);
  const holding = (candidates: Candidate[]): Candidate[] => candidates.filter(([holds]) => holds);
  // A chance that stood ready says more than the shape of the stack, and one that was pieces away says least.
  const now = holding([...plain, ...atOnce, ...ofShape]);
  const distant = holding(later).filter(([, { type }]) => !now.some(([, reason]) => reason.type === type));
  return [...now.slice(0, MAX_FINDINGS - Math.sign(distant.length)), ...distant.slice(0, 1)].map(
    ([, reason, mark]) => ({ reason, mark: mark() }),
  );
}
