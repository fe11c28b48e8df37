import { parseArgs } from 'node:util';
import { factsOfImported } from '../../shared/coach/report/match-facts';
import {
  byOpener,
  estimateOf,
  type PlayedMatch,
  roundsOf,
  standingOf,
  winsIn,
} from '../../shared/coach/report/standing';
import type { Seat } from '../../shared/modes/mode';
import { rankAt } from '../../shared/records/rank';
import { matchIn } from './import';
import { messageOf, print } from './lines';

export async function runReport(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { player: { type: 'string' } } });
  const { player } = values;
  if (player === undefined || positionals.length === 0) throw new Error('name some TETR.IO matches, and --player=NAME');
  const byOccasion = new Map<string, PlayedMatch>();
  for (const path of positionals) {
    const match = await matchIn([path]).catch((error) => Promise.reject(new Error(`${path}: ${messageOf(error)}`)));
    const [seat, { occasion }] = [match.names.indexOf(player), match];
    if (occasion && seat >= 0 && match.names.length > 1 && !byOccasion.has(occasion))
      byOccasion.set(occasion, { seat: seat as Seat, facts: factsOfImported(match) });
  }
  const matches = [...byOccasion.values()];
  if (matches.length === 0) throw new Error(`none of those files is a match that ${JSON.stringify(player)} played`);
  const { rating } = estimateOf(matches);
  print({
    ...standingOf(matches),
    rank: rating === undefined ? null : rankAt(rating).name,
    openers: byOpener(roundsOf(matches)).map(([name, rounds]) => ({
      name,
      rounds: rounds.length,
      won: winsIn(rounds),
    })),
  });
}
