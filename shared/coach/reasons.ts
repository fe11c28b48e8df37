import type { Placement } from '../engine/piece';
import type { Step } from '../engine/play';
import { playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import type { Point } from '../rules/ruleset';
import { type Candidate, column, Effect, type Finding } from './effect';
import { laterCandidates } from './later-reasons';
import { profileIn, profileLeftBy } from './profile';
import { type Standard, standardsFor } from './standards';

const BIG_CLEAR = 3;
const TOWER_ROWS = 2;
const ROUGHER_BY = 3;
/** More would bury the one that matters. */
const MAX_FINDINGS = 3;

/** How many more cells one placement leaves covered than another, of those that it covered itself. */
export function extraHoles(mine: Step, better: Step): number {
  const before = mine.lock.lines > 0 ? 0 : profileIn(mine.before).holes;
  return Math.max(0, profileLeftBy(mine).holes - Math.max(profileLeftBy(better).holes, before));
}

/** How the two first placements differ: what is plainly wrong, and then what is a matter of degree. */
function firstCandidates(mine: Effect, better: Effect, standard: Standard): [Candidate[], Candidate[]] {
  const { spinsPay, bigClearsPay } = standard;
  const situation = mine.step.before;
  const before = profileIn(situation);
  const missedSpin = spinsPay && better.spinLines > mine.spinLines;
  const missedClear = !missedSpin && better.lines > mine.lines;
  const spentT = spinsPay && mine.step.lock.piece.kind === 'T' && mine.spinLines === 0;
  const noSlot = spinsPay && mine.board.slotLines < 0 && mine.spinLines === 0;
  const onlyBetterHasSlot = noSlot && better.board.slotLines >= 0;
  const lostSlot = noSlot && before.slotLines >= 0;
  const hasSlot = Math.max(before.slotLines, better.board.slotLines) >= 0;
  const buried = extraHoles(mine.step, better.step);
  const { cells: holes } = mine.markLeft(mine.board.holeCells);
  const isNew = ([x, y]: Point): boolean => !before.holeCells.some((hole) => hole[0] === x && hole[1] === y);
  const well = before.gaps[0] ?? -1;
  const inWell = ({ staying }: Effect): Point[] => staying.filter(([x]) => x === well);
  const blocksWell = mine.lines === 0 && inWell(mine).length > 0 && inWell(better).length === 0;
  const holesUnder = ([x, y]: Point): Point[] => before.holeCells.filter((hole) => hole[0] === x && hole[1] < y);
  const overHoles = ({ staying }: Effect): Point[] => staying.filter((cell) => holesUnder(cell).length > 0);
  const covering = overHoles(mine).length - overHoles(better).length;
  const burned = bigClearsPay && mine.burned > 0;
  const higher = mine.board.peak - better.board.peak;
  const { gaps } = mine.board;

  const plain: Candidate[] = [
    [missedSpin, { type: 'missedSpin', lines: better.spinLines }, () => better.mark()],
    [
      spentT && better.step.lock.piece.kind !== 'T' && hasSlot,
      { type: 'wastesT' },
      () => (before.slotLines >= 0 ? mine.mark(before.slotCells) : better.markLeft(better.board.slotCells)),
    ],
    [buried > 0, { type: 'buries', cells: buried }, () => mine.mark(holes.some(isNew) ? holes.filter(isNew) : holes)],
    [lostSlot && (onlyBetterHasSlot || missedSpin), { type: 'spoilsSpin' }, () => mine.mark(before.slotCells)],
    [missedClear && better.lines >= BIG_CLEAR, { type: 'missedClear', lines: better.lines }, () => better.markRows()],
    [
      bigClearsPay && blocksWell,
      { type: 'blocksWell' },
      () => mine.mark(column(well, before.heights[well] as number, mine.board.heights[well] as number)),
    ],
    [
      spinsPay && burned && situation.backToBack && better.burned === 0,
      { type: 'breaksBackToBack' },
      () => mine.markRows(),
    ],
    [onlyBetterHasSlot && !lostSlot, { type: 'missedSetup' }, () => better.markLeft(better.board.slotCells)],
    [
      mine.board.peak > before.peak && higher >= TOWER_ROWS,
      { type: 'tower', rows: higher },
      () => mine.markAbove(better.board.peak),
    ],
    [covering > 0, { type: 'coversHole', cells: covering }, () => mine.mark(overHoles(mine).flatMap(holesUnder))],
    [gaps.length > Math.max(better.board.gaps.length, 1), { type: 'deepGap' }, () => mine.markGaps(gaps.slice(1))],
  ];
  const ofDegree: Candidate[] = [
    [
      missedClear && better.lines < BIG_CLEAR && !situation.stacksForQuads,
      { type: 'missedClear', lines: better.lines },
      () => better.markRows(),
    ],
    [burned && better.lines === 0, { type: 'smallClear', lines: mine.lines }, () => mine.markRows()],
    [mine.board.roughness - better.board.roughness >= ROUGHER_BY, { type: 'rough' }, () => mine.markSteps()],
  ];
  return [plain, ofDegree];
}

const survived = (line: readonly Effect[]): number => line.filter(({ step }) => !step.topsOut).length;

/** How one line differs for the worse from a better one, most important first. Never empty. */
export function findingsOf(situation: Situation, yours: readonly Placement[], better: readonly Placement[]): Finding[] {
  const [standard] = standardsFor(situation);
  const mine = playLine(situation, yours).map((step, index) => new Effect(step, 'yours', index));
  const best = playLine(situation, better).map((step, index) => new Effect(step, 'better', index));
  const [first, rival] = [mine[0], best[0]] as [Effect, Effect];
  const end = mine.at(-1) as Effect;
  const perfect = best.find(({ step }) => step.lock.perfect);
  const paysPerfect = situation.goal === 'attack' || situation.goal === 'score';
  const decisive: Candidate[] = [
    [survived(mine) < survived(best) && (end.step.topsOut || !perfect), { type: 'topsOut' }, () => end.mark()],
    [
      paysPerfect && !!perfect && !mine.some(({ step }) => step.lock.perfect),
      { type: 'missedPerfectClear' },
      () => (perfect as Effect).markRows(),
    ],
  ];
  const [plain, ofDegree] = firstCandidates(first, rival, standard);
  const shared = Math.min(mine.length, best.length);
  const [telling, slight] = laterCandidates(mine.slice(0, shared), best.slice(0, shared), standard);

  const holding = (candidates: Candidate[]): Candidate[] => candidates.filter(([holds]) => holds);
  const atOnce = holding([...decisive, ...plain]);
  // What follows from a plain fault says nothing new, so it is named only where there is none.
  const found = [...(atOnce.length > 0 ? atOnce : holding(telling).slice(0, 2)), ...holding(ofDegree)];
  const outlook: Candidate = [true, { type: 'outlook' }, () => first.mark()];
  return (found.length > 0 ? found : [holding(slight)[0] ?? outlook])
    .slice(0, MAX_FINDINGS)
    .map(([, reason, mark]) => ({ reason, mark: mark() }));
}
