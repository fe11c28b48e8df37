import { MARATHON_LINES } from '../../shared/modes/marathon';
import type { Contest, ContestOf, ModeId } from '../../shared/modes/setup';
import { SPRINT_LINES } from '../../shared/modes/sprint';
import type { Choices } from '../../shared/records/settings';
import type { Kind } from '../../shared/rules/ruleset';
import { t } from '../i18n';

export type FigureName =
  'score' | 'lines' | 'level' | 'pieces' | 'attack' | 'linesLeft' | 'rowsLeft' | 'time' | 'timeLeft' | 'best';
export type OptionName = Exclude<keyof Choices, 'mode'>;

/** All that the screens know about a mode. */
export interface Look<C extends Contest = Contest> {
  readonly screen: 'play' | 'practice';
  /** The piece beside its name. */
  readonly emblem: Kind;
  readonly options: readonly OptionName[];
  /** What sets one of its contests apart from the others. */
  details(contest: C): string[];
  /** `tutorial` is Classic's own picture, and `study` a Classic well with room for tools. */
  layout(contest: C): 'tutorial' | 'study' | 'modern' | 'versus';
  /** The numbers beside the well. The first is the one that the mode is about. */
  figures(contest: C): readonly FigureName[];
  /** The lines or rows that end it. */
  target(contest: C): number | null;
  /** How often its clock shows a new figure. Each tick costs a frame, so none is finer than it need be. */
  readonly tickMs: number | null;
  /** The box under the next pieces. */
  readonly side: 'state' | 'splits' | null;
  readonly records: 'topTen' | 'tallies' | 'none';
}

export const LOOKS: { readonly [Id in ModeId]: Look<ContestOf<Id>> } = {
  classic: {
    screen: 'play',
    emblem: 'O',
    options: [],
    details: () => [],
    layout: () => 'tutorial',
    figures: () => ['score', 'best', 'lines'],
    target: () => null,
    tickMs: null,
    side: 'state',
    records: 'topTen',
  },
  marathon: {
    screen: 'play',
    emblem: 'J',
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
  },
  sprint: {
    screen: 'play',
    emblem: 'I',
    options: [],
    details: () => [],
    layout: () => 'modern',
    figures: () => ['time', 'linesLeft', 'pieces', 'best'],
    target: () => SPRINT_LINES,
    tickMs: 100,
    side: 'splits',
    records: 'topTen',
  },
  ultra: {
    screen: 'play',
    emblem: 'Z',
    options: [],
    details: () => [],
    layout: () => 'modern',
    figures: () => ['timeLeft', 'score', 'lines', 'best'],
    target: () => null,
    tickMs: 1000,
    side: null,
    records: 'topTen',
  },
  dig: {
    screen: 'play',
    emblem: 'L',
    options: ['digRows'],
    details: ({ rows }) => [t().options.rows(rows)],
    layout: () => 'modern',
    figures: () => ['time', 'rowsLeft', 'pieces', 'best'],
    target: ({ rows }) => rows,
    tickMs: 100,
    side: null,
    records: 'topTen',
  },
  versus: {
    screen: 'play',
    emblem: 'T',
    options: ['versusLevel'],
    details: ({ level }) => [t().botLevels[level]],
    layout: () => 'versus',
    figures: () => ['level', 'time'],
    target: () => null,
    tickMs: 1000,
    side: null,
    records: 'tallies',
  },
  practice: {
    screen: 'practice',
    emblem: 'S',
    options: ['practiceRules', 'practiceGravity'],
    details: ({ rules }) => [t().rules[rules]],
    layout: ({ rules }) => (rules === 'classic' ? 'study' : 'modern'),
    figures: ({ rules }) => (rules === 'classic' ? ['score', 'lines'] : ['lines', 'pieces', 'attack']),
    target: () => null,
    tickMs: null,
    side: null,
    records: 'none',
  },
};

export function lookOf(contest: Contest): Look {
  return LOOKS[contest.mode];
}

export function contestName(contest: Contest): string {
  return [t().modes[contest.mode].name, ...lookOf(contest).details(contest)].join(' · ');
}
