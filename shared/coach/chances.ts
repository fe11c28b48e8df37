// What a better line gains. A chance is named only if that line really earns more within the pieces in view.

import { openersWith } from '../openers/book';
import { sumOf } from '../sum';
import type { Candidate, Effect } from './effect';
import { profileIn } from './profile';
import type { Standard } from './standards';
import { isInTrouble } from './standards';

const BIG_CLEAR = 3;
const LONG_COMBO = 4;
/** Attack rows, or their worth in score. Less is not worth a player's attention. */
const CLEAR_GAIN = 3;

/** First those that stood ready, and then those that were some pieces away. */
export function chancesOf(
  line: readonly Effect[],
  betterLine: readonly Effect[],
  { spinsPay, bigClearsPay }: Standard,
): [Candidate[], Candidate[]] {
  const [mine, better] = [line[0], betterLine[0]] as [Effect, Effect];
  const situation = mine.step.before;
  const { goal, rules } = situation;
  const before = profileIn(situation);
  const shared = Math.min(line.length, betterLine.length);
  const more = (of: (effect: Effect) => number): number =>
    sumOf(betterLine.slice(0, shared), of) - sumOf(line.slice(0, shared), of);
  const greatest = (of: (effect: Effect) => number): Effect =>
    betterLine.reduce((most, each) => (of(each) > of(most) ? each : most));
  // Classic and Sprint have no attack, so there a quad is the gain.
  const gain =
    rules.hold && goal !== 'sprint'
      ? more(({ step }) => step.lock.attack)
      : more(({ lines }) => (lines === 4 ? 4 : lines - 1));

  const perfect = goal === 'attack' || goal === 'score' ? betterLine.find(({ step }) => step.lock.perfect) : undefined;
  const missedPerfect: Candidate = [
    !!perfect && !line.some(({ step }) => step.lock.perfect),
    { type: 'missedPerfectClear' },
    () => (perfect as Effect).markRows(),
  ];
  const ends = (effects: readonly Effect[]): number => effects.findIndex(({ step }) => step.after.linesLeft === 0);
  const sooner = ends(betterLine) < 0 ? 0 : Math.max(1, (ends(line) < 0 ? line.length : ends(line)) - ends(betterLine));
  const spin = greatest(({ spinLines }) => spinLines);
  const spinsMore = spinsPay && more(({ spinLines }) => spinLines) > 0 && gain > 0;
  const laterSpin: Candidate = [
    spinsMore && gain >= CLEAR_GAIN,
    { type: 'laterSpin', lines: spin.spinLines },
    () => spin.mark(),
  ];
  const spentT =
    spinsPay && mine.step.lock.piece.kind === 'T' && mine.spinLines === 0 && better.step.lock.piece.kind !== 'T';
  const openers =
    situation.skills || situation.board.at(-1)?.includes('X') ? [] : openersWith(situation, better.step.placement);
  // Almost any first pieces begin some opener.
  const opener = situation.board.length > (openers.length === 1 ? 2 : 4) && !perfect ? openers[0] : undefined;
  const burned =
    bigClearsPay &&
    mine.burned > 0 &&
    better.burned === 0 &&
    mine.step.lock.garbageRows === 0 &&
    mine.board.holes >= before.holes &&
    !situation.incoming;
  const dugMore = more(({ step }) => step.lock.garbageRows);
  const combo = greatest(({ step }) => step.after.combo);
  const clears = combo.step.after.combo;
  const quad = greatest(({ lines }) => lines);

  const atOnce: Candidate[] = [
    [sooner > 0, { type: 'finishesLater', pieces: sooner }, () => (betterLine[ends(betterLine)] as Effect).markRows()],
    [missedPerfect[0] && betterLine.indexOf(perfect as Effect) < 4, missedPerfect[1], missedPerfect[2]],
    [
      spinsPay && better.spinLines > mine.spinLines && (gain > 0 || mine.step.lock.piece.kind === 'T'),
      { type: 'missedSpin', lines: better.spinLines },
      () => better.mark(),
    ],
    [
      spentT && Math.max(before.slotLines, better.board.slotLines) >= 1,
      { type: 'wastesT' },
      () => (before.slotLines >= 1 ? mine.mark(before.slotCells) : better.markLeft(better.board.slotCells)),
    ],
    [
      better.spinLines === 0 && better.lines >= BIG_CLEAR && better.lines > mine.lines && gain >= 0,
      { type: 'missedClear', lines: better.lines },
      () => better.markRows(),
    ],
    [!!opener, { type: 'leavesBook', opener: opener ?? '' }, () => better.mark()],
    [laterSpin[0] && before.slotLines >= 0, laterSpin[1], laterSpin[2]],
  ];
  const later: Candidate[] = [
    missedPerfect,
    [
      dugMore >= (goal === 'dig' ? 1 : 2) && (goal === 'dig' || isInTrouble(situation)),
      { type: 'digsLess', lines: dugMore },
      () => greatest(({ step }) => step.lock.garbageRows).markRows(),
    ],
    [spinsPay && burned && situation.backToBack && gain >= 0, { type: 'breaksBackToBack' }, () => mine.markRows()],
    [burned && goal !== 'sprint' && gain > 0, { type: 'smallClear', lines: mine.lines }, () => mine.markRows()],
    laterSpin,
    [
      bigClearsPay && more(({ lines }) => Number(lines === 4)) > 0 && gain >= CLEAR_GAIN,
      { type: 'laterClear', lines: 4 },
      () => quad.markRows(),
    ],
    [
      goal === 'attack' && clears >= LONG_COMBO && gain >= CLEAR_GAIN,
      { type: 'missedCombo', pieces: clears },
      () => combo.markRows(),
    ],
  ];
  return [atOnce, later];
}
