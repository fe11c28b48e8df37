import { type Style, styleOf, WEIGHTS, type Weights } from '../bot/weights';
import type { Situation } from '../engine/situation';
import { profileIn } from './profile';

/** One way to play well, by which a placement can be judged. */
export interface Standard {
  readonly weights: Weights;
  /** The search value that a mistake loses. */
  readonly mistake: number;
  readonly spinsPay: boolean;
  readonly bigClearsPay: boolean;
}

/**
 * The bot can mend almost any board within its previews, and a player cannot be counted on to.
 * So each board on the way counts for this percentage of the last one, which is more than in play.
 */
const ON_THE_WAY = 20;

const MISTAKE: Readonly<Record<Style, number>> = {
  classic: 350,
  rescue: 600,
  sprint: 350,
  dig: 500,
  score: 460,
  attack: 460,
};

/** The bot sprints on a low stack, which takes no fewer pieces than a higher one. */
const ANY_HEIGHT: Partial<Weights> = { peak: -10, mean: 0, meanSquared: 0, landing: -10, wellDepth: -15, readyFour: 0 };

/** Clean stacking beside a well of any depth, in any column. */
const QUADS: Weights = {
  ...WEIGHTS.sprint,
  ...{ peak: -12, mean: 0, meanSquared: 0, landing: -10, high: -2, rims: 0, parity: 0, step1: -10, step2: -35 },
  ...{ wellAtWall: 0, wellAt1: 0, wellAt2: 0, wellAt3: 0, banksLevel: 0, banks1: 0, banks2: 0 },
  ...{ wellDepth: 0, wellBeyondFour: 0, readyRow: 10, readyFour: 0, onTheWay: ON_THE_WAY },
};
const BURNS: Partial<Weights> = { clear1: -60, clear2: -90, clear3: -90, clear4: 120, miniSpin: -60 };

function quadStandard({ goal }: Situation): Standard {
  const weights = goal === 'sprint' ? QUADS : { ...QUADS, ...BURNS };
  return { weights, mistake: MISTAKE.sprint, spinsPay: false, bigClearsPay: true };
}

/** A T-spin double that stands ready is worth taking, whatever the player set out to do. */
function hasReadySpin(situation: Situation): boolean {
  return profileIn(situation).slotLines >= 2;
}

/** The standard by which the coach advises, and then any other that may speak for a placement. */
export function standardsFor(situation: Situation): [Standard, ...Standard[]] {
  const style = styleOf(situation);
  const spinsPay = style === 'attack' || style === 'score';
  const ofMode: Standard = {
    weights: { ...WEIGHTS[style], ...(style === 'sprint' && ANY_HEIGHT), onTheWay: ON_THE_WAY },
    mistake: MISTAKE[style],
    spinsPay,
    bigClearsPay: spinsPay || situation.goal === 'classic',
  };
  const mayStack = style === 'sprint' || (spinsPay && !hasReadySpin(situation));
  return situation.stacksForQuads && mayStack ? [quadStandard(situation), ofMode] : [ofMode];
}
