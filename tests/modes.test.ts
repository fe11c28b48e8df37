import { describe, expect, test } from 'vitest';
import { parseBoard } from '../shared/engine/board';
import { spawned } from '../shared/engine/piece';
import { levelOf } from '../shared/engine/position';
import { pieceAt } from '../shared/engine/random';
import { incomingRows } from '../shared/modes/versus';
import { classic } from '../shared/rules/classic';
import { modern } from '../shared/rules/modern';
import { sampleGame } from '../tools/sample-games';
import { scene } from './support';

const draw = (rules, seed, count) => Array.from({ length: count }, (_, index) => pieceAt(rules, seed, index)).join('');

test('Modern deals shuffled bags of seven', () => {
  const bags = draw(modern, 7, 700).match(/.{7}/g);
  expect(new Set(bags.map((bag) => [...bag].sort().join('')))).toEqual(new Set(['IJLOSTZ']));
  expect(new Set(bags).size).toBeGreaterThan(90);
});

test('Classic draws every piece evenly, whatever came before', () => {
  const pairs = draw(classic, 7, 98_000).match(/../g);
  const counts = Object.values(pairs.reduce((all, pair) => Object.assign(all, { [pair]: (all[pair] ?? 0) + 1 }), {}));
  expect(counts).toHaveLength(49);
  expect(Math.min(...counts)).toBeGreaterThan(880);
  expect(Math.max(...counts)).toBeLessThan(1120);
});

test('Marathon gains a level every ten lines and ends at 150, unless it is endless', () => {
  const { game } = sampleGame({ mode: 'marathon', endless: false, level: 2 }, { msPerPiece: 1 });
  expect([game.outcome, levelOf(game.players[0].position)]).toEqual(['finished', 17]);
  const endless = sampleGame({ mode: 'marathon', endless: true, level: 1 }, { msPerPiece: 1, pieces: 420 }).game;
  expect([endless.outcome, endless.players[0].position.lines > 150]).toEqual([null, true]);
});

test('Sprint ends at the lock that makes 40 lines, at level 1, with four splits', () => {
  const { game, stats } = sampleGame({ mode: 'sprint' }, { msPerPiece: 333 });
  const { position } = game.players[0];
  expect([game.outcome, game.time, levelOf(position)]).toEqual(['finished', position.pieces * 333, 1]);
  expect(stats.splits).toEqual([expect.any(Number), expect.any(Number), expect.any(Number), game.time]);
});

test('Ultra ends after exactly two minutes', () => {
  expect(sampleGame({ mode: 'ultra' }, { msPerPiece: 1700 }).game).toMatchObject({
    outcome: 'finished',
    time: 120_000,
  });
});

test.each([10, 18, 100])('Dig %i shows ten rows or all that remain', (rows) => {
  const { game } = sampleGame(
    { mode: 'dig', rows },
    {
      until({ game: { dig, players } }) {
        const { board, combo } = players[0].position;
        const garbage = Array.from({ length: 40 }, (_, y) => [...board.subarray(y * 10, y * 10 + 10)]).filter((row) =>
          row.includes(8),
        );
        if (combo === 0) expect(garbage).toHaveLength(Math.min(10, rows - dig.cleared));
        return false;
      },
    },
  );
  expect(game).toMatchObject({ outcome: 'finished', dig: { cleared: rows } });
});

test('no hole in Dig lies under the one above, on any seed', () => {
  for (let seed = 0; seed < 200; seed++) {
    const holes = scene({ contest: { mode: 'dig', rows: 10 }, seed })
      .rows()
      .map((row) => row.indexOf('.'));
    expect(holes.filter((hole, index) => hole === holes[index + 1])).toEqual([]);
  }
});

describe('Versus', () => {
  const match = () => {
    const s = scene({ contest: { mode: 'versus', level: 1 } });
    s.at(0);
    return s;
  };
  /** Clears four lines, with a row left over so that it is no perfect clear. */
  const quad = (s, time, seat) => {
    s.at(time);
    const position = s.position(seat);
    position.board = parseBoard(modern, [...Array(4).fill('XXXXX.XXXX'), '.XXXXXXXXX']);
    position.piece = spawned(modern, position.board, 'I');
    s.tap(time, 'cw hard', seat);
  };
  const garbage = (s) => s.rows(0).filter((row) => row.includes('X'));

  test('garbage waits 333 ms, then rises at a lock that clears nothing, with one hole column', () => {
    const s = match();
    quad(s, 100, 1);
    s.tap(432, 'hard');
    expect([incomingRows(s.game, 0), garbage(s).length]).toEqual([4, 0]);
    s.tap(433, 'hard');
    expect([incomingRows(s.game, 0), garbage(s).length, new Set(garbage(s)).size]).toEqual([0, 4, 1]);
  });

  test('at most eight rows rise at one lock', () => {
    const s = match();
    quad(s, 0, 1);
    quad(s, 0, 1);
    s.tap(400, 'hard');
    expect([garbage(s).length, incomingRows(s.game, 0)]).toEqual([8, 1]);
  });

  test('attack cancels waiting garbage first, and the rest is sent', () => {
    const s = match();
    quad(s, 0, 1);
    s.position(0).backToBack = true;
    quad(s, 10, 0);
    expect([incomingRows(s.game, 0), incomingRows(s.game, 1)]).toEqual([0, 1]);
  });

  test('a cell pushed out of the 40 rows loses the round', () => {
    const s = match();
    quad(s, 0, 1);
    s.position(0).board[37 * 10] = 8;
    s.tap(400, 'hard');
    expect(s.game.match.wins).toEqual([0, 1]);
  });

  test('the level rises every 30 s, and the first to two wins takes the match', () => {
    const s = match();
    s.at(29_999);
    expect(levelOf(s.position())).toBe(1);
    s.at(30_000);
    expect([levelOf(s.position(0)), levelOf(s.position(1))]).toEqual([2, 2]);
    for (const [loser, wins] of [
      [1, [1, 0]],
      [0, [1, 1]],
      [1, [2, 1]],
    ]) {
      expect(s.game.outcome).toBeNull();
      while (!s.position(loser).over) s.tap(s.game.time, 'hard', loser);
      expect(s.game.match.wins).toEqual(wins);
      s.at(s.game.time + 3000);
      expect(levelOf(s.position())).toBe(1);
    }
    expect(s.game.outcome).toBe('won');
  });
});

test('a top-out in Practice can be undone', () => {
  const s = scene();
  while (!s.position().over) s.tap(0, 'hard');
  const { pieces } = s.position();
  s.recorder.input(0, { type: 'undo' });
  expect([s.game.outcome, s.position().over, s.position().pieces]).toEqual([null, false, pieces - 1]);
});
