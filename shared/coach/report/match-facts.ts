// All that a report needs of a match, whoever's it is and wherever it was played.

import { rowsIn } from '../../engine/garbage';
import { readMatch } from '../../import';
import { type ImportedMatch, type Side, totalsIn } from '../../import/match';
import { ImportError } from '../../import/problem';
import { isStoredImport, parseImport } from '../../import/stored';
import { positionAt, type Seat } from '../../modes/mode';
import { scoreboardOf } from '../../modes/versus';
import type { Totals } from '../../records/rank';
import { isReplayText } from '../../replay/format';
import { ReplayError } from '../../replay/problem';
import { Timeline } from '../../replay/timeline';
import { league } from '../../rules/league';
import type { Ruleset } from '../../rules/ruleset';
import { finish } from '../../work';
import { SideCount, type SideFacts } from './side-facts';

export interface RoundSide extends Totals {
  /** Absent for a side that could not be reproduced. */
  readonly facts?: SideFacts;
}

export interface MatchFacts {
  /** Whether it had the rules for which the estimate of rank is meant. */
  readonly isLeague: boolean;
  /** `sides` is by seat. */
  readonly rounds: readonly { readonly winner?: Seat; readonly sides: readonly RoundSide[] }[];
}

const attacksAsLeague = ({ attack, spins }: Ruleset): boolean =>
  JSON.stringify([attack, spins]) === JSON.stringify([league.attack, league.spins]);

function playedAgain(side: Side | undefined): SideFacts | undefined {
  if (!side) return undefined;
  const count = new SideCount();
  const rerun = side.start((event) => count.observe(event, rerun.position));
  rerun.playTo(Infinity);
  return rerun.discrepancy() ? undefined : count.facts(rowsIn(rerun.inbox?.attacks ?? []), rerun.inbox?.cancelled ?? 0);
}

/** Its totals are the file's own. */
export function factsOfImported({ mode, names, rounds }: ImportedMatch): MatchFacts {
  return {
    isLeague: mode === 'league' || rounds.flat().every(({ rules }) => attacksAsLeague(rules)),
    rounds: rounds.map((sides) => ({
      winner: sides.find(({ hasWon }) => hasWon)?.player as Seat | undefined,
      sides: names.map((_, player) => ({
        ...totalsIn(sides, player),
        facts: playedAgain(sides.find((side) => side.player === player)),
      })),
    })),
  };
}

function factsOfOwn(timeline: Timeline): MatchFacts {
  const counts: SideCount[][] = [];
  finish(
    timeline.playing((event, seat, game) => {
      const round = game.match?.rounds.length ?? 0;
      counts[round] ??= [new SideCount(), new SideCount()];
      counts[round][seat]?.observe(event, positionAt(game, seat));
    }),
  );
  const { game } = timeline.seek(timeline.end);
  const rounds = scoreboardOf(game).map(({ winner, sides }, round) => ({
    winner,
    sides: sides.map(({ cancelled, ...totals }, seat) => {
      const received = game.match?.rounds[round]?.received[seat] ?? [];
      return { ...totals, facts: counts[round]?.[seat]?.facts(rowsIn(received), cancelled) };
    }),
  }));
  return { isLeague: attacksAsLeague(positionAt(game, 0).rules), rounds };
}

/** Of one of our replays, a stored import, or the file that it came from. Null if it cannot be played. */
export function matchFactsIn(text: string): MatchFacts | null {
  try {
    if (isReplayText(text)) return factsOfOwn(Timeline.open(text));
    return factsOfImported(readMatch(isStoredImport(text) ? parseImport(text).text : text, { isStored: true }));
  } catch (error) {
    if (error instanceof ReplayError || error instanceof ImportError) return null;
    throw error;
  }
}
