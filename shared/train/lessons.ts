import { Blueprint } from '../coach/blueprint';
import type { Kind } from '../rules/ruleset';
import { type Aim, type Challenge, layoutWith } from './challenge';
import { groundOf } from './diagram';

export const LESSON_IDS = ['hold', 'tuck', 'quad', 'combo', 'spin', 'backToBack', 'garbage', 'finesse'] as const;
export type LessonId = (typeof LESSON_IDS)[number];

interface Drawing {
  /** Top first. `X` is the board, and the letters are the solution. */
  readonly rows: string;
  readonly queue: string;
  readonly aim: Aim;
  /** Of the solution's pieces, where the queue's own would miss the aim. */
  readonly order?: string;
  readonly hold?: Kind;
  readonly spinLines?: number;
  readonly backToBack?: boolean;
  readonly incoming?: number;
}

const clear = (lines: number): Aim => ({ type: 'clear', lines });
const SPIN: Aim = { type: 'spin', lines: 2 };

/** Each part has its own words in the catalogues. */
export const DRAWN_LESSONS: Readonly<Record<Exclude<LessonId, 'finesse'>, readonly Drawing[]>> = {
  hold: [
    { rows: 'X......... XXXXOOXXXX XXXXOOXXXX', queue: 'SO', aim: clear(2) },
    { rows: '.......XX. XXXIIIIXXX', queue: 'Z', hold: 'I', aim: clear(1) },
    { rows: 'X......... XXOOXXXXXI XXOOXXXXXI XXXXXXXXXI XXXXXXXXXI', queue: 'IOZ', order: 'OI', aim: clear(4) },
  ],
  tuck: [
    { rows: 'XXXX...... XXOO..XXXX XXOO..XXXX', queue: 'O', aim: { type: 'fill' } },
    { rows: '......XXXX XXX..JXXXX XXX..JJJXX', queue: 'J', aim: { type: 'fill' } },
    { rows: 'XXXX...... XXOOOOXXXX XXOOOOXXXX', queue: 'OO', aim: clear(2) },
  ],
  quad: [
    { rows: 'XX........ XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI XXXXXXXXXI', queue: 'I', aim: clear(4) },
    { rows: 'X......... XXOOXJJJXI XXOOXXXJXI XXXXXXXXXI XXXXXXXXXI', queue: 'OJI', aim: clear(4) },
  ],
  combo: [
    { rows: 'X......... XXXXXXIIII XXXXXXXXOO XXXXXXXXOO', queue: 'IO', aim: { type: 'combo', clears: 2 } },
    {
      rows: 'X......... XXXXXXIIII XXXXXXXJJJ XXXXXXXXXJ XXXXXXXXOO XXXXXXXXOO',
      queue: 'IJO',
      aim: { type: 'combo', clears: 3 },
    },
  ],
  spin: [
    { rows: 'XXXX...... XXXTTTXXXX XXXXTXXXXX', queue: 'T', spinLines: 2, aim: SPIN },
    { rows: '......XXXX XXXXTTTXXX XXXXXTXXXX', queue: 'T', spinLines: 2, aim: SPIN },
    { rows: '..ZZ...... XXXZZ..... XXXXTTTXXX XXXXXTXXXX', queue: 'ZT', spinLines: 2, aim: SPIN },
  ],
  backToBack: [
    {
      rows: 'XX........ XTTTXXXXXX XXTXXXXXXX XXIXXXXXXX XXIXXXXXXX XXIXXXXXXX XXIXXXXXXX',
      queue: 'TI',
      spinLines: 2,
      aim: { type: 'backToBack' },
    },
    {
      rows: 'XX........ XXXOOXXXXI XXXOOXXXXI XXXXXXXXXI XXXXXXXXXI',
      queue: 'OI',
      backToBack: true,
      aim: { type: 'backToBack' },
    },
  ],
  garbage: [
    { rows: 'XXX....... XXTTTXXXXX XXXTXXXXXX', queue: 'T', spinLines: 2, aim: { type: 'send', lines: 4 } },
    {
      rows: '........XX IXXXXXXXXX IXXXXXXXXX IXXXXXXXXX IXXXXXXXXX',
      queue: 'L',
      hold: 'I',
      incoming: 4,
      aim: { type: 'cancel' },
    },
  ],
};

/** Placements by the names of `allFingerings`. */
export const FINESSE_LESSON = ['O wallLeft', 'O wallRight left', 'T wallLeft cw', 'J ccw'];

export function challengeOf({
  rows,
  queue,
  aim,
  order,
  hold,
  spinLines,
  backToBack = false,
  incoming = 0,
}: Drawing): Challenge {
  const blueprint = new Blueprint({ rows: rows.split(' '), spinLines });
  const layout = layoutWith({ board: groundOf(rows.split(' ')), queue, hold: hold ?? null, backToBack });
  const solution = blueprint.plan(blueprint.start, order ? { hold: null, queue: order } : layout) ?? [];
  return { layout, incoming, aim, limit: solution.length, solution };
}
