// Tetra League as TETR.IO plays it in 2026. The figures agree with halp1/triangle and with public replays.
import { kicksFrom, modern } from './modern';
import { byKind, type Kind, type PieceRules, type Ruleset } from './ruleset';

/** Unlike SRS's, these are the same to the left as to the right. */
const I_KICKS = kicksFrom({
  cw: ['1,0 -2,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'],
  ccw: ['-1,0 2,0 2,-1 -1,2', '-1,0 2,0 -1,-2 2,1', '-2,0 1,0 -2,1 1,-2', '1,0 -2,0 1,2 -2,-1'],
  flip: ['0,1', '1,0', '0,-1', '-1,0'],
});

function pieceRules(kind: Kind): PieceRules {
  const { spawn, kicks, ...rest } = modern.pieces[kind];
  return { ...rest, spawn: [spawn[0], spawn[1] + 1], kicks: kind === 'I' ? I_KICKS : kicks };
}

/** As version 1 had it: nothing changes as a round goes on. */
export const steadyLeague: Ruleset = {
  ...modern,
  id: 'league',
  pieces: byKind(pieceRules),
  dropsOnSpawn: false,
  locksOut: false,
  clutch: true,
  spins: { fifthKickInto: [1, 3], anyPiece: true },
  attack: {
    clear: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6] },
    perfectClear: [0, 5],
    backToBack: 1,
    chaining: false,
    combo: 'multiplier',
    surge: { at: 4, base: 3 },
    perfectLinks: 1,
    digBonus: 1,
    multiplier: 1,
  },
};

export const league: Ruleset = {
  ...steadyLeague,
  version: 2,
  attack: { ...steadyLeague.attack, growth: { afterMs: 180_000, perSecond: 0.008 } },
  garbage: { ...steadyLeague.garbage, opener: 14 },
  gravity: { start: 1.2, growth: { afterMs: 120_000, perSecond: 0.21 } },
};
