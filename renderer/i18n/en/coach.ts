import type { Defeat } from '../../../shared/coach/report/defeat';
import type { Reason } from '../../../shared/coach/verdict';
import { count } from '../count';

type Reasons = { [Each in Reason as Each['type']]: (reason: Each) => string };

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
export const CLEARS = ['', 'single', 'double', 'triple', 'quad'];
const spelled = (amount: number, noun: string): string => count(NUMBERS[amount] ?? amount, noun);
const times = (amount: number): string => ['', 'once', 'twice'][amount] ?? `${amount} times`;

const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

const reasons: Reasons = {
  topsOut: () => 'Tops out, and need not have',
  buries: ({ cells }) => `Buries ${spelled(cells, 'cell')}`,
  blocksDig: ({ cells }) => `Puts ${spelled(cells, 'more cell')} over the next garbage hole`,
  spoilsSpin: () => 'Spoils a T-spin slot',
  missedPerfectClear: () => 'Missed a perfect clear',
  missedSpin: ({ lines }) => `Missed a T-spin ${CLEARS[lines]}`,
  missedClear: () => 'Missed a quad',
  wastesT: () => 'Spends a T while a slot waits for one',
  coversHole: ({ cells }) => `Piles ${spelled(cells, 'more cell')} over a hole`,
  missedCancel: ({ rows }) => `Lets ${spelled(rows, 'row')} rise that a clear would cancel`,
  staysHigh: ({ lines }) => `Stacks on high up, with ${spelled(lines, 'line')} to clear`,
  tower: ({ rows }) => `Builds ${spelled(rows, 'row')} higher than needed`,
  deepGap: () => 'Leaves a gap that only an I can fill',
  rough: () => 'Leaves a jagged surface',
  sendsLess: ({ rows }) => `The coach’s line sends ${spelled(rows, 'row')} more`,
  digsLess: ({ lines }) => `The coach’s line digs ${spelled(lines, 'row')} more`,
  finishesLater: ({ pieces }) => `The race could have ended ${spelled(pieces, 'piece')} sooner`,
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
    misdrop: 'Misdrop',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  overview: {
    details: 'Piece by piece',
    train: 'Train this',
    grading: 'The coach is going through the game…',
    commonest: (habit: string, hasOthers: boolean) =>
      hasOthers ? `Your commonest fault: you ${habit}.` : `You ${habit}.`,
    costliest: (habit: string, seconds: string) => `You ${habit}, and that cost most: ${seconds}.`,
    habits: {
      holes: (amount: number) => `covered empty cells ${times(amount)}`,
      misdrops: (amount: number) => `misdropped ${count(amount, 'piece')}`,
      digging: (amount: number) => `piled over the next garbage hole ${times(amount)}`,
      spins: (amount: number) => `let a T-spin go ${times(amount)}`,
      clears: (amount: number) => `let a quad go ${times(amount)}`,
      surface: (amount: number) => `topped out needlessly ${times(amount)}`,
      perfectClears: (amount: number) => `missed a perfect clear ${times(amount)}`,
      pieces: (amount: number) => `placed ${count(amount, 'extra piece')}`,
      finesse: (amount: number) => `pressed ${count(amount, 'extra key')}`,
      pauses: (amount: number) => `stopped to think ${times(amount)}`,
    },
    remedies: {
      emptyColumn: 'A row clears only when it is full from wall to wall. Fill the gap before the stack gets high.',
      tower: 'Move each piece sideways, and fill the low places first.',
      misdrops: 'Some pieces fell before they were where you wanted them. Look once more before you drop one.',
      pieces: 'Keep the stack low, and clear it down over the last lines.',
      holes: 'Before you drop a piece, look for a place where it leaves nothing empty underneath.',
      digging: 'Keep the column over the next garbage hole as low as you can.',
      spins: 'When a slot is ready or one piece away, keep it open and save the T for it.',
      clears: 'Keep one column open, and take a big clear as soon as it is there.',
      surface: 'Near the top, keep the middle low, and clear a line before waiting garbage rises.',
      perfectClears: 'On a low board, count whether the pieces in view would empty it.',
      finesse: 'Hold a key to reach the wall, and turn whichever way is shorter.',
      pauses: 'Look at the next piece while this one falls, and choose its place early.',
    },
    place: (piece: number, round: number) => (round ? `round ${round}, piece ${piece}` : `piece ${piece}`),
    clearest: (place: string) => `Clearest example: ${place}`,
    stillTime: (place: string) => `There was still time at ${place}`,
    atTheEnd: 'The well at your last piece',
    misdrop: (isUnsteered: boolean): string =>
      isUnsteered ? 'It came down just where it appeared.' : 'It was quick, and one key from a clean place.',
    preference: 'That is the coach’s preference, and is not counted.',
    followed: 'It followed from the mistake before, and is not listed.',
    hopeless: 'The board was past saving, so it is not listed.',
    aftermath: {
      never: (pieces: number) => `It was still covered at the end, ${count(pieces, 'piece')} later.`,
      filled: (pieces: number) => `It stayed covered for ${count(pieces, 'piece')}, until a piece was slid in.`,
      opened: (pieces: number, clears: number[]): string => {
        const kinds = clears.flatMap((amount, index) => (amount > 0 ? [spelled(amount, CLEARS[index + 1] ?? '')] : []));
        return `It stayed covered for ${count(pieces, 'piece')}, and took ${listed(kinds)} to open.`;
      },
    },
    column: (column: number, width: number): string =>
      column === 1 ? 'The left column' : column === width ? 'The right column' : `Column ${column}`,
    ruins: {
      emptyColumn: (rows: number, column: string) =>
        `${column} stayed empty for ${rows} rows, so none of them could clear.`,
      tower: (columns: number, _column: string) =>
        `The stack reached the top while ${spelled(columns, 'column')} were under half its height.`,
      holes: (cells: number, _column: string) => `${cells} covered cells kept the rows from clearing.`,
    },
    leftBook: (piece: number) => `Left the book at piece ${piece}`,
    best: 'Best moments',
    aboveLevel: 'The better line needs a skill beyond the depth of advice in Settings.',
    results: { won: 'Won', lost: 'Lost', open: 'Unfinished' },
    round: (round: number, result: string) => `Round ${round}: ${result}`,
    causes: {
      mistake: 'Mistake',
      misdrop: 'Misdrop',
      spike: 'Spike',
      pressure: 'Pressure',
      ownStack: 'Stacked out',
      endedEarly: 'Ended early',
    },
    defeats: {
      ownStack: 'Your own stack kept you high, more than the garbage.',
      endedEarly: 'The round ended with room left in the well.',
    },
    blame: (piece: number, reason: string, isMisdrop: boolean) =>
      `Piece ${piece}${isMisdrop ? ', a misdrop' : ''}: ${reason}.`,
    climb: ({ came, pieces, sent, cleared }: Defeat) =>
      `${came === 0 ? 'No rows' : count(came, 'row')} came within the last ${pieces === 1 ? 'piece' : spelled(pieces, 'piece')}. You sent ${sent}, and cleared ${count(cleared, 'line')}.`,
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
