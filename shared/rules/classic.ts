import { byKind, type Kind, NO_BONUSES, type PieceRules, type Point, parsePairs, type Ruleset } from './ruleset';

const HEIGHT = 18;

/** The tutorial's own figures: (row, column) offsets from the pivot, with rows counting down. */
const STATES: Record<Kind, string[]> = {
  I: ['0,-1 0,1 0,2', '-1,0 1,0 2,0'],
  T: ['0,-1 0,1 1,0', '-1,0 1,0 0,-1', '0,1 0,-1 -1,0', '1,0 -1,0 0,1'],
  L: ['0,-1 0,1 1,-1', '-1,0 1,0 -1,-1', '0,1 0,-1 -1,1', '1,0 -1,0 1,1'],
  J: ['0,-1 0,1 1,1', '-1,0 1,0 1,-1', '0,1 0,-1 -1,-1', '1,0 -1,0 -1,1'],
  S: ['0,1 1,-1 1,0', '1,0 -1,-1 0,-1'],
  Z: ['-1,-1 -1,0 0,1', '-1,1 0,1 1,0'],
  O: ['0,1 1,0 1,1'],
};

function pieceRules(kind: Kind): PieceRules {
  const states = STATES[kind].map((text) => parsePairs(`0,0 ${text}`).map(([row, column]): Point => [column, 0 - row]));
  const inPlace = states.map((): Point[] => [[0, 0]]);
  const pivotRow = kind === 'Z' ? 1 : 0;
  return {
    states,
    spawn: [4, HEIGHT - 1 - pivotRow],
    kicks: { cw: inPlace, ccw: inPlace, flip: states.map(() => []) },
  };
}

export const classic: Ruleset = {
  id: 'classic',
  version: 1,
  width: 9,
  height: HEIGHT,
  visibleRows: HEIGHT,
  locksOut: true,
  clutch: false,
  spins: { fifthKickInto: [], anyPiece: false },
  pieces: byKind(pieceRules),
  randomizer: 'even',
  previews: 1,
  hold: false,
  dropsOnSpawn: false,
  judgesFinesse: false,
  linesPerLevel: 0,
  scoring: {
    clear: { none: [0, 1, 2, 5, 10], mini: [], full: [] },
    perfectClear: [],
    backToBackFactor: 1,
    backToBackPerfectFour: 0,
    perCombo: 0,
    perSoftRow: 0,
    perHardRow: 0,
  },
  attack: { ...NO_BONUSES, clear: { none: [], mini: [], full: [] }, perfectClear: [], backToBack: 0, combo: [] },
  garbage: { waitMs: 0, cap: HEIGHT },
  timing: { gravityMs: [700], lockDelay: null, softDropMs: 50, dropGuardMs: 0 },
};

/** The same game, with a level every ten lines. */
export const risingFrom = (steady: Ruleset): Ruleset => ({
  ...steady,
  linesPerLevel: 10,
  timing: {
    ...steady.timing,
    gravityMs: [700, 610, 530, 460, 400, 345, 300, 260, 225, 195, 170, 148, 128, 111, 96, 83, 72, 62, 54, 47, 41, 36],
  },
});
