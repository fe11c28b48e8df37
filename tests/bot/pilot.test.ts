import { expect, test } from 'vitest';
import { chooseMoves } from '../../shared/bot/levels';
import { placementKey } from '../../shared/bot/path';
import { Pilot } from '../../shared/bot/pilot';
import { advance, applyInput, createGame, nextDue } from '../../shared/modes/game';
import { modern } from '../../shared/rules/modern';
import { playMatch } from '../../tools/bot/ladder';
import { setupFor } from '../support';

/** A match in which seat 0 has no gravity and never moves, and garbage never reaches it. */
function startedGame(startLevel = 1) {
  const game = createGame(setupFor({ mode: 'versus', level: 3 }));
  game.players[0].gravity = false;
  game.players[1].position.startLevel = startLevel;
  advance(game, 0);
  return game;
}

function tap(game, buttons, listen) {
  for (const button of buttons) {
    for (const down of [true, false]) applyInput(game, game.time, { type: 'button', seat: 1, button, down }, listen);
  }
}

/** For each piece, the rank of the choice that it locked at. */
function fly(game, pilot, pieces) {
  const ranks = [];
  let keys = [];
  const listen = (event) => event.type === 'locked' && ranks.push(keys.indexOf(placementKey(modern, event)));
  while (ranks.length < pieces && !game.match.interval) {
    const question = pilot.question(game);
    if (question) {
      const ranked = chooseMoves(question.situation, 4, question.id);
      keys = ranked.map((placement) => placementKey(modern, placement));
      pilot.answer(question.id, ranked);
    }
    advance(game, Math.min(nextDue(game), pilot.due(game)), listen);
    tap(game, pilot.step(game), listen);
  }
  return ranks;
}

test('it locks each piece where the bot chose, spins included', () => {
  const game = startedGame();
  expect(fly(game, new Pilot(5), 100)).toEqual(Array(100).fill(0));
  expect(game.players[1].position.attack).toBeGreaterThan(40);
});

test.each([
  [1, 8],
  [3, 13],
  [1, 20],
  [5, 20],
])('at pace %i and gravity level %i it keeps control of every piece', (pace, startLevel) => {
  const ranks = fly(startedGame(startLevel), new Pilot(pace), 60);
  expect(ranks).toHaveLength(60);
  expect(ranks).not.toContain(-1);
});

test('it asks nothing in the countdown, then once a piece, and ignores a stale answer', () => {
  const game = createGame(setupFor({ mode: 'versus', level: 5 }));
  const pilot = new Pilot(5);
  expect(pilot.question(game)).toBeNull();
  advance(game, 0);
  const first = pilot.question(game);
  expect(pilot.question(game)).toBeNull();
  tap(game, ['hard']);
  const second = pilot.question(game);
  pilot.answer(first.id, chooseMoves(first.situation, 1, 0));
  expect([pilot.due(game), pilot.step(game)]).toEqual([Infinity, []]);
  advance(game, 5000);
  pilot.answer(second.id, chooseMoves(second.situation, 1, 0));
  expect(pilot.due(game)).toBe(5000);
});

test('it waits out the drop guard after a piece locked by itself', () => {
  const game = startedGame(20);
  advance(game, 500);
  const pilot = new Pilot(5);
  pilot.answer(pilot.question(game).id, []);
  expect(pilot.due(game)).toBeGreaterThanOrEqual(game.players[1].dropAllowedAt);
  advance(game, pilot.due(game));
  tap(game, pilot.step(game));
  expect(game.players[1].position.pieces).toBe(2);
});

test('a new pilot takes over in the middle of a piece', () => {
  const game = startedGame();
  tap(game, ['hold', 'left', 'cw', 'soft']);
  expect(new Pilot(3).question(game).situation.canHold).toBe(false);
  expect(fly(game, new Pilot(3), 5)).toEqual([0, 0, 0, 0, 0]);
});

test.each([2, 3, 4, 5])('level %i wins a match against the one below', (level) => {
  expect(playMatch([level - 1, level], 1).outcome).toBe('lost');
});
