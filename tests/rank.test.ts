import { expect, test } from 'vitest';
import { BOT_LEVELS, MATCH_RULES, PACES, PIECES_A_SECOND } from '../shared/modes/setup';
import { totalsAt } from '../shared/modes/versus';
import { figuresAt, rankOfOpponent, suggestedLevel } from '../shared/records/opponent';
import { figuresOf, rankAt, ratingOf } from '../shared/records/rank';
import { SCORES } from '../shared/records/scores';
import { recordMatch } from '../tools/bot/ladder';

test('figures are totals over the total time', () => {
  const rounds = [
    { ms: 30_000, pieces: 60, attack: 20, dug: 5 },
    { ms: 90_000, pieces: 120, attack: 70, dug: 25 },
  ];
  expect(figuresOf(rounds)).toEqual({ pps: 1.5, apm: 45, vs: 100, app: 0.5 });
});

test('the estimate is the published one, and there is none without attack', () => {
  const rating = ratingOf({ pps: 1.63, apm: 46.4, vs: 98.8 });
  expect([Math.round(rating), rankAt(rating).name, ratingOf({ pps: 1, apm: 0, vs: 5 })]).toEqual([
    15_696,
    'S',
    undefined,
  ]);
});

test.each(MATCH_RULES)('under %s rules each level attacks more than the one below', (rules) => {
  const rates = BOT_LEVELS.map((level) => figuresAt({ level, rules }).apm);
  expect(rates).toEqual(rates.toSorted((a, b) => a - b));
});

test('a rating suggests the level that plays like it, and lost matches then bring that down', () => {
  const rating = ratingOf(figuresAt({ level: 3.6, rules: 'league' }));
  const lost = { wins: 0, losses: 3, won: { 1: false, 2: false, 3: false } };
  const scores = { ...SCORES.empty, versus: { 'league:3.6': lost } };
  expect([rankOfOpponent({ level: 3.6 }), suggestedLevel(scores, 'modern', rating)]).toEqual([rankAt(rating), 3.6]);
  expect(suggestedLevel(scores, 'league', rating)).toBeLessThan(3.6);
});

test.each(PACES)('at the pace with id %d the bot places that many pieces a second', (pace) => {
  const rounds = [1, 2, 3].flatMap((seed) => totalsAt(recordMatch([2.5, 2.5], seed, { pace, wins: 2 }).game, 1));
  // Later in a round, gravity puts a piece down sooner than the slowest pace would.
  const early = rounds.filter(({ ms }) => ms < 100_000);
  expect(Math.abs(figuresOf(early).pps / PIECES_A_SECOND[pace] - 1)).toBeLessThan(0.1);
});
