import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { gravityMs } from '../shared/engine/player';
import { PIECE_COLOURS } from '../shared/palette';
import { duelWins, riverOf, SCORES, tableOf, withGame } from '../shared/records/scores';
import { Timeline } from '../shared/replay/timeline';
import { PLACES, SCENES, sceneFile } from '../shared/scenes';
import { sumOf } from '../shared/sum';
import { sampleGame } from '../tools/sample-games';
import { record, setupFor } from './support';

const pathOf = (scene) => `assets/images/${sceneFile(scene)}`;
const inWindow = (scene) => sharp(pathOf(scene)).extract({ left: 435, top: 0, width: 810, height: 940 });

test('the scenes take under 5 MB, no two look alike, and each is darker than every tile', async () => {
  const small = await Promise.all(
    SCENES.map((scene) => inWindow(scene).resize(6, 6, { fit: 'fill' }).raw().toBuffer()),
  );
  const apart = (a, b) => sumOf([...small[a].keys()], (at) => Math.abs(small[a][at] - small[b][at])) / small[a].length;
  const grey = (colour) => sumOf([...colour], Number) / colour.length;
  const dullest = Math.min(...Object.values(PIECE_COLOURS).map((hex) => grey(Buffer.from(hex.slice(1), 'hex'))));
  expect(sumOf(SCENES, (scene) => statSync(pathOf(scene)).size)).toBeLessThan(5e6);
  for (const [a, scene] of SCENES.entries()) expect(grey(small[a]), scene).toBeLessThan(0.8 * dullest);
  for (const [a, place] of PLACES.entries())
    for (let b = 0; b < a; b++) expect(apart(a, b), `${place}, ${PLACES[b]}`).toBeGreaterThan(a - b === 1 ? 20 : 10);
});

test('a rising Classic is the steady game until its tenth line, and then is faster and pays by the level', () => {
  const afterLines = (rising, lines) =>
    sampleGame(
      { mode: 'classic', rising },
      { msPerPiece: 10, until: ({ game }) => game.players[0].position.lines >= lines },
    ).game.players[0];
  const [steady, rising] = [afterLines(false, 6), afterLines(true, 6)];
  expect([rising.position.board, rising.position.score, gravityMs(rising)]).toEqual([
    steady.position.board,
    steady.position.score,
    700,
  ]);
  const paces = Array.from({ length: 20 }, (_, level) =>
    gravityMs({ ...rising, position: { ...rising.position, lines: 10 * level } }),
  );
  expect(paces.filter((ms, level) => ms >= paces[level - 1])).toEqual([]);
  const gained = (isRising) => afterLines(isRising, 26).position.score - afterLines(isRising, 20).position.score;
  expect([gained(true) / gained(false), gravityMs(afterLines(false, 26))]).toEqual([3, 700]);
});

test.each(['classic-rising', 'duel-handicap'])('%s plays as it was recorded', (name) => {
  const timeline = Timeline.open(readFileSync(`tests/fixtures/replay-2/${name}.fangkuai`, 'utf8'));
  expect(timeline.seek(timeline.end).game.players[0].position.score).toBe(timeline.replay.result.score);
});

let games = 0;
const played = (scores, contest, result) =>
  withGame(
    scores,
    {
      id: String(++games),
      date: '2026-01-01T00:00:00.000Z',
      setup: setupFor(contest),
      result: { outcome: 'toppedOut', score: 5, timeMs: 1, ...result },
    },
    'Player',
    [],
  );
const marathon = (level) => ({ mode: 'marathon', endless: false, level });

test('the river counts from places that were reached, and keeps a game that has left the top ten', () => {
  let scores = played(SCORES.empty, marathon(1), { lines: 47 });
  for (let game = 0; game < 10; game++) scores = played(scores, marathon(1), { lines: 3, score: 99 });
  const stored = SCORES.read(JSON.parse(JSON.stringify(scores))).value;
  const then = (contest, lines) => riverOf(played(stored, contest, { lines }));
  expect([riverOf(stored), then(marathon(15), 5), then(marathon(5), 12), then({ mode: 'classic' }, 90)]).toEqual([
    47, 47, 52, 47,
  ]);
  expect(then({ mode: 'classic', rising: true }, 400)).toBe(150);
  expect(riverOf({ ...played(SCORES.empty, marathon(1), { lines: 31 }), river: undefined })).toBe(31);
});

test('a rising Classic has its own top ten', () => {
  const scores = played(SCORES.empty, { mode: 'classic', rising: true }, { lines: 1 });
  expect([true, false].map((rising) => tableOf(scores, { mode: 'classic', rising }).length)).toEqual([1, 0]);
});

test('a duel’s tally follows the names from seat to seat', () => {
  const duel = (...names) => ({ mode: 'duel', names });
  const results = [
    [duel('b', 'a'), 'won'],
    [duel('a', 'b'), 'lost'],
    [duel('a', 'b'), 'won'],
    [duel('a', 'c'), 'won'],
    [duel('a', 'b'), 'abandoned'],
  ];
  const scores = results.reduce((sum, [contest, outcome]) => played(sum, contest, { outcome }), SCORES.empty);
  expect([duel('a', 'b'), duel('b', 'a'), { mode: 'duel' }].map((contest) => duelWins(scores, contest))).toEqual([
    [1, 2],
    [2, 1],
    [0, 0],
  ]);
});

test.each([
  [0, 4, 1000],
  [1, 2, 1000],
  [2, 2, 1000],
  [-1, 4, 2000],
  [-2, 8, 2000],
])(
  'with a handicap of %i, a quad from the left sends %i rows, and its pieces fall a row in %i ms',
  (handicap, rows, ms) => {
    const recorder = record({ mode: 'duel', handicap });
    recorder.advance(0);
    const [left, right] = recorder.game.players;
    const { board } = left.position;
    for (let cell = 0; cell < 41; cell++) board[cell] = cell % 10 === 9 ? 0 : 8;
    left.position.piece = { kind: 'I', rotation: 1, x: 5, y: 10 };
    for (const button of [...Array(6).fill('right'), 'hard']) recorder.tap(0, button);
    expect([sumOf(right.position.garbage, (attack) => attack.rows), gravityMs(left)]).toEqual([rows, ms]);
  },
);
