import { chooseMoves } from '../../shared/bot/levels';
import { Pilot } from '../../shared/bot/pilot';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { play } from '../../shared/engine/play';
import type { Turn } from '../../shared/engine/turn';
import { durationOf } from '../../shared/engine/turn';
import { ignore, nextDue } from '../../shared/modes/game';
import type { Listener, Seat } from '../../shared/modes/mode';
import type { BotLevel, ContestOf } from '../../shared/modes/setup';
import { createHeader } from '../../shared/replay/format';
import { Recorder } from '../../shared/replay/recorder';
import { watchTurns } from '../../shared/replay/turns';
import { mean } from './selfplay';

type MatchOptions = Omit<ContestOf<'versus'>, 'mode' | 'level'>;

const SEATS: readonly Seat[] = [0, 1];

/** A whole Versus match through key presses, with a pilot on each seat. */
export function recordMatch(
  levels: readonly [BotLevel, BotLevel],
  seed: number,
  options: MatchOptions = {},
  listen: Listener = ignore,
): Recorder {
  const contest = { mode: 'versus', level: levels[1], ...options } as const;
  const setup = { contest, seed, seedChosen: true, handling: DEFAULT_HANDLING };
  const recorder = new Recorder(createHeader(`20260101-versus-${seed}`, '2026-01-01T12:00:00.000Z', setup));
  const { game } = recorder;
  const pilots = [new Pilot(levels[0], 0), new Pilot(levels[1], 1, options.pace)] as const;
  recorder.listener = listen;
  while (!game.outcome) {
    for (const seat of SEATS) {
      for (const button of pilots[seat].step(game)) recorder.tap(game.time, button, seat);
      const question = pilots[seat].question(game);
      if (!question) continue;
      const salt = seed + 2 * question.id + seat;
      pilots[seat].answer(question.id, chooseMoves(question.situation, levels[seat], salt));
    }
    if (!game.outcome) recorder.advance(Math.min(nextDue(game), ...pilots.map((pilot) => pilot.due(game))));
  }
  return recorder;
}

/** How a level plays against the one below, in the figures that are known of people. */
export function rung(lower: BotLevel, level: BotLevel, seeds: readonly number[]): Record<string, number> {
  const turns: Turn[] = [];
  const rounds = seeds.flatMap(
    (seed) =>
      recordMatch(
        [lower, level],
        seed,
        {},
        watchTurns((turn) => turns.push(turn), 1),
      ).game.match?.rounds ?? [],
  );
  const times = turns.map(durationOf).sort((a, b) => a - b);
  const logs = times.map(Math.log);
  const [meanLog, locks] = [mean(logs), turns.map(({ situation, played }) => play(situation, played).lock)];
  const percentile = (share: number): number => times[Math.floor(share * times.length)] ?? 0;
  return {
    level,
    rounds: rounds.length,
    won: mean(rounds.map(({ winner }) => winner)),
    medianMs: percentile(0.5),
    p10: percentile(0.1),
    p90: percentile(0.9),
    p99: percentile(0.99),
    spread: Math.sqrt(mean(logs.map((log) => (log - meanLog) ** 2))),
    piecesPerMinute: 60_000 / mean(times),
    attackPerPiece: mean(locks.map(({ attack }) => attack)),
    held: mean(turns.map(({ situation, played }) => Number(played.piece.kind !== situation.queue[0]))),
    spins: 100 * mean(locks.map(({ spin, lines }) => Number(spin !== 'none' && lines > 0))),
    quads: 100 * mean(locks.map(({ lines }) => Number(lines === 4))),
  };
}
