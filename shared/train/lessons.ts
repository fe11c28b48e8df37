import { think } from '../bot/search';
import { groundOf, piecesIn } from '../diagram/rows';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { play } from '../engine/play';
import type { Situation } from '../engine/situation';
import { withPieceInPlay } from '../engine/situation';
import { classic } from '../rules/classic';
import type { Kind } from '../rules/ruleset';
import type { Aim, Challenge } from './challenge';
import { layoutWith, outcomeOf, startOf } from './challenge';
import type { LessonId } from './path';

interface Drawing {
  /** Top first. `X` is the board, and the letters are the solution. Rows of nine are played under Classic's rules. */
  readonly rows: string;
  readonly queue: string;
  readonly aim: Aim;
  readonly hold?: Kind;
  readonly backToBack?: boolean;
  readonly incoming?: number;
}

const clear = (lines: number): Aim => ({ type: 'clear', lines });
const spin = (lines: number): Aim => ({ type: 'spin', lines });
const flat = (pieces: number): Aim => ({ type: 'flat', pieces });
const clean = (pieces: number): Aim => ({ type: 'clean', pieces });
const times = (count: number, row: string): string => Array(count).fill(row).join(' ');

/** Each part has its own words in the catalogues. */
export const DRAWN_LESSONS: Readonly<Record<Exclude<LessonId, 'finesse'>, readonly Drawing[]>> = {
  flat: [
    { rows: 'XXX...... XXXXXIIII', queue: 'I', aim: flat(1) },
    { rows: 'X........ XXLLLXXOO XXLXXXXOO', queue: 'LO', aim: flat(2) },
    { rows: '.SS.TTT... SSXXXTIIII', queue: 'IST', aim: flat(3) },
  ],
  holes: [
    { rows: '.SS...... SSXXXXXXX', queue: 'S', aim: clean(1) },
    { rows: '..X...... OOX...ZZ. OOXXXXXZZ', queue: 'ZO', aim: clean(2) },
    { rows: 'L.......S. L...TTT.SS LLXXXTXXXS', queue: 'STL', aim: clean(3) },
  ],
  preview: [
    { rows: '.....LL.. .....XL.X X.OOXXLXX XXOOXXXXX', queue: 'LO', aim: clean(2) },
    { rows: '.....JJ.. ....XJX.X X.SSXJX.X XSSXXXXXX', queue: 'JS', aim: clean(2) },
  ],
  dig: [
    { rows: 'XXXXXIIII XX.XXXXXX', queue: 'I', aim: { type: 'uncover' } },
    { rows: 'XXXXOOJJJ XXXXOOXXJ X.XXXXXXX', queue: 'OJ', aim: { type: 'uncover' } },
    { rows: 'LL........ XLXXXTTTXX XLXXXXTXXX XXX.XXXXXX', queue: 'LT', aim: { type: 'uncover' } },
  ],
  hold: [
    { rows: 'X......... XXXXOOXXXX XXXXOOXXXX', queue: 'SO', aim: clear(2) },
    { rows: '.......XX. XXXIIIIXXX', queue: 'Z', hold: 'I', aim: clear(1) },
    { rows: 'X......... XXOOXXXXXI XXOOXXXXXI XXXXXXXXXI XXXXXXXXXI', queue: 'IOZ', aim: clear(4) },
  ],
  tuck: [
    { rows: 'XXXX...... XXOO..XXXX XXOO..XXXX', queue: 'O', aim: { type: 'fill' } },
    { rows: '......XXXX XXX..JXXXX XXX..JJJXX', queue: 'J', aim: { type: 'fill' } },
    { rows: 'XXXX...... XXOOOOXXXX XXOOOOXXXX', queue: 'OO', aim: clear(2) },
  ],
  quad: [
    { rows: `XX........ ${times(4, 'XXXXXXXXXI')}`, queue: 'I', aim: clear(4) },
    { rows: 'X......... XXOOXJJJXI XXOOXXXJXI XXXXXXXXXI XXXXXXXXXI', queue: 'OJI', aim: clear(4) },
  ],
  nineZero: [
    { rows: 'X......... XXXLLLXOOI XXXLXXXOOI XXXXXXXXXI XXXXXXXXXI', queue: 'LOI', aim: clear(4) },
    { rows: 'ZZ........ XZZTTTLLLI XXXXTXLXXI XXXXXXXXXI XXXXXXXXXI', queue: 'ZTLI', aim: clear(4) },
  ],
  sixThree: [
    { rows: 'X......... XXXXOOIJJJ XXXXOOIXXJ XXXXXXIXXX XXXXXXIXXX', queue: 'OJI', aim: clear(4) },
    { rows: '........SS LLLTTTISSX LXXXTXIXXX XXXXXXIXXX XXXXXXIXXX', queue: 'SLTI', aim: clear(4) },
  ],
  downstack: [
    { rows: '..LLL.JJJ. XXXXXXXXJX XXLXXXXXXX', queue: 'JL', aim: { type: 'downstack' } },
    { rows: 'TTT.LLLJJJ XTXXXXXXXX XXXXXXXXXJ XXXXLXXXXX', queue: 'TJL', aim: { type: 'downstack' } },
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
    { rows: 'XXXX...... XXXTTTXXXX XXXXTXXXXX', queue: 'T', aim: spin(2) },
    { rows: '......XXXX XXXXTTTXXX XXXXXTXXXX', queue: 'T', aim: spin(2) },
    { rows: '..ZZ...... XXXZZ..... XXXXTTTXXX XXXXXTXXXX', queue: 'ZT', aim: spin(2) },
  ],
  backToBack: [
    { rows: `XX........ XTTTXXXXXX XXTXXXXXXX ${times(4, 'XXIXXXXXXX')}`, queue: 'TI', aim: { type: 'backToBack' } },
    {
      rows: 'XX........ XXXOOXXXXI XXXOOXXXXI XXXXXXXXXI XXXXXXXXXI',
      queue: 'OI',
      backToBack: true,
      aim: { type: 'backToBack' },
    },
  ],
  garbage: [
    { rows: 'XXX....... XXTTTXXXXX XXXTXXXXXX', queue: 'T', aim: { type: 'send', lines: 4 } },
    {
      rows: `X......... XXXXXXXXOO XXXXXXXXOO ${times(4, 'XXXXXXXXXI')}`,
      queue: 'OI',
      aim: { type: 'send', lines: 5 },
    },
  ],
  cancel: [
    { rows: `........XX ${times(4, 'IXXXXXXXXX')}`, queue: 'L', hold: 'I', incoming: 4, aim: { type: 'cancel' } },
    {
      rows: 'X......XXX XXXXXTTTXX XXXXXXTXXX XXXXXOOXXX XXXXXOOXXX',
      queue: 'OT',
      incoming: 5,
      aim: { type: 'cancel' },
    },
  ],
  triple: [
    { rows: 'XX........ X......... XTXXXXXXXX XTTXXXXXXX XTXXXXXXXX', queue: 'T', aim: spin(3) },
    { rows: '.......XXX ........XX XXXXXXXTXX XXXXXXTTXX XXXXXXXTXX', queue: 'T', aim: spin(3) },
    { rows: 'JJ........ J......... JTXXXXXXXX XTTXXXXXXX XTXXXXXXXX', queue: 'JT', aim: spin(3) },
  ],
  donation: [
    { rows: `..XX...... OOXTTTXXXX OOXXTXXXXX ${times(4, '.XXXXXXXXX')}`, queue: 'OT', aim: spin(2) },
    { rows: `......XXS. XXXXTTTXSS XXXXXTXXXS ${times(4, 'XXXXXXXXXI')}`, queue: 'STI', aim: { type: 'backToBack' } },
  ],
  twistSZ: [
    { rows: 'X......... XXXXSSXXXX XXXSSXXXXX', queue: 'S', aim: clear(2) },
    { rows: '.........X XXXXZZXXXX XXXXXZZXXX', queue: 'Z', aim: clear(2) },
  ],
  twistJL: [
    { rows: 'X......... XXXXXLXXXX XXXLLLXXXX', queue: 'L', aim: clear(2) },
    { rows: '.........X XXXJXXXXXX XXXJJJXXXX', queue: 'J', aim: clear(2) },
  ],
};

/** Placements by the names of `allFingerings`. */
export const FINESSE_LESSON = ['O wallLeft', 'O wallRight left', 'T wallLeft cw', 'J ccw'];

/** Each order in which the pieces can go where they are drawn, with as little holding as may be. */
function* linesDrawn(at: Situation, rows: readonly string[]): Generator<Placement[]> {
  if (piecesIn(rows) === 0) yield [];
  const moves = piecesIn(rows) > 0 ? think(withPieceInPlay(at), { width: Infinity, depth: 1 }) : [];
  const isHeld = ({ piece }: Placement): number => Number(piece.kind !== at.queue[0]);
  for (const placement of moves.sort((a, b) => isHeld(a) - isHeld(b))) {
    const cells = cellsOf(at.rules, placement.piece);
    if (cells.some(([x, y]) => rows.at(-1 - y)?.[x] !== placement.piece.kind)) continue;
    const { after, lock } = play(at, placement);
    const left = rows
      .toReversed()
      .map((row, y) =>
        row.replace(/./g, (letter, x) => (cells.some((cell) => `${cell}` === `${x},${y}`) ? 'X' : letter)),
      )
      .filter((_, y) => !lock.rows.includes(y))
      .reverse();
    for (const rest of linesDrawn(after, left)) yield [placement, ...rest];
  }
}

export function challengeOf({ queue, aim, hold, backToBack = false, incoming = 0, ...drawing }: Drawing): Challenge {
  const rows = drawing.rows.split(' ');
  const rules = rows[0]?.length === classic.width ? 'classic' : 'modern';
  const layout = layoutWith({ board: groundOf(rows), queue, hold: hold ?? null, backToBack });
  const challenge: Challenge = { layout, incoming, rules, aim, limit: piecesIn(rows), solution: [] };
  const lines = [...linesDrawn(startOf(layout, incoming, rules), rows)];
  return { ...challenge, solution: lines.find((line) => outcomeOf(challenge, line) === 'solved') ?? [] };
}
