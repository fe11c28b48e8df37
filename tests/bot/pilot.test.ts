import { expect, test } from 'vitest';
import { chooseMoves } from '../../shared/bot/levels';
import { placementKey } from '../../shared/bot/path';
import { Pilot } from '../../shared/bot/pilot';
import { counted } from '../../shared/coach/report/summary';
import { EMPTY_LAYOUT } from '../../shared/engine/position';
import { situationFrom } from '../../shared/engine/situation';
import { advance, applyInput, createGame, nextDue } from '../../shared/modes/game';
import { modern } from '../../shared/rules/modern';
import { sumOf } from '../../shared/sum';
import { recordMatch, rung } from '../../tools/bot/ladder';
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

test('level 3.3 has the rhythm, attack and holds of people of middle rank, and beats level 3 in most rounds', () => {
  const played = rung(3, 3.3, [1, 2, 3, 4, 5, 6, 7, 8]);
  for (const [figure, people] of Object.entries({
    medianMs: 650,
    p10: 383,
    p90: 1267,
    spread: 0.45,
    attackPerPiece: 0.41,
    held: 0.31,
  }))
    expect(Math.abs(played[figure] / people - 1), figure).toBeLessThan(0.2);
  expect(played.won).toBeGreaterThan(0.6);
});

test('slips are near misses, and there are more of them under pressure', () => {
  const slipsWith = (incoming) => {
    const situation = {
      ...situationFrom(modern, 'attack', { ...EMPTY_LAYOUT, board: ['XX.XXX..XX'], queue: 'LOSZTI' }),
      incoming,
    };
    const picks = Array.from({ length: 400 }, (_, salt) => placementKey(modern, chooseMoves(situation, 2, salt)[0]));
    return Object.values(counted(picks))
      .sort((a, b) => b - a)
      .slice(1);
  };
  const [calm, pressed] = [slipsWith(0), slipsWith(16)];
  expect(sumOf(pressed, Number)).toBeGreaterThan(1.5 * sumOf(calm, Number));
  expect(calm[0]).toBeGreaterThan(3 * calm.at(-1));
});

test.each([2, 3, 4, 5])('level %i wins a match against the one below', (level) => {
  expect(recordMatch([level - 1, level], 1).game.outcome).toBe('lost');
});
