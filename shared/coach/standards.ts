import type { PlayStyle } from '../bot/weights';
import { playStyleOf, WEIGHTS, type Weights } from '../bot/weights';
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

const MISTAKE: Readonly<Record<PlayStyle, number>> = {
  classic: 350,
  rescue: 600,
  sprint: 350,
  dig: 500,
  score: 460,
  attack: 460,
  defence: 560,
};

/** The bot sprints on a low stack, which takes no fewer pieces than a higher one. */
const ANY_HEIGHT: Partial<Weights> = { peak: -10, mean: 0, meanSquared: 0, landing: -10, wellDepth: -15, readyFour: 0 };

/** Clean stacking beside a well of any depth, in any column. */
const QUADS: Weights = {
  ...WEIGHTS.sprint,
  peak: -12,
  mean: 0,
  meanSquared: 0,
  landing: -10,
  high: -2,
  rims: 0,
  parity: 0,
  step1: -10,
  step2: -35,
  wellAtWall: 0,
  wellAt1: 0,
  wellAt2: 0,
  wellAt3: 0,
  banksLevel: 0,
  banks1: 0,
  banks2: 0,
  wellDepth: 0,
  wellBeyondFour: 0,
  readyRow: 10,
  readyFour: 0,
  onTheWay: ON_THE_WAY,
};
const BURNS: Partial<Weights> = { clear1: -60, clear2: -90, clear3: -90, clear4: 120, miniSpin: -60 };

/** Under garbage: the bot's own defence, with no eye for T-spins. Without them, plain clears are what keeps a player alive. */
const NO_SPINS: Partial<Weights> = {
  slot0: 0,
  slot1: 0,
  slot2: 0,
  wastedT: 0,
  reserveT: 0,
  spin1: -250,
  spin2: -450,
  spin3: -600,
  wellAtWall: 0,
  wellAt1: 0,
  wellAt2: 0,
  wellAt3: 0,
  banksLevel: 0,
  banks1: 0,
  banks2: 0,
  clear1: 0,
  clear2: 0,
  clear3: 20,
  clear4: 120,
  closedHole: -60,
  openHole: -30,
  onTheWay: ON_THE_WAY,
};

/** With the stack and the waiting garbage this high, any clear is welcome. */
export const isInTrouble = ({ board, incoming, rules }: Situation): boolean =>
  board.length + incoming > 0.6 * rules.visibleRows;

function quadStandard(situation: Situation): Standard {
  if (playStyleOf(situation) !== 'defence')
    return { weights: { ...QUADS, ...BURNS }, mistake: MISTAKE.sprint, spinsPay: false, bigClearsPay: true };
  return {
    weights: { ...WEIGHTS.defence, ...NO_SPINS },
    mistake: MISTAKE.defence,
    spinsPay: false,
    bigClearsPay: !isInTrouble(situation),
  };
}

/** A T-spin double that stands ready is worth taking, whatever the player set out to do. */
function hasReadySpin(situation: Situation): boolean {
  return profileIn(situation).slotLines >= 2;
}

/** A board as anyone can see it: holes, towers and gaps count, a T-spin slot is no hole, and no attack earns anything. */
const TIDY: Weights = { ...QUADS, high: -10, danger: -80, slot0: 1, slot1: 1, slot2: 1 };

/** The standard by which a placement's harm is measured. */
export function tidyStandard(situation: Situation): Pick<Standard, 'weights' | 'mistake'> {
  return situation.goal === 'dig' ? standardsFor(situation)[0] : { weights: TIDY, mistake: MISTAKE.sprint };
}

/** For the last pieces of a race, where only lines count. */
export const FINISHING: Weights = { ...QUADS, clear1: 3000, clear2: 6000, clear3: 9000, clear4: 12_000 };

/** The standard by which the coach advises, and then any other that may speak for a placement. */
export function standardsFor(situation: Situation): [Standard, ...Standard[]] {
  const style = playStyleOf(situation);
  const spinsPay = situation.goal === 'attack' || situation.goal === 'score';
  const ofMode: Standard = {
    weights: { ...WEIGHTS[style], ...(style === 'sprint' && ANY_HEIGHT), onTheWay: ON_THE_WAY },
    mistake: MISTAKE[style],
    spinsPay,
    bigClearsPay: (spinsPay && !isInTrouble(situation)) || situation.goal === 'classic',
  };
  const mayStack = style === 'sprint' || (spinsPay && !hasReadySpin(situation));
  const knowsNoSpins = spinsPay && situation.skills?.spin === false;
  return knowsNoSpins || (situation.stacksForQuads && mayStack) ? [quadStandard(situation), ofMode] : [ofMode];
}
