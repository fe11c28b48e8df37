import { levelOf } from '../../shared/engine/position';
import { isJourney } from '../../shared/modes/journey';
import { MARATHON_LINES } from '../../shared/modes/marathon';
import { type Game, soloist } from '../../shared/modes/mode';
import type { Contest, ContestOf, ModeId } from '../../shared/modes/setup';
import { SPRINT_LINES } from '../../shared/modes/sprint';
import type { Choices } from '../../shared/records/settings';
import type { Kind } from '../../shared/rules/ruleset';
import { placeAt, type Scene } from '../../shared/scenes';

export type FigureName =
  | 'rounds'
  | 'score'
  | 'lines'
  | 'pieces'
  | 'attack'
  | 'linesLeft'
  | 'rowsLeft'
  | 'time'
  | 'timeLeft'
  | 'best'
  | 'gravity'
  | 'multiplier';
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
  | 'attack'
  | 'vs'
  | 'piecesPerRow'
  | 'seed';
export type OptionName = Exclude<keyof Choices, 'mode' | 'duelNames'>;

/** How a mode is drawn. */
export interface Look<C extends Contest = Contest> {
  /** The piece beside its name. */
  readonly emblem: Kind;
  readonly options: readonly OptionName[];
  /** `tutorial` is Classic's own picture, and `study` a Classic well with room for tools. */
  layout(contest: C): 'tutorial' | 'study' | 'modern' | 'versus' | 'duel';
  /** The numbers beside the well. The first is the one that the mode is about. */
  figures(contest: C): readonly FigureName[];
  /** The lines or rows that end it. */
  target(contest: C): number | null;
  /** How often its clock shows a new figure. Each tick costs a frame, so none is finer than it need be. */
  readonly tickMs: number | null;
  /** Whether people play it again and again, so that its results take R before a name. */
  readonly isReplayed?: boolean;
  /** The box under the next pieces. */
  readonly side: 'state' | 'splits' | null;
  /** The figures of its results. The first two stand under the headline, or three in Versus. */
  readonly results: readonly ResultName[];
}

/** What makes a long round harder. */
const growingIn = ({ rules }: ContestOf<'versus' | 'duel'>): FigureName =>
  rules === 'league' ? 'multiplier' : 'gravity';

export const LOOKS: { readonly [Id in ModeId]: Look<ContestOf<Id>> } = {
  classic: {
    emblem: 'O',
    options: ['classicRising'],
    layout: () => 'tutorial',
    figures: () => ['score', 'best', 'lines'],
    target: () => null,
    tickMs: null,
    side: 'state',
    results: ['lines', 'quads', 'pieces', 'time'],
  },
  marathon: {
    emblem: 'J',
    options: ['marathonEndless', 'marathonLevel'],
    layout: () => 'modern',
    figures: () => ['score', 'lines', 'time', 'best'],
    target: ({ endless }) => (endless ? null : MARATHON_LINES),
    tickMs: 1000,
    side: null,
    results: ['level', 'lines', 'quads', 'spins', 'time', 'speed', 'finesse', 'seed'],
  },
  sprint: {
    emblem: 'I',
    options: [],
    layout: () => 'modern',
    figures: () => ['time', 'linesLeft', 'pieces', 'best'],
    target: () => SPRINT_LINES,
    tickMs: 100,
    side: 'splits',
    isReplayed: true,
    results: ['speed', 'finesse', 'keysPerPiece', 'pieces', 'lines', 'quads', 'time', 'seed'],
  },
  ultra: {
    emblem: 'Z',
    options: [],
    layout: () => 'modern',
    figures: () => ['timeLeft', 'score', 'lines', 'best'],
    target: () => null,
    tickMs: 1000,
    side: null,
    isReplayed: true,
    results: ['quads', 'spins', 'lines', 'speed', 'pieces', 'keysPerPiece', 'finesse', 'seed'],
  },
  dig: {
    emblem: 'L',
    options: ['digRows'],
    layout: () => 'modern',
    figures: () => ['time', 'rowsLeft', 'pieces', 'best'],
    target: ({ rows }) => rows,
    tickMs: 100,
    side: null,
    isReplayed: true,
    results: ['piecesPerRow', 'pieces', 'speed', 'lines', 'keysPerPiece', 'finesse', 'time', 'seed'],
  },
  versus: {
    emblem: 'T',
    options: ['versusLevel', 'versusPace', 'matchRules', 'matchWins'],
    layout: () => 'versus',
    figures: (contest) => [growingIn(contest), 'time'],
    target: () => null,
    tickMs: 1000,
    side: null,
    results: ['attack', 'speed', 'vs', 'time', 'keysPerPiece', 'finesse', 'seed'],
  },
  duel: {
    emblem: 'Z',
    options: ['handicap', 'matchRules', 'matchWins', 'firstPad'],
    layout: () => 'duel',
    figures: (contest) => [growingIn(contest), 'rounds', 'time'],
    target: () => null,
    tickMs: 1000,
    side: null,
    results: ['time', 'seed'],
  },
  practice: {
    emblem: 'S',
    options: ['practiceRules', 'practiceGravity'],
    layout: ({ rules }) => (rules === 'classic' ? 'study' : 'modern'),
    figures: ({ rules }) => (rules === 'classic' ? ['score', 'lines'] : ['lines', 'pieces', 'attack']),
    target: () => null,
    tickMs: null,
    side: null,
    results: [],
  },
  rematch: {
    emblem: 'Z',
    options: [],
    layout: () => 'versus',
    figures: () => [],
    target: () => null,
    tickMs: 50,
    side: null,
    results: [],
  },
};

export function lookOf(contest: Contest): Look {
  return LOOKS[contest.mode];
}

export function sceneOf(game: Game): Scene {
  const { contest } = game.setup;
  if (contest.mode === 'marathon' || isJourney(contest)) return placeAt(levelOf(soloist(game).position));
  return contest.mode === 'rematch' ? 'versus' : contest.mode;
}
