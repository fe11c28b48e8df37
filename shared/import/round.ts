import type { Barrage } from '../engine/barrage';
import { DEFAULT_HANDLING } from '../engine/handling';
import { play } from '../engine/play';
import type { Situation } from '../engine/situation';
import type { Turn } from '../engine/turn';
import { createGame, ignore } from '../modes/game';
import type { Game, Listener, Scoreline, Seat } from '../modes/mode';
import { playerAt, positionAt } from '../modes/mode';
import type { LockMark, Reel } from '../replay/reel';
import { markOf } from '../replay/reel';
import type { Work } from '../work';
import { lengthOf } from './facts';
import type { ImportedMatch, Side } from './match';
import { scoreOf, totalsIn } from './match';
import { reproduce, situationOfRerun } from './reproduce';

/** Only for how the wells are drawn. Its rules are not run. */
const SHOWN_AS = { solo: { mode: 'ultra' }, match: { mode: 'duel' } } as const;

/** One round of an import, played again and checked. Each player keeps one seat through the match. */
export class ImportedRound implements Reel {
  readonly end: number;
  readonly rounds = [];
  private marks?: readonly LockMark[][];

  /** `turns` is by player, and null for one whose round could not be reproduced. */
  constructor(
    private readonly match: ImportedMatch,
    private readonly index: number,
    readonly turns: readonly (readonly Turn[] | null)[],
    readonly barrages: readonly (Barrage | undefined)[],
    private readonly cancelled: readonly number[],
  ) {
    this.end = lengthOf(this.sides);
  }

  get marksBySeat(): readonly LockMark[][] {
    this.marks ??= this.turns.map((own) =>
      (own ?? []).map((turn, index) => markOf(turn, play(turn.situation, turn.played), index)),
    );
    return this.marks;
  }

  /** Undefined in a solo game. */
  get winner(): Seat | undefined {
    return this.sides.find(({ hasWon }) => hasWon)?.player as Seat | undefined;
  }

  get scoreline(): Scoreline {
    const sides = this.match.names.map((_, player) => ({
      ...totalsIn(this.sides, player),
      cancelled: this.cancelled[player] ?? 0,
    }));
    return { winner: this.winner, sides };
  }

  private get sides(): readonly Side[] {
    return this.match.rounds[this.index] ?? [];
  }

  /** A round plays in a few milliseconds, so a seek plays it from its start. */
  seek(time: number): ReturnType<Reel['seek']> {
    const { match, index, sides, turns, end } = this;
    const game = createGame({
      contest: SHOWN_AS[turns.length > 1 ? 'match' : 'solo'],
      seed: 0,
      seedChosen: false,
      handling: DEFAULT_HANDLING,
    });
    game.counting = false;
    // A well that is not played again stays empty.
    for (const { position } of game.players) position.queue = [];
    let listener = ignore;
    const reruns = sides
      .filter(({ player }) => turns[player])
      .map(({ player, start }) => {
        const rerun = start((event) => listener(event, player as Seat, game));
        playerAt(game, player as Seat).position = rerun.position;
        return rerun;
      });
    const playTo = (target: number, listen: Listener): void => {
      listener = listen;
      game.time = Math.min(Math.max(0, target), end);
      const isOver = game.time === end;
      for (const rerun of reruns) rerun.playTo(isOver ? Infinity : game.time);
      const winner = isOver ? this.winner : undefined;
      const [left = 0, right = 0] = scoreOf(match, index + Number(isOver));
      if (game.match)
        game.match = {
          ...game.match,
          wins: [left, right],
          // The clock on screen adds up the rounds that have ended.
          rounds: winner === undefined ? [] : [{ ...game.match, ms: end, winner }],
          interval: winner === undefined ? null : { winner, endsAt: end },
        };
    };
    playTo(time, ignore);
    return { game, playTo };
  }

  /** The position on screen, for Practice to go on from. */
  situationIn(game: Game, seat: Seat): Situation {
    const position = positionAt(game, seat);
    return situationOfRerun(
      position,
      this.sides.find(({ player }) => player === seat)?.rules ?? position.rules,
      this.match.goal,
    );
  }
}

/** Plays every round again, and checks it. */
export function* playRounds(match: ImportedMatch): Work<ImportedRound[]> {
  const rounds: ImportedRound[] = [];
  for (const [index, sides] of match.rounds.entries()) {
    const turns: (Turn[] | null)[] = match.names.map(() => null);
    const barrages: (Barrage | undefined)[] = [];
    const cancelled: number[] = [];
    for (const side of sides) {
      const found = yield* reproduce(side, match.goal);
      turns[side.player] = found.discrepancy ? null : found.turns;
      if (!found.discrepancy) barrages[side.player] = found.barrage;
      cancelled[side.player] = found.cancelled;
    }
    rounds.push(new ImportedRound(match, index, turns, barrages, cancelled));
    yield rounds.length / match.rounds.length;
  }
  return rounds;
}
