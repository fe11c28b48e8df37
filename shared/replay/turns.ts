import { handsOf } from '../engine/hands';
import type { Situation } from '../engine/situation';
import { keysIn, Stats } from '../engine/stats';
import type { Rounds, Turn } from '../engine/turn';
import { viewAt } from '../modes';
import type { Listener, Seat } from '../modes/mode';
import { playerAt } from '../modes/mode';
import type { Work } from '../work';
import type { Timeline } from './timeline';

/** A listener that reports each of one seat's pieces as it locks, with the number of its round. */
export function watchTurns(report: (turn: Turn, round: number) => void, watched: Seat = 0): Listener {
  let start: { situation: Situation; beganAt: number } | undefined;
  const stats = new Stats();
  return (event, seat, game) => {
    if (seat !== watched) return;
    const player = playerAt(game, seat);
    stats.observe(event, player, game.time);
    if (event.type === 'spawned' || event.type === 'replaced') {
      start = { situation: viewAt(game, seat), beganAt: game.time };
    } else if (event.type === 'locking' && start) {
      const turn = {
        situation: { ...start.situation, hands: handsOf(player) },
        played: { piece: event.piece, spin: player.position.spin },
        time: { beganAt: start.beganAt, lockedAt: game.time },
        ...keysIn(stats),
      };
      report(turn, game.match?.rounds.length ?? 0);
    }
  };
}

export function* roundsIn(timeline: Timeline, seat: Seat = 0): Work<Rounds> {
  const rounds: Turn[][] = [];
  yield* timeline.playing(
    watchTurns((turn, round) => {
      while (rounds.length <= round) rounds.push([]);
      rounds[round]?.push(turn);
    }, seat),
  );
  return rounds;
}
