import { parseArgs } from 'node:util';
import { readReplayFile } from '../../main/storage/replay-file';
import { formatBoard } from '../../shared/engine/board';
import { cellsOf } from '../../shared/engine/piece';
import { play } from '../../shared/engine/play';
import type { Turn } from '../../shared/engine/turn';
import { durationOf } from '../../shared/engine/turn';
import { readMatch } from '../../shared/import';
import type { ImportedMatch } from '../../shared/import/match';
import { reproduce } from '../../shared/import/reproduce';
import { ReplayError } from '../../shared/replay/problem';
import { finish } from '../../shared/work';
import { print } from './lines';

/** A flag that picks one of a list. */
export function indexIn({ length }: readonly unknown[], name: string, flag: string | undefined): number {
  if (flag !== undefined && /^\d+$/.test(flag) && Number(flag) < length) return Number(flag);
  const given = flag === undefined ? '' : `, not ${JSON.stringify(flag)}`;
  throw new Error(`--${name} must be a whole number from 0 to ${length - 1}${given}`);
}

export async function matchIn([path, ...others]: readonly string[]): Promise<ImportedMatch> {
  if (path === undefined || others.length > 0) throw new Error('name one TETR.IO file or Jstris code');
  const file = await readReplayFile(path);
  if ('problem' in file) throw new ReplayError(file.problem);
  return readMatch(file.text);
}

function describe(turn: Turn): object {
  const { situation, played } = turn;
  const { board, queue, hold, incoming, rules } = situation;
  const { lines, spin } = play(situation, played).lock;
  return { board, queue, hold, incoming, cells: cellsOf(rules, played.piece), lines, spin, ms: durationOf(turn) };
}

export async function runImport(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { round: { type: 'string' }, review: { type: 'boolean' } },
  });
  const match = await matchIn(positionals);
  const wanted = values.round === undefined ? undefined : indexIn(match.rounds, 'round', values.round);
  const review = values.review ? (await import('./review')).reviewTurns : undefined;
  for (const [round, sides] of match.rounds.entries()) {
    if ((wanted ?? round) !== round) continue;
    const played = sides.map((side) => finish(reproduce(side, match.goal)));
    for (const [seat, side] of sides.entries()) {
      const { turns, position, discrepancy } = played[seat] as (typeof played)[number];
      const winner = sides[1 - seat]?.hasWon ? played[1 - seat]?.turns : undefined;
      const { pieces, lines, attack, rules, board } = position;
      const totals = { name: match.names[side.player], pieces, lines, attack, board: formatBoard(rules, board) };
      if (discrepancy) print({ round, seat, error: `it could not be reproduced: ${discrepancy}` });
      else print({ round, seat, ...totals, turns: turns.map(describe), ...review?.(turns, winner) });
    }
  }
}
