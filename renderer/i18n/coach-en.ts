import type { Reason } from '../../shared/coach/verdict';
import { count } from './count';

type Reasons = { [Each in Reason as Each['type']]: (reason: Each) => string };

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
export const CLEARS = ['', 'single', 'double', 'triple', 'quad'];
const spelled = (amount: number, noun: string): string => count(NUMBERS[amount] ?? amount, noun);
const times = (amount: number): string => ['', 'once', 'twice'][amount] ?? `${amount} times`;

const reasons: Reasons = {
  topsOut: () => 'Tops out, or soon will',
  buries: ({ cells }) => `Buries ${spelled(cells, 'cell')}`,
  spoilsSpin: () => 'Spoils a T-spin slot',
  blocksWell: () => 'Blocks the well',
  blocksDig: () => 'Covers the way down into the garbage',
  coversHole: ({ cells }) => `Piles ${spelled(cells, 'more cell')} over a hole`,
  missedCancel: ({ rows }) => `Lets ${spelled(rows, 'row')} rise that a clear would cancel`,
  staysHigh: ({ lines }) => `Stacks on near the top, with ${spelled(lines, 'line')} to clear`,
  tower: ({ rows }) => `Builds ${spelled(rows, 'row')} higher than needed`,
  deepGap: () => 'Leaves a gap that only an I can fill',
  rough: () => 'Leaves a jagged surface',
  noPlace: ({ kind }) => `Leaves no clean place for the ${kind}`,
  missedPerfectClear: () => 'Missed a perfect clear',
  missedSpin: ({ lines }) => `Missed a T-spin ${CLEARS[lines]}`,
  wastesT: () => 'Spends a T that a T-spin needed',
  missedClear: ({ lines }) => `Missed a clear of ${spelled(lines, 'line')}`,
  breaksBackToBack: () => 'Breaks the back-to-back chain',
  smallClear: ({ lines }) => `Clears ${spelled(lines, 'line')} too early`,
  laterSpin: ({ lines }) => `Gives up a coming T-spin ${CLEARS[lines]}`,
  laterClear: ({ lines }) => `Gives up a coming clear of ${spelled(lines, 'line')}`,
  digsLess: ({ lines }) => `Digs out ${spelled(lines, 'row')} less`,
  missedCombo: ({ pieces }) => `Missed a combo of ${pieces} clears`,
  finishesLater: ({ pieces }) => `The race could have ended ${spelled(pieces, 'piece')} sooner`,
  leavesBook: ({ opener }) => `Leaves the book: ${opener}`,
};

/** The coach's words: its reasons, and a review's summary. */
export const coachEn = {
  reasons,
  grades: {
    book: 'Book',
    best: 'Best',
    good: 'Good',
    chance: 'Missed chance',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  overview: {
    details: 'Lists',
    train: 'Train this',
    grading: 'The coach is going through the game…',
    habit: (habit: string, seconds: string | null) =>
      seconds ? `You ${habit}, and that cost most: ${seconds}.` : `You ${habit}, and that cost most.`,
    habits: {
      holes: (amount: number) => `covered empty cells ${times(amount)}`,
      digging: (amount: number) => `put off digging ${times(amount)}`,
      spins: (amount: number) => `let a T-spin go ${times(amount)}`,
      clears: (amount: number) => `wasted a clear ${times(amount)}`,
      surface: (amount: number) => `stacked unevenly ${times(amount)}`,
      perfectClears: (amount: number) => `missed a perfect clear ${times(amount)}`,
      finesse: (amount: number) => `pressed ${count(amount, 'extra key')}`,
      pauses: (amount: number) => `stopped to think ${times(amount)}`,
    },
    remedies: {
      holes: 'Before you drop a piece, look for a place where it leaves nothing empty underneath.',
      digging: 'Keep the column over the garbage’s hole open, and clear lines before the stack gets high.',
      spins: 'When a slot is ready or one piece away, keep it open and save the T for it.',
      clears: 'Keep one column open, and take a big clear as soon as it is there.',
      surface: 'Fill the low places first, so that every next piece has somewhere to go.',
      perfectClears: 'On a low board, count whether the pieces in view would empty it.',
      finesse: 'Hold a key to reach the wall, and turn whichever way is shorter.',
      pauses: 'Look at the next piece while this one falls, and choose its place early.',
    },
    place: (piece: number, round: number) => (round ? `round ${round}, piece ${piece}` : `piece ${piece}`),
    clearest: (place: string) => `Clearest example: ${place}`,
    leftBook: (piece: number) => `Left the book at piece ${piece}`,
    best: 'Best moments',
    level: 'Advice',
    levels: { beginner: 'Beginner', intermediate: 'Intermediate', advanced: 'Advanced' },
    auto: (level: string) => `Auto: ${level}`,
    aboveLevel: 'The better line needs a skill above your level of advice.',
    results: { won: 'Won', lost: 'Lost', open: 'Unfinished' },
    round: (round: number, result: string) => `Round ${round}: ${result}`,
    causes: {
      misdrop: 'Misdrop',
      coveredHole: 'Covered hole',
      outpaced: 'Outpaced',
      outAttacked: 'Out-attacked',
      ownStack: 'Stacked out',
      endedEarly: 'Ended early',
    },
    defeats: {
      misdrop: 'A misdrop, one column off, buried cells. The stack never came down again.',
      coveredHole: 'A hole was covered, and the stack never came down again.',
      ownStack: 'Your own stack reached the top, more than any garbage.',
      endedEarly: 'The round ended with the stack still low.',
      outpaced: (own: number, rival: number, seconds: number) =>
        `Outpaced: ${rival.toFixed(1)} pieces a second to your ${own.toFixed(1)}, in the last ${seconds} s.`,
      outAttacked: (own: number, rival: number, seconds: number) =>
        `Out-attacked: ${count(rival, 'row')} to your ${own}, in the last ${seconds} s.`,
    },
    turnedAt: (piece: number) => `It turned at piece ${piece}`,
    pressure: 'Attack and garbage over time',
    series: { own: 'Your attack', rival: 'Their attack', garbage: 'Your garbage' },
    rows: (rows: number) => count(rows, 'row'),
    seconds: (time: string) => `Where the seconds went, of ${time}`,
    waste: {
      pauses: (amount: number) => count(amount, 'pause'),
      keys: (amount: number) => count(amount, 'extra key'),
      pieces: (amount: number) => count(amount, 'extra piece'),
    },
    wasteMeans: {
      pauses: 'Pieces that took over twice your usual time',
      keys: 'Presses beyond the fewest that would do',
      pieces: 'Pieces that were left in the well at the end',
    },
    saves: (seconds: string) => `${seconds} to save`,
  },
};
