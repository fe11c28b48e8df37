import { expect, test } from 'vitest';
import { think } from '../../shared/bot/search';
import { reviewPlacement, reviewRound } from '../../shared/coach';
import { questionAt } from '../../shared/coach/context';
import { recordOf } from '../../shared/coach/game-record';
import { accuracyOf } from '../../shared/coach/report/faults';
import { openingOf } from '../../shared/coach/report/opening';
import { isAtLeast } from '../../shared/coach/verdict';
import { OPENERS } from '../../shared/openers';
import { playOpener } from '../../shared/train/build';
import { finish } from '../../shared/work';
import { paidFourWides, stackingGames } from '../../tools/bot/coach-reports';
import { sharesByLabel, withoutSound } from '../../tools/bot/fairness';
import { casesIn, labelledCases, unseenSeeds } from '../../tools/bot/figures';
import { recordGame } from '../../tools/bot/styles';
import { runCase } from '../../tools/headless/case';
import { reviewCase, turnsOfCase } from '../../tools/headless/review';

const piecesOf = (inputs) => inputs.match(/.*?hard ?/g);

test('openers that paid are not scolded, and no piece of a perfect clear is', () => {
  const shares = sharesByLabel(labelledCases('setups'));
  expect(shares.opener.games).toBeLessThanOrEqual(0.1);
  expect(shares['perfect clear'].inaccuracy).toBe(0);
});

test('a botched opening stays a mistake, whatever follows it', () => {
  expect(sharesByLabel(labelledCases('botched-openings').map(withoutSound)).buries.mistake).toBeGreaterThanOrEqual(0.8);
});

test('a 4-wide, and stacking for quads, are not scolded', () => {
  const games = [
    ...paidFourWides(unseenSeeds(4)),
    ...stackingGames('sprint', unseenSeeds(1)),
    ...stackingGames('attack', unseenSeeds(1)),
  ];
  const shares = sharesByLabel(games);
  expect(Object.keys(shares)).toHaveLength(5);
  for (const [style, { mistake, inaccuracy }] of Object.entries(shares)) {
    expect(mistake, style).toBeLessThanOrEqual(0.05);
    expect(inaccuracy, style).toBeLessThanOrEqual(0.25);
  }
});

const DT_CANNON = OPENERS.find(({ name }) => name === 'DT Cannon');

test('no piece of a whole DT Cannon is a mistake, in whatever order it was built', () => {
  for (const { seed, steps } of [1, 3, 8].map((from) => playOpener(DT_CANNON, from))) {
    const line = steps.map(({ placement }) => placement);
    const verdicts = reviewRound(recordGame('attack', seed, line.length, (_, index) => line[index]));
    expect(verdicts.filter(({ grade }) => isAtLeast(grade, 'mistake'))).toEqual([]);
    expect(accuracyOf(verdicts.length, verdicts)).toBeGreaterThan(90);
  }
});

test('no book piece of an abandoned opener is a mistake, and the opener is named with where it was left', () => {
  expect(sharesByLabel(labelledCases('abandoned-openers')).opener.mistake).toBe(0);
  const { seed, steps } = playOpener(DT_CANNON, 1);
  const line = steps.slice(0, 9).map(({ placement }) => placement);
  const worst = (situation) => think(situation, { width: 1, depth: 1 }).at(-1);
  const turns = recordGame('attack', seed, 10, (situation, index) => line[index] ?? worst(situation));
  expect(openingOf(turns)).toEqual({ name: 'DT Cannon', leftAt: 9 });
});

test('an ugly first bag is not pardoned for ending in a T-spin', () => {
  expect(sharesByLabel(labelledCases('ugly-first-bags').map(withoutSound)).buries.mistake).toBeGreaterThanOrEqual(0.85);
});

test('a set-up outside the book is sound by its own continuation, and a fault without it', () => {
  const grades = casesIn('setups').flatMap((game) => {
    const record = finish(recordOf([turnsOfCase(game)]));
    return record.turns.slice(0, game.setup).flatMap((_, index) => {
      const [situation, played, continuation] = questionAt(record, index);
      const isFaultAlone = isAtLeast(reviewPlacement(situation, played).grade, 'mistake');
      return isFaultAlone ? [reviewPlacement(situation, played, continuation).grade] : [];
    });
  });
  expect(grades).toContain('good');
});

test('of someone who gives up, the first dropped piece is listed, and so is the real blunder before', () => {
  const game = casesIn('review')[1];
  const { index: buried } = game.planted.find(({ kind }) => kind === 'buries');
  const givenUp = buried + 6;
  const { grades, worst } = reviewCase({
    ...game,
    inputs: piecesOf(game.inputs).slice(0, givenUp).join('') + 'hard '.repeat(20),
  });
  const firstDropped = grades.findIndex((grade, index) => index >= givenUp && isAtLeast(grade, 'mistake'));
  expect(worst).toContain(buried);
  expect(worst.filter((index) => index >= givenUp)).toEqual([firstDropped]);
});

test('a better line is three pieces or more of those in view, and starts with a piece that is graded best', () => {
  const game = casesIn('botched-openings')[0];
  const { grades, details } = reviewCase(game);
  expect(details.map(Boolean)).toEqual(grades.map((grade) => isAtLeast(grade, 'inaccuracy')));
  for (const [index, detail] of details.entries()) {
    if (!detail) continue;
    const better = { ...game, inputs: piecesOf(game.inputs).slice(0, index).join('') + detail.line };
    const played = turnsOfCase(better).slice(index);
    const inView = [...(played[0].situation.hold ?? ''), ...played[0].situation.queue];
    for (const {
      played: { piece },
    } of played)
      expect(inView.splice(inView.indexOf(piece.kind), 1)).toEqual([piece.kind]);
    expect([played.length >= 3, runCase(better).status, reviewCase(better).grades[index]]).toEqual([
      true,
      'playing',
      'best',
    ]);
  }
});
