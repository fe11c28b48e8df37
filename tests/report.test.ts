import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { factsOfImported } from '../shared/coach/report/match-facts';
import { difference } from '../shared/coach/report/noise';
import { periodOf } from '../shared/coach/report/periods';
import { estimateOf, standingOf } from '../shared/coach/report/standing';
import { randomAt } from '../shared/engine/random';
import { readMatch } from '../shared/import';
import { rankOfSprint } from '../shared/records/rank';
import { sumOf } from '../shared/sum';
import { tetrioFile } from '../tools/sample-imports';
import { newFolder } from './renderer/support';

const FILE = tetrioFile({ rounds: 3, pieces: 60 });
const played = (file, seat = 0) => ({ seat, facts: factsOfImported(readMatch(JSON.stringify(file))) });
const MATCH = played(FILE);
const statedBy = (name) => FILE.replay.rounds.map((sides) => sides.find(({ username }) => username === name).replay);

test('the figures are the file’s totals over its time', () => {
  const sides = statedBy('left');
  const seconds = sumOf(sides, ({ frames }) => frames / 60);
  const attack = sumOf(sides, ({ results }) => results.stats.garbage.attack);
  const dug = sumOf(sides, ({ results }) => results.stats.garbage.cleared);
  expect(standingOf([MATCH])).toMatchObject({
    matches: 1,
    won: 1,
    rounds: 3,
    roundsWon: 2,
    own: {
      pps: expect.closeTo(180 / seconds),
      apm: expect.closeTo((60 * attack) / seconds),
      vs: expect.closeTo((100 * (attack + dug)) / seconds),
      app: attack / 180,
    },
  });
});

test('every row of attack has one source, and every row of garbage one fate', () => {
  for (const { attack, dug, facts } of MATCH.facts.rounds.flatMap(({ sides }) => sides)) {
    expect(sumOf(Object.values(facts.sources), Number)).toBe(attack);
    // Six attacks of two rows come in sixty pieces.
    expect([facts.cancelled + dug + facts.left, facts.left >= 0]).toEqual([12, true]);
  }
});

test('a rank takes twenty rounds under League rules', () => {
  const room = { ...MATCH, facts: { ...MATCH.facts, isLeague: false } };
  const ratingAfter = (matches) => estimateOf(matches).rating;
  expect(ratingAfter([...Array(6).fill(MATCH), room])).toBeUndefined();
  expect(ratingAfter(Array(7).fill(MATCH))).toBeGreaterThan(0);
});

test.each([
  [18_000, 'X+'],
  [52_000, 'S'],
  [70_000, 'A'],
  [400_000, 'D'],
])('a Sprint of %i ms is rank %s', (ms, name) => {
  expect(rankOfSprint(ms).name).toBe(name);
});

/** Games of different lengths, whose rates lie about a fifth apart. */
function gamesAround(rate, count, seed) {
  return Array.from({ length: count }, (_, game) => {
    const seconds = 60 + randomAt(seed, 1, game, 300);
    return [seconds * rate * (0.7 + randomAt(seed, 2, game, 600) / 1000), seconds];
  });
}

test('shuffled games differ about once in a hundred, and a real change is found', () => {
  const seeds = Array.from({ length: 400 }, (_, seed) => seed);
  const byChance = seeds.filter((seed) => {
    const games = gamesAround(1.5, 20, seed);
    return difference(games.slice(0, 10), games.slice(10)) !== 0;
  });
  const found = seeds
    .slice(0, 20)
    .map((seed) => difference(gamesAround(1.5, 10, seed), gamesAround(2.4, 10, seed + 99)));
  expect(byChance.length).toBeLessThanOrEqual(8);
  expect(new Set(found)).toEqual(new Set([-1]));
});

test('two games can show no change, however far apart they are', () => {
  expect(difference([[1, 1]], [[100, 1]])).toBe(0);
});

test('a period is compared with the one before, and all games by their halves', () => {
  const games = [9, 9, 7, 7, 7, 2].map((day) => ({ date: new Date(2026, 0, day, 12).toISOString() }));
  const sizes = (period) => Object.values(periodOf(games, period)).map(({ length }) => length);
  expect(['day', 'ten', 'all'].map(sizes)).toEqual([
    [2, 2, 3],
    [6, 6, 0],
    [6, 3, 3],
  ]);
});

test('headless report counts a match once, and names a player who is in none', () => {
  const folder = newFolder();
  const files = [folder.write('a.ttrm', FILE), folder.write('b.ttrm', { ...FILE, ts: '2025-03-02T12:00:00.000Z' })];
  const run = (player) =>
    spawnSync(
      process.execPath,
      ['--import', 'tsx', 'tools/headless/index.ts', 'report', `--player=${player}`, ...files],
      {
        encoding: 'utf8',
      },
    );
  expect(JSON.parse(run('right').stdout)).toMatchObject({ matches: 1, won: 0, rounds: 3, roundsWon: 1, rank: null });
  expect(run('nobody')).toMatchObject({ status: 1, stderr: expect.stringContaining('"nobody"') });
});
