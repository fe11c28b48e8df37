import * as v from 'valibot';
import { expect, test } from 'vitest';
import { isInAnyReach, lineUnder, routeOf } from '../shared/bot/reach';
import { Search } from '../shared/bot/search';
import { parseBoard } from '../shared/engine/board';
import { DEFAULT_HANDLING } from '../shared/engine/handling';
import { ROUND_START } from '../shared/engine/phase';
import { play, playLine } from '../shared/engine/play';
import { gravityMs } from '../shared/engine/player';
import { EMPTY_LAYOUT } from '../shared/engine/position';
import { attacksOf, clearOf } from '../shared/engine/scoring';
import { situationFrom } from '../shared/engine/situation';
import { advance, applyInput, createGame } from '../shared/modes/game';
import { OPENERS } from '../shared/openers';
import { rulebookOf } from '../shared/rules';
import { league } from '../shared/rules/league';
import { rulesFrom, StoredRulesSchema, storedRules, withChanges } from '../shared/rules/stored';
import { dealOpener, followOpener } from '../shared/train/build';
import { attemptAt, outcomeOf, startOf } from '../shared/train/challenge';
import { puzzleOf } from '../shared/train/puzzles';
import { THEMES } from '../shared/train/themes';
import { runCase } from '../tools/headless/case';
import { reviewCase } from '../tools/headless/review';
import { record } from './support';

const run = (queue, inputs, board = [], rules = 'league') => runCase({ rules, queue, inputs, board });
const CHAINING = {
  ...league.attack,
  chaining: true,
  surge: null,
  perfectClear: [0, 10],
  perfectLinks: 0,
  digBonus: 0,
};
const older = withChanges(league, {
  clutch: true,
  spins: { ...league.spins, anyPiece: false },
  attack: CHAINING,
  garbage: league.garbage,
});

/** `chain` is TETR.IO's count: -1 without a chain. */
function clearAt(rules, { chain = -1, combo = 0, ...made }) {
  return clearOf(
    rules,
    { combo, backToBack: chain >= 0, chain },
    { spin: 'none', perfect: false, garbageRows: 0, ...made },
  );
}

test('a piece spawns with its lowest cells in row 21, and stays there', () => {
  expect([...'IOT'].map((kind) => run(kind, '').piece.cells[0])).toEqual([
    [3, 21],
    [4, 21],
    [3, 21],
  ]);
});

test('a lock above the well ends nothing, and after a clear a blocked piece spawns higher', () => {
  expect(run('O', 'left left left left hard', Array(20).fill('XX........')).status).toBe('playing');
  const board = [
    'XXXX......',
    'XXXX......',
    ...Array(20)
      .fill('XXXXXXXX..')
      .map((row, y) => (y === 19 ? row : `.${row.slice(1)}`)),
    'XXXXXXXX.X',
  ];
  expect(run('OT', 'right right right right hard', board)).toMatchObject({
    status: 'playing',
    lines: 1,
    piece: {
      cells: [
        [3, 22],
        [4, 22],
        [5, 22],
        [4, 23],
      ],
    },
  });
});

test('an S that is turned into a place it cannot leave is a mini, and only in League', () => {
  const board = ['XXXXX..XXX', 'XXXX..XXXX', 'XXXXXXXXX.'];
  const results = ['league', 'modern'].map((rules) =>
    run('S', 'cw sink cw hard', ['XXXXX.....', ...board].slice(1), rules),
  );
  expect(results.map(({ lines, spin }) => [lines, spin])).toEqual([
    [2, 'mini'],
    [2, 'none'],
  ]);
});

test.each([
  [{ lines: 1 }, []],
  [{ lines: 1, combo: 2 }, [1]],
  [{ lines: 1, combo: 6 }, [2]],
  [{ lines: 2, spin: 'mini', chain: 0 }, [2]],
  [{ lines: 2, spin: 'full', chain: 0, combo: 2 }, [7]],
  [{ lines: 4, garbageRows: 1 }, [5]],
  [{ lines: 3, garbageRows: 3 }, [2]],
  [{ lines: 1, chain: 3 }, []],
  [{ lines: 1, chain: 4 }, [1, 1, 2]],
  [{ lines: 2, chain: 9 }, [3, 3, 3, 1]],
  [{ lines: 0, chain: 9 }, []],
  [{ lines: 2, perfect: true, chain: 5 }, [2, 5]],
])('in League %j attacks with %j', (made, attacks) => {
  expect(attacksOf(league.attack, clearAt(league, made))).toEqual(attacks);
});

test('a perfect clear adds one link, with a quad or without', () => {
  expect([2, 4].map((lines) => clearAt(league, { lines, perfect: true, chain: 1 }).chain)).toEqual([2, 2]);
});

test('under the older chaining a quad sends more as the chain grows', () => {
  expect([-1, 0, 1, 2, 7, 23].flatMap((chain) => attacksOf(older.attack, clearAt(older, { lines: 4, chain })))).toEqual(
    [4, 5, 5, 6, 7, 8],
  );
});

test('a changed ruleset comes back from a file', () => {
  expect(rulesFrom(v.parse(StoredRulesSchema, JSON.parse(JSON.stringify(storedRules(older)))))).toEqual(older);
});

test('a League case is reviewed', () => {
  const { grades } = reviewCase({ rules: 'league', queue: 'O', inputs: 'hard '.repeat(20) });
  expect([grades.length, grades.at(-1)]).toEqual([11, 'blunder']);
});

const QUAD_READY = ['I.........', ...Array(4).fill('LLLLLLLLL.')];
const QUAD = { piece: { kind: 'I', rotation: 1, x: 7, y: 0 }, spin: 'none' };

function beforeQuad(phase, incoming = 0, rules = league) {
  const layout = { ...EMPTY_LAYOUT, board: QUAD_READY, queue: 'IOOOOO', phase: { ...ROUND_START, ...phase } };
  return { ...situationFrom(rules, 'attack', layout), incoming };
}

test.each([
  [180_000, 4],
  [211_000, 4],
  [211_250, 5],
  [305_000, 8],
])('%i ms into a round, a quad sends %i', (ms, attack) => {
  expect(play(beforeQuad({ ms }), QUAD).lock.attack).toBe(attack);
  expect(play(beforeQuad({ ms }, 0, rulebookOf(1).league), QUAD).lock.attack).toBe(4);
});

test.each([
  [{ pieces: 13 }, 10, 2, 0],
  [{ pieces: 14 }, 10, 6, 0],
  [{ pieces: 13, sent: 10 }, 10, 2, 10],
  [{ pieces: 13, sent: 11 }, 10, 6, 11],
  [{ pieces: 0 }, 3, 0, 1],
])('at %j a quad leaves of %i waiting rows %i, and %i have been sent', (phase, incoming, left, sent) => {
  expect(play(beforeQuad(phase, incoming), QUAD).after).toMatchObject({ incoming: left, phase: { sent } });
});

test('the search knows of the double cancel: its second piece lands where the rows that are left have put the stack', () => {
  for (const pieces of [13, 14]) {
    const situation = beforeQuad({ pieces }, 8);
    const search = new Search(situation, { width: 1 });
    const quad = search.lookahead.moveOf(QUAD);
    const [second] = search.firstMoves([quad]);
    const [third] = search.firstMoves([quad, second]);
    const line = search.lookahead.placementsIn([quad, second, third]);
    const [, { rose }, { before, placement }] = playLine(situation, line);
    expect(rose).toBe(pieces === 13 ? 0 : 4);
    expect(routeOf(before, placement)).not.toBeNull();
  }
});

function matchUnder(rules, rulesVersion) {
  const game = createGame(
    { contest: { mode: 'duel', rules }, seed: 1, seedChosen: false, handling: DEFAULT_HANDLING },
    rulesVersion,
  );
  advance(game, 0);
  for (const player of game.players) Object.assign(player, { fallAt: Infinity });
  return game;
}

test('in a match gravity grows from two minutes on, and no level rises', () => {
  const gravityAfter = (ms) => {
    const game = matchUnder('league');
    applyInput(game, ms, { type: 'action', action: 'hard' });
    return [gravityMs(game.players[0]), game.players[0].position.startLevel];
  };
  expect([120_000, 180_000].map(gravityAfter)).toEqual([
    [833, 1],
    [72, 1],
  ]);
});

test.each([
  ['league', [2, 2, 2, 1]],
  ['modern', [1]],
])('under %s rules a double that ends a chain of six sends %j', (rules, attacks) => {
  const game = matchUnder(rules);
  const { position } = game.players[0];
  const board = parseBoard(position.rules, ['I.........', 'LLLLLLLL..', 'LLLLLLLL..']);
  Object.assign(position, { board, backToBack: true, chain: 6, hold: 'O' });
  applyInput(game, 50, { type: 'place', placement: { piece: { kind: 'O', rotation: 0, x: 8, y: 0 }, spin: 'none' } });
  expect(game.players[1].position.garbage).toMatchObject(attacks.map((rows) => ({ rows, readyAt: 383 })));
});

test('Practice under League rules begins a round, whose clock goes by the piece', () => {
  const recorder = record({ mode: 'practice', rules: 'league', gravity: false });
  recorder.tap(500_000, 'hard');
  recorder.tap(900_000, 'hard');
  recorder.input(900_000, { type: 'undo' });
  expect(recorder.game.players[0].position.phase).toEqual({ ms: 650, pieces: 1, sent: 0, spent: 0 });
});

test.each(THEMES)('a puzzle of %s can be solved under League rules, by its solution’s own keys', (theme) => {
  for (let seed = 0; seed < 6; seed++) {
    const puzzle = puzzleOf(theme, seed, 1400, undefined, 'league');
    const steps = attemptAt(puzzle, puzzle.solution);
    expect([steps[0].before.rules, outcomeOf(puzzle, puzzle.solution), isInAnyReach(steps)]).toEqual([
      league,
      'solved',
      true,
    ]);
  }
});

test.each(OPENERS.map((opener) => [opener.name, opener]))('%s can be built under League rules', (_, opener) => {
  const stage = dealOpener(opener, 1);
  const line = lineUnder(startOf(stage.layout, 0, 'league'), followOpener(opener, stage, []).plan);
  expect(followOpener(opener, stage, line).state).toBe('built');
});
