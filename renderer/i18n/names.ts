import type { Lock } from '../../shared/engine/events';
import { clearKind } from '../../shared/engine/stats';
import type { ImportFacts } from '../../shared/import/stored';
import { isDuel } from '../../shared/modes';
import { MARATHON_LINES } from '../../shared/modes/marathon';
import type { Outcome, Seat } from '../../shared/modes/mode';
import { type BotLevel, type Contest, type Pace, PIECES_A_SECOND } from '../../shared/modes/setup';
import { winsNeeded } from '../../shared/modes/versus';
import { numberOf } from '../../shared/records/opponent';
import { SIDES } from '../../shared/records/settings';
import { t } from '.';

export function levelName(level: BotLevel): string {
  const { opponents } = t();
  return opponents.level(numberOf(level), opponents.names[numberOf(level) - 1] as string);
}

export const paceName = (pace: Pace): string => t().options.piecesASecond(PIECES_A_SECOND[pace]);

/** What sets a contest apart from the others of its mode. */
export function detailsOf(contest: Contest): string[] {
  const { options, rules } = t();
  const league = 'rules' in contest && contest.rules === 'league' ? [rules.league] : [];
  switch (contest.mode) {
    case 'classic':
      return contest.rising ? [options.rising] : [];
    case 'marathon':
      return [
        contest.endless ? options.endless : options.lines(MARATHON_LINES),
        ...(contest.level > 1 ? [options.level(contest.level)] : []),
      ];
    case 'dig':
      return [options.rows(contest.rows)];
    case 'versus':
      return [levelName(contest.level), ...(contest.pace ? [paceName(contest.pace)] : []), ...league];
    case 'duel': {
      const { handicap } = contest;
      const help = handicap ? [options.helps(seatName(contest, handicap < 0 ? 0 : 1), Math.abs(handicap) > 1)] : [];
      return [options.firstTo(winsNeeded(contest)), ...league, ...help];
    }
    default:
      return 'rules' in contest ? [rules[contest.rules]] : [];
  }
}

export function contestName(contest: Contest): string {
  return [t().modes[contest.mode].name, ...detailsOf(contest)].join(' · ');
}

/** In a duel an outcome is the left seat's. */
export function outcomeName(contest: Contest, outcome: Outcome): string {
  const { outcomes, results } = t();
  if (!isDuel(contest) || (outcome !== 'won' && outcome !== 'lost')) return outcomes[outcome];
  return results.winner(seatName(contest, outcome === 'won' ? 0 : 1));
}

export function seatName(contest: Contest, seat: Seat): string {
  const { sides, hud, rematch } = t();
  if (contest.mode === 'duel') return contest.names?.[seat] || sides[SIDES[seat]];
  if (seat === 0) return hud.you;
  return contest.mode === 'versus' ? levelName(contest.level) : rematch.rival;
}

/** For a lock that clears or spins. */
export function clearName(lock: Lock): string {
  const { clears } = t();
  if (lock.spin !== 'none' && lock.piece.kind !== 'T') return clears.otherSpin(lock.piece.kind, lock.lines);
  return clears[clearKind(lock) ?? (lock.spin === 'mini' ? 'mini' : 'spin0')];
}

/** With the length of a race. */
export function importedModeName({ mode, length }: Pick<ImportFacts, 'mode' | 'length'>): string {
  const { imports, options } = t();
  return [imports.modes[mode], ...(length ? [(mode === 'cheese' ? options.rows : options.lines)(length)] : [])].join(
    ' · ',
  );
}

export function importName(facts: Pick<ImportFacts, 'source' | 'mode' | 'length'>): string {
  const name = t().imports.sources[facts.source];
  return facts.source === 'fumen' ? name : `${name} · ${importedModeName(facts)}`;
}

/** An opener of the book, by the name that players use in this language. */
export function openerName(name: string): string {
  const names: Readonly<Record<string, string>> = t().train.openerNames;
  return (Object.hasOwn(names, name) && names[name]) || name;
}

export function roundTitle(title: string, round: number, rounds: number): string {
  return rounds > 1 ? `${title} · ${t().viewer.round(round + 1)}` : title;
}
