import { MARATHON_LINES } from '../../shared/modes/marathon';
import type { Outcome, Seat } from '../../shared/modes/mode';
import type { Contest, ContestOf, ModeId } from '../../shared/modes/setup';
import { SPRINT_LINES } from '../../shared/modes/sprint';
import { winsNeeded } from '../../shared/modes/versus';
import { type Choices, SIDES } from '../../shared/records/settings';
import type { Kind } from '../../shared/rules/ruleset';
import { t } from '../i18n';

export type FigureName =
  | 'rounds'
  | 'score'
  | 'lines'
  | 'level'
  | 'pieces'
  | 'attack'
  | 'linesLeft'
  | 'rowsLeft'
  | 'time'
  | 'timeLeft'
  | 'best'
  | 'gravity';
export type ResultName =
  | 'time'
  | 'score'
  | 'lines'
  | 'level'
  | 'pieces'
  | 'speed'
  | 'keysPerPiece'
  | 'finesse'
  | 'quads'
  | 'spins'
  | 'piecesPerRow'
  | 'seed';
export type OptionName = Exclude<keyof Choices, 'mode'>;

/** All that the screens know about a mode. */
export interface Look<C extends Contest = Contest> {
  readonly screen: 'play' | 'practice';
  /** The piece beside its name. */
  readonly emblem: Kind;
  /** The colour of its backdrop. */
  readonly tint: string;
  readonly options: readonly OptionName[];
  /** What sets one of its contests apart from the others. */
  details(contest: C): string[];
  /** `tutorial` is Classic's own picture, and `study` a Classic well with room for tools. */
  layout(contest: C): 'tutorial' | 'study' | 'modern' | 'versus' | 'duel';
  /** The numbers beside the well. The first is the one that the mode is about. */
  figures(contest: C): readonly FigureName[];
  /** The lines or rows that end it. */
  target(contest: C): number | null;
  /** How often its clock shows a new figure. Each tick costs a frame, so none is finer than it need be. */
  readonly tickMs: number | null;
  /** The box under the next pieces. */
  readonly side: 'state' | 'splits' | null;
  readonly records: 'topTen' | 'tallies' | 'none';
  /** What its results show under the headline, the most telling first. */
  readonly results: readonly ResultName[];
  /** One game of each slot can be saved. */
  readonly slot: 'ranked' | 'duel' | 'practice';
}

export const LOOKS: { readonly [Id in ModeId]: Look<ContestOf<Id>> } = {
  classic: {
    screen: 'play',
    emblem: 'O',
    tint: '#6d6fd6',
    options: [],
    details: () => [],
    layout: () => 'tutorial',
    figures: () => ['score', 'best', 'lines'],
    target: () => null,
    tickMs: null,
    side: 'state',
    records: 'topTen',
    results: ['lines', 'quads', 'pieces', 'time'],
    slot: 'ranked',
  },
  marathon: {
    screen: 'play',
    emblem: 'J',
    tint: '#1565ff',
    options: ['marathonEndless', 'marathonLevel'],
    details: ({ endless, level }) => [
      endless ? t().options.endless : t().options.lines(MARATHON_LINES),
      ...(level > 1 ? [t().options.level(level)] : []),
    ],
    layout: () => 'modern',
    figures: () => ['score', 'level', 'lines', 'time', 'best'],
    target: ({ endless }) => (endless ? null : MARATHON_LINES),
    tickMs: 1000,
    side: null,
    records: 'topTen',
    results: ['level', 'lines', 'quads', 'spins', 'time', 'speed', 'finesse', 'seed'],
    slot: 'ranked',
  },
  sprint: {
    screen: 'play',
    emblem: 'I',
    tint: '#14b8dc',
    options: [],
    details: () => [],
    layout: () => 'modern',
    figures: () => ['time', 'linesLeft', 'pieces', 'best'],
    target: () => SPRINT_LINES,
    tickMs: 100,
    side: 'splits',
    records: 'topTen',
    results: ['speed', 'finesse', 'keysPerPiece', 'pieces', 'lines', 'quads', 'time', 'seed'],
    slot: 'ranked',
  },
  ultra: {
    screen: 'play',
    emblem: 'Z',
    tint: '#f0404f',
    options: [],
    details: () => [],
    layout: () => 'modern',
    figures: () => ['timeLeft', 'score', 'lines', 'best'],
    target: () => null,
    tickMs: 1000,
    side: null,
    records: 'topTen',
    results: ['quads', 'spins', 'lines', 'speed', 'pieces', 'keysPerPiece', 'finesse', 'seed'],
    slot: 'ranked',
  },
  dig: {
    screen: 'play',
    emblem: 'L',
    tint: '#f07a1f',
    options: ['digRows'],
    details: ({ rows }) => [t().options.rows(rows)],
    layout: () => 'modern',
    figures: () => ['time', 'rowsLeft', 'pieces', 'best'],
    target: ({ rows }) => rows,
    tickMs: 100,
    side: null,
    records: 'topTen',
    results: ['piecesPerRow', 'pieces', 'speed', 'lines', 'keysPerPiece', 'finesse', 'time', 'seed'],
    slot: 'ranked',
  },
  versus: {
    screen: 'play',
    emblem: 'T',
    tint: '#9b4dff',
    options: ['versusLevel', 'versusPace', 'matchWins'],
    details: ({ level, pace }) => [t().botLevels[level], ...(pace ? [t().paces[pace]] : [])],
    layout: () => 'versus',
    figures: () => ['gravity', 'time'],
    target: () => null,
    tickMs: 1000,
    side: null,
    records: 'tallies',
    results: ['time', 'keysPerPiece', 'finesse', 'seed'],
    slot: 'ranked',
  },
  duel: {
    screen: 'play',
    emblem: 'Z',
    tint: '#e0469b',
    options: ['matchWins', 'firstPad'],
    details: (contest) => [t().options.firstTo(winsNeeded(contest))],
    layout: () => 'duel',
    figures: () => ['gravity', 'rounds', 'time'],
    target: () => null,
    tickMs: 1000,
    side: null,
    records: 'none',
    results: ['time', 'seed'],
    slot: 'duel',
  },
  practice: {
    screen: 'practice',
    emblem: 'S',
    tint: '#2fbf6a',
    options: ['practiceRules', 'practiceGravity'],
    details: ({ rules }) => [t().rules[rules]],
    layout: ({ rules }) => (rules === 'classic' ? 'study' : 'modern'),
    figures: ({ rules }) => (rules === 'classic' ? ['score', 'lines'] : ['lines', 'pieces', 'attack']),
    target: () => null,
    tickMs: null,
    side: null,
    records: 'none',
    results: [],
    slot: 'practice',
  },
};

export function lookOf(contest: Contest): Look {
  return LOOKS[contest.mode];
}

export function contestName(contest: Contest): string {
  return [t().modes[contest.mode].name, ...lookOf(contest).details(contest)].join(' · ');
}

/** In a duel an outcome is the left seat's. */
export function outcomeName({ mode }: Contest, outcome: Outcome): string {
  const { sides, outcomes, results } = t();
  if (mode !== 'duel' || (outcome !== 'won' && outcome !== 'lost')) return outcomes[outcome];
  return results.winner(outcome === 'won' ? sides.left : sides.right);
}

export function seatName({ mode }: Contest, seat: Seat): string {
  const { sides, hud } = t();
  if (mode === 'duel') return sides[SIDES[seat]];
  return seat === 0 ? hud.you : hud.bot;
}
