import { chooseMoves } from '../../shared/bot/levels';
import { Pilot } from '../../shared/bot/pilot';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { advance, applyInput, createGame, nextDue } from '../../shared/modes/game';
import type { Game, Seat } from '../../shared/modes/mode';
import type { BotLevel } from '../../shared/modes/setup';

const SEATS: readonly Seat[] = [0, 1];

/** A whole Versus match through key presses, with a pilot on each seat. */
export function playMatch(levels: readonly [BotLevel, BotLevel], seed: number): Game {
  const contest = { mode: 'versus', level: levels[1] } as const;
  const game = createGame({ contest, seed, seedChosen: true, handling: DEFAULT_HANDLING });
  const pilots = [new Pilot(levels[0], 0), new Pilot(levels[1], 1)] as const;
  while (!game.outcome) {
    for (const seat of SEATS) {
      for (const button of pilots[seat].step(game)) {
        for (const down of [true, false]) applyInput(game, game.time, { type: 'button', seat, button, down });
      }
      const question = pilots[seat].question(game);
      if (!question) continue;
      const salt = seed + 2 * question.id + seat;
      pilots[seat].answer(question.id, chooseMoves(question.situation, levels[seat], salt));
    }
    if (!game.outcome) advance(game, Math.min(nextDue(game), ...pilots.map((pilot) => pilot.due(game))));
  }
  return game;
}
