// A fumen is a run of base-64 digits. Each page has the changes to the field, a piece with flags, and perhaps a comment.
import { centredAt } from '../engine/centres';
import { cellsOf, type Piece } from '../engine/piece';
import { modern } from '../rules/modern';
import { isKind, type Point } from '../rules/ruleset';
import { FUMEN_ROWS, FumenError } from './problem';

const FIELD_ROWS = { '110': 21, '115': FUMEN_ROWS } as const;
export type Version = keyof typeof FIELD_ROWS;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const LETTERS = '.ILOZTJSX';
const WIDTH = 10;
/** A change to a cell is stored with this added. */
const NO_CHANGE = 8;
/** The stored rotations are: upside down, right, upright, left. */
const ROTATIONS = [2, 1, 0, 3];
/** Where the stored cell of a piece is not its centre, by kind and rotation. */
const TO_CENTRE: Record<string, Point> = {
  O0: [0, -1],
  O2: [1, 0],
  O3: [1, -1],
  I2: [1, 0],
  I3: [0, -1],
  S0: [0, -1],
  S1: [-1, 0],
  Z0: [0, -1],
  Z3: [1, 0],
};
const COMMENT_BASE = 96;

/** Indexes into `LETTERS`, row by row from the garbage row that waits under the floor. */
type PageField = number[];

export interface Page {
  readonly field: Readonly<PageField>;
  /** What the page before left, before this one changed it. */
  readonly carried: Readonly<PageField>;
  /** What happens to the field once the piece has locked. */
  readonly rises: boolean;
  readonly mirrors: boolean;
  readonly piece: Piece | null;
  /** False on a page that only shows its piece on the way. */
  readonly locks: boolean;
  /** Null if the page keeps the comment of the one before. */
  readonly comment: string | null;
}

/** The digits made sense up to their end, which came in the middle of a page. */
export class RanOut extends FumenError {}

class Digits {
  at = 0;

  constructor(private readonly text: string) {}

  get isSpent(): boolean {
    return this.at === this.text.length;
  }

  /** Least significant first. */
  take(count: number): number {
    if (this.at + count > this.text.length) throw new RanOut('damaged');
    let value = 0;
    for (let place = 0; place < count; place++) value += DIGITS.indexOf(this.text.charAt(this.at++)) * 64 ** place;
    return value;
  }
}

/** Applies runs of changes, top row first. Returns how many more pages leave the field as it is. */
function readChanges(digits: Digits, field: PageField, rows: number): number {
  const cells = (rows + 1) * WIDTH;
  for (let cell = 0; cell < cells; ) {
    const run = digits.take(2);
    const [change, length] = [Math.floor(run / cells) - NO_CHANGE, (run % cells) + 1];
    if (change === 0 && length === cells) return digits.take(1);
    if (cell + length > cells) throw new FumenError('damaged');
    for (const end = cell + length; cell < end; cell++) {
      const index = (rows - Math.floor(cell / WIDTH)) * WIDTH + (cell % WIDTH);
      field[index] = (field[index] as number) + change;
    }
  }
  return 0;
}

function readComment(digits: Digits): string {
  const length = digits.take(2);
  let text = '';
  while (text.length < length) {
    const four = digits.take(5);
    for (let place = 0; place < 4; place++)
      text += String.fromCharCode(32 + (Math.floor(four / COMMENT_BASE ** place) % COMMENT_BASE));
  }
  return unescape(text.slice(0, length));
}

function pieceFrom(code: number, rows: number): Piece | null {
  const kind = LETTERS[code & 7];
  if (!isKind(kind)) return null;
  const rotation = ROTATIONS[(code >> 3) & 3] as number;
  const cell = code >> 5;
  const [dx, dy] = TO_CENTRE[kind + rotation] ?? [0, 0];
  return centredAt(kind, rotation, [(cell % WIDTH) + dx, rows - 1 - Math.floor(cell / WIDTH) + dy]);
}

function fieldAfterLock(before: Readonly<PageField>, piece: Piece | null, rises: boolean, mirrors: boolean): PageField {
  const field = [...before];
  for (const [x, y] of piece ? cellsOf(modern, piece) : []) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < FUMEN_ROWS)
      field[(y + 1) * WIDTH + x] = LETTERS.indexOf(piece?.kind ?? '.');
  }
  const rowAt = (y: number): PageField => field.slice((y + 1) * WIDTH, (y + 2) * WIDTH);
  const kept = Array.from({ length: FUMEN_ROWS }, (_, y) => rowAt(y)).filter((row) => row.includes(0));
  const rows = (rises ? [rowAt(-1), ...kept] : kept).slice(0, FUMEN_ROWS);
  field.fill(0, rises ? 0 : WIDTH);
  for (const [y, row] of rows.entries()) field.splice((y + 1) * WIDTH, WIDTH, ...(mirrors ? row.reverse() : row));
  return field;
}

/** Each page of some digits, with where it ends and whether the data may end there. Throws a `FumenError` where they stop making sense. */
export function* decode(version: Version, data: string): Generator<{ page: Page; end: number; isWhole: boolean }> {
  const rows = FIELD_ROWS[version];
  const pieceCodes = 32 * (rows + 1) * WIDTH;
  const digits = new Digits(data);
  let field: PageField = Array<number>((FUMEN_ROWS + 1) * WIDTH).fill(0);
  for (let unchanged = 0; !digits.isSpent; ) {
    const carried = [...field];
    unchanged = unchanged > 0 ? unchanged - 1 : readChanges(digits, field, rows);
    const action = digits.take(3);
    const flags = Math.floor(action / pieceCodes);
    const piece = pieceFrom(action % pieceCodes, rows);
    const locks = (flags & 16) === 0;
    const [rises, mirrors] = [locks && (flags & 1) !== 0, locks && (flags & 2) !== 0];
    const page = { field, carried, rises, mirrors, piece, locks, comment: flags & 8 ? readComment(digits) : null };
    yield { page, end: digits.at, isWhole: unchanged === 0 };
    field = locks ? fieldAfterLock(field, piece, rises, mirrors) : [...field];
  }
}

/** Rows of letters, top first, without the empty rows above. Throws a `FumenError` if a cell is no piece. */
export function boardOf({ field }: Pick<Page, 'field'>): string[] {
  const rows: string[] = [];
  for (let y = FUMEN_ROWS; y > 0; y--) {
    const row = field
      .slice(y * WIDTH, (y + 1) * WIDTH)
      .map((cell) => LETTERS[cell] ?? '')
      .join('');
    if (row.length < WIDTH) throw new FumenError('damaged');
    if (rows.length > 0 || /[^.]/.test(row)) rows.push(row);
  }
  return rows;
}
