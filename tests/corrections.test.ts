import { expect, test } from 'vitest';
import { think } from '../shared/bot/search';
import { randomAt, STREAMS } from '../shared/engine/random';
import { withPieceInPlay } from '../shared/engine/situation';
import { outcomeOf, situationAfter } from '../shared/train/challenge';
import { correctionOf } from '../shared/train/correction';
import { challengeOf, DRAWN_LESSONS } from '../shared/train/lessons';
import { puzzleOf } from '../shared/train/puzzles';
import { THEMES } from '../shared/train/themes';
import { turnsOfCase } from '../tools/headless/review';

const TRIES = 12;

const movesAfter = (challenge, played) =>
  think(withPieceInPlay(situationAfter(challenge, played)), { width: Infinity, depth: 1, halfTurns: true });

/** Tries every play on the engine, and shares nothing with the search under test. */
function canBeDone(challenge, played) {
  const outcome = outcomeOf(challenge, played);
  return outcome
    ? outcome === 'solved'
    : movesAfter(challenge, played).some((move) => canBeDone(challenge, [...played, move]));
}

/** Some of the solution, and then pieces at random. */
function randomTry(challenge, seed) {
  const dice = (draw, limit) => randomAt(seed, STREAMS.training, draw, limit);
  const played = challenge.solution.slice(0, dice(0, challenge.limit));
  while (!outcomeOf(challenge, played)) {
    const moves = movesAfter(challenge, played);
    played.push(moves[dice(played.length + 1, moves.length)]);
  }
  return played;
}

function checkTries(challenge, tries) {
  const failed = Array.from({ length: tries }, (_, seed) => randomTry(challenge, seed)).filter(
    (played) => outcomeOf(challenge, played) !== 'solved',
  );
  expect(failed.length).toBeGreaterThan(0);
  for (const played of failed) {
    const { kept, way, isCertain, advice } = correctionOf(challenge, played);
    expect([outcomeOf(challenge, [...played.slice(0, kept), ...way]), isCertain]).toEqual(['solved', true]);
    // Three more pieces are too many to try in every way.
    if (challenge.limit - kept - 1 < 3) expect(canBeDone(challenge, played.slice(0, kept + 1))).toBe(false);
    expect(['hold', 'noHold'].includes(advice)).toBe(way[0].piece.kind !== played[kept].piece.kind);
  }
}

test.each(Object.entries(DRAWN_LESSONS))(
  'wrong tries at %s are blamed on their first fatal piece, and shown a way on',
  (_, drawings) => {
    for (const drawing of drawings) checkTries(challengeOf(drawing), TRIES);
  },
);

test.each(THEMES)('so are those at %s puzzles', (theme) => {
  for (const seed of [1, 2]) checkTries(puzzleOf(theme, seed, 1050), 5);
});

function tried(lesson, part, inputs) {
  const challenge = challengeOf(DRAWN_LESSONS[lesson][part]);
  return [challenge, turnsOfCase({ rules: challenge.rules, ...challenge.layout, inputs }).map((turn) => turn.played)];
}

test.each([
  ['spin', 0, 'cw hard', 0, 'turn'],
  ['tuck', 0, 'hard', 0, 'slide'],
  ['hold', 0, 'hard', 0, 'hold'],
  ['preview', 0, 'hard hard', 0, 'otherWay'],
  ['dig', 0, 'left left left hard', 0, 'right'],
  ['hold', 2, 'cw right right right right hard left left hard', 0, 'hold'],
  ['tuck', 2, 'hard hard', 0, 'slide'],
])('in %s, part %i, "%s" goes back to piece %i and is told %s', (lesson, part, inputs, kept, advice) => {
  expect(correctionOf(...tried(lesson, part, inputs))).toMatchObject({ kept, advice });
});

test('a piece that was tucked in below its place is sent up, and not sideways', () => {
  const board = ['..XX..XXXX', 'XXXX..XXX.', '......XXX.', '......XXX.'];
  const drawn = challengeOf(DRAWN_LESSONS.tuck[0]);
  const layout = { ...drawn.layout, board, queue: 'OS' };
  const placed = (inputs) => turnsOfCase({ rules: drawn.rules, ...layout, inputs }).map((turn) => turn.played);
  const solution = placed('left left left left hard right hard');
  const challenge = { ...drawn, layout, aim: { type: 'clear', lines: 1 }, limit: 2, solution };
  expect(outcomeOf(challenge, solution)).toBe('solved');
  const played = placed('sink left left left left hard hard');
  expect(correctionOf(challenge, played)).toMatchObject({ kept: 0, advice: 'higher' });
});

test('a flat stack passes, though it is not the one that was drawn', () => {
  const [challenge, played] = tried(
    'flat',
    2,
    'right right hard left left left hard ccw right right right right right hard',
  );
  expect([outcomeOf(challenge, played), situationAfter(challenge, played).board]).toEqual([
    'solved',
    ['.........T', '.SS.....TT'],
  ]);
});
