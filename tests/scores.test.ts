import { expect, test } from 'vitest';
import { suggestedLevel } from '../shared/records/opponent';
import { rankOf, SCORES, tableOf, withGame, withName } from '../shared/records/scores';
import { withMatch } from '../shared/records/tally';
import { setupFor } from './support';

let games = 0;
function replay(contest, result = {}) {
  games++;
  const date = new Date(Date.UTC(2026, 0, 1, 0, games)).toISOString();
  return {
    id: String(games),
    date,
    setup: setupFor(contest),
    result: { outcome: 'finished', score: 5, lines: 3, timeMs: 9000, ...result },
  };
}
const after = (...replays) => replays.reduce((scores, game) => withGame(scores, game, 'Player', []), SCORES.empty);

test.each([
  [{ mode: 'classic' }, ['finished', 'toppedOut', 'abandoned']],
  [{ mode: 'marathon', endless: true, level: 3 }, ['finished', 'toppedOut', 'abandoned']],
  [{ mode: 'ultra' }, ['finished', 'toppedOut']],
  [{ mode: 'sprint' }, ['finished']],
  [{ mode: 'dig', rows: 10 }, ['finished']],
  [{ mode: 'practice', rules: 'modern' }, []],
])('%j ranks when %j', (contest, outcomes) => {
  const ranks = (outcome) => Object.keys(after(replay(contest, { outcome })).tables).length > 0;
  expect(['finished', 'toppedOut', 'abandoned'].filter(ranks)).toEqual(outcomes);
});

test('a table keeps the best ten, the earlier of two equals first, and no score of zero', () => {
  const played = [0, 4, 9, 9, 1, 2, 3, 5, 6, 7, 8, 10].map((score) => replay({ mode: 'classic' }, { score }));
  const scores = after(...played);
  expect(scores.tables.classic.map(({ score }) => score)).toEqual([10, 9, 9, 8, 7, 6, 5, 4, 3, 2]);
  expect([0, 2, 3, 4].map((index) => rankOf(scores, played[index]))).toEqual([null, 2, 3, null]);
});

test('races rank by time, and each setting has its own table', () => {
  const dig = { mode: 'dig', rows: 18 };
  const scores = after(
    replay(dig, { timeMs: 5000, score: 1 }),
    replay(dig, { timeMs: 8000, score: 99 }),
    replay({ mode: 'dig', rows: 10 }),
    replay({ mode: 'marathon', endless: false, level: 2 }),
  );
  expect(tableOf(scores, dig).map(({ timeMs }) => timeMs)).toEqual([5000, 8000]);
  expect(Object.keys(scores.tables)).toEqual(['dig-18', 'dig-10', 'marathon-150-2']);
});

test('counting a game twice counts it once, and keeps its name', () => {
  const [game, match] = [replay({ mode: 'classic' }), replay({ mode: 'versus', level: 2 }, { outcome: 'won' })];
  const scores = withGame(
    withName(after(game, match, replay(match.setup.contest, { outcome: 'lost' }), match), game.id, '玩家'),
    game,
    'Player',
    [],
  );
  expect(scores).toMatchObject({
    lastName: '玩家',
    tables: { classic: [{ name: '玩家' }] },
    versus: { 2: { wins: 1, losses: 1 } },
  });
});

test.each([
  ['1+ 1+', undefined],
  ['1+ 1+ 1+', 1.5],
  ['3- 3- 3-', 2.5],
  ['2+ 2.5+ 3- 2.5- 2.5+', 2.5],
  ['5+ 5+ 5+', 5],
])('after the matches %s, level %s is suggested', (matches, level) => {
  const versus = {};
  for (const [index, match] of matches.split(' ').entries())
    versus[match.slice(0, -1)] = withMatch(
      versus[match.slice(0, -1)] ?? { wins: 0, losses: 0 },
      `${index}`,
      match.endsWith('+'),
    );
  expect(suggestedLevel({ ...SCORES.empty, versus })).toBe(level);
});
