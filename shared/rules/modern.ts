import {
  byKind,
  type Kind,
  NO_BONUSES,
  type PieceRules,
  type Point,
  parsePairs,
  type Ruleset,
  type TurnDirection,
} from './ruleset';

const VISIBLE_ROWS = 20;

/** State 0, top row first. A piece's origin is the bottom left cell of its box. */
const BOXES: Record<Kind, string> = {
  I: '..../IIII/..../....',
  J: 'J../JJJ/...',
  L: '..L/LLL/...',
  O: 'OO/OO',
  S: '.SS/SS./...',
  T: '.T./TTT/...',
  Z: 'ZZ./.ZZ/...',
};

/** The Super Rotation System's kicks after (0,0), by starting state: 0, R, 2, L. */
type KickTable = Record<TurnDirection, string[]>;
const COMMON_KICKS: KickTable = {
  cw: ['-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2'],
  ccw: ['1,0 1,1 0,-2 1,-2', '1,0 1,-1 0,2 1,2', '-1,0 -1,1 0,-2 -1,-2', '-1,0 -1,-1 0,2 -1,2'],
  flip: ['0,1 1,1 -1,1 1,0 -1,0', '1,0 1,2 1,1 0,2 0,1', '0,-1 -1,-1 1,-1 -1,0 1,0', '-1,0 -1,2 -1,1 0,2 0,1'],
};
const NONE = ['', '', '', ''];
const I_KICKS: KickTable = {
  cw: ['-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'],
  ccw: ['-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1', '-2,0 1,0 -2,-1 1,2'],
  flip: NONE,
};
const OWN_KICKS: Partial<Record<Kind, KickTable>> = { I: I_KICKS, O: { cw: NONE, ccw: NONE, flip: NONE } };

export function kicksFrom(table: KickTable): PieceRules['kicks'] {
  const read = (turn: TurnDirection): Point[][] => table[turn].map((text) => parsePairs(`0,0 ${text}`.trim()));
  return { cw: read('cw'), ccw: read('ccw'), flip: read('flip') };
}

function fourStates(first: Point[], boxSize: number): Point[][] {
  const turned = (cells: Point[]): Point[] => cells.map(([x, y]) => [y, boxSize - 1 - x]);
  return [first, turned(first), turned(turned(first)), turned(turned(turned(first)))];
}

function pieceRules(kind: Kind): PieceRules {
  const rows = BOXES[kind].split('/').reverse();
  const cells = rows.flatMap((row, y) => [...row].flatMap((letter, x): Point[] => (letter === '.' ? [] : [[x, y]])));
  return {
    states: fourStates(cells, rows.length),
    spawn: [kind === 'O' ? 4 : 3, VISIBLE_ROWS - Math.min(...cells.map(([, y]) => y))],
    kicks: kicksFrom(OWN_KICKS[kind] ?? COMMON_KICKS),
    spinCorners: kind === 'T' ? fourStates(parsePairs('0,2 2,2 0,0 2,0'), 3) : undefined,
  };
}

export const modern: Ruleset = {
  id: 'modern',
  version: 1,
  width: 10,
  height: 40,
  visibleRows: VISIBLE_ROWS,
  locksOut: true,
  clutch: false,
  spins: { fifthKickInto: [0, 1, 2, 3], anyPiece: false },
  pieces: byKind(pieceRules),
  randomizer: 'bag',
  previews: 5,
  hold: true,
  dropsOnSpawn: true,
  judgesFinesse: true,
  linesPerLevel: 10,
  scoring: {
    clear: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    perfectClear: [0, 800, 1200, 1800, 2000],
    backToBackFactor: 1.5,
    backToBackPerfectFour: 3200,
    perCombo: 50,
    perSoftRow: 1,
    perHardRow: 2,
  },
  attack: {
    ...NO_BONUSES,
    clear: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] },
    perfectClear: [0, 10],
    backToBack: 1,
    combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  },
  garbage: { waitMs: 333, cap: 8 },
  timing: {
    // (0.8 − 0.007·(level−1))^(level−1) seconds, written out so that no machine's pow() can change a replay.
    gravityMs: [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1, 1, 0],
    lockDelay: { ms: 500, resets: 15 },
    softDropMs: null,
    dropGuardMs: 100,
  },
};
