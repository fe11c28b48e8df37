// The order in which the game is learnt. It holds names alone, so that Home can show it without the lessons' code.

import type { ChosenMode } from '../modes/setup';
import { openerKey } from '../openers/shapes';
import type { Training } from '../records/training';

/** Each step, with the mode in which to try it. */
export const CHAPTERS = {
  basics: { flat: 'classic', holes: 'classic', preview: 'classic', dig: 'classic' },
  stacking: {
    hold: 'marathon',
    tuck: 'marathon',
    quad: 'marathon',
    nineZero: 'sprint',
    sixThree: 'sprint',
    finesse: 'sprint',
  },
  fighting: {
    downstack: 'dig',
    combo: 'versus',
    spin: 'ultra',
    backToBack: 'ultra',
    garbage: 'versus',
    cancel: 'versus',
  },
  spins: { triple: 'ultra', donation: 'ultra', twistSZ: 'dig', twistJL: 'dig' },
  openers: { TKI: 'versus', 'DT Cannon': 'versus', PCO: 'versus', 'Honey Cup': 'versus' },
} as const satisfies Record<string, Record<string, ChosenMode>>;

export type Chapter = keyof typeof CHAPTERS;
export type PathStep = { [Each in Chapter]: keyof (typeof CHAPTERS)[Each] }[Chapter];
export type LessonId = Exclude<PathStep, keyof typeof CHAPTERS.openers>;

const MODES: Readonly<Record<PathStep, ChosenMode>> = Object.assign({}, ...Object.values(CHAPTERS));
export const PATH = Object.keys(MODES) as PathStep[];
export const isLesson = (step: PathStep): step is LessonId => !Object.hasOwn(CHAPTERS.openers, step);
export const LESSON_IDS = PATH.filter(isLesson);

export function isDone(training: Training, step: PathStep): boolean {
  if (!isLesson(step)) return (training.openers[openerKey(step)]?.built ?? 0) > 0;
  return step in training.lessons && !isFailed(training, step);
}

export const isFailed = (training: Training, step: PathStep): boolean => training.lessons[step]?.isFailed === true;

export const lessonsLearnt = (training: Training): LessonId[] => LESSON_IDS.filter((id) => isDone(training, id));

const lastTaken = ({ today }: Training): PathStep | undefined => PATH.find((step) => step === today.lesson?.step);

/**
 * A lesson that was failed comes first. Then the first step that is left after the one last taken, so that whoever skips
 * ahead is not sent back. Nothing before `start` is offered: the player's games have shown it.
 */
export function nextStep(training: Training, start: PathStep = 'flat'): PathStep | undefined {
  const open = PATH.slice(PATH.indexOf(start));
  const ahead = open.slice(open.indexOf(lastTaken(training) as PathStep) + 1);
  return PATH.find((step) => isFailed(training, step)) ?? [...ahead, ...open].find((step) => !isDone(training, step));
}

export function modeToTry(training: Training, start?: PathStep): ChosenMode {
  return MODES[lastTaken(training) ?? nextStep(training, start) ?? 'PCO'];
}
