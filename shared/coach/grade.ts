// Facts first, then the grade, then the words.
import { playLine, type Step } from '../engine/play';
import { bookLines, openersWith } from '../openers/book';
import type { Context } from './context';
import { chanceIn, isPayoff } from './facts/chance';
import { harmIn } from './facts/harm';
import { cleanNeighbours, isUnsteered } from './facts/misdrop';
import { buriedBy, payoffOf } from './facts/set-up';
import { type Comparison, carriedOn, lineThrough } from './lines';
import { preferenceIn } from './preference';
import { HARM, LOSS, WITHIN } from './tuning';
import { explained, type Finding, type Grade, type RuleName, type Verdict, withinGrade } from './verdict';

/** A placement before the coach. `search` is run at most once, and only if a rule asks. */
interface Case {
  readonly step: Step;
  readonly context: Context;
  search(): Comparison;
}

interface Ruling extends Partial<Pick<Verdict, 'book' | 'setsUp' | 'isMisdrop'> & Comparison> {
  readonly grade: Grade;
  readonly finding?: Finding;
}

function book({ step }: Case): Ruling | undefined {
  const openers = step.topsOut ? [] : openersWith(step.before, step.placement);
  if (openers.length === 0) return undefined;
  const rest = [...bookLines(step.after)].find(({ opener }) => openers.includes(opener))?.placements ?? [];
  return { grade: 'best', book: openers, line: [step.placement, ...rest] };
}

function payoff({ step }: Case): Ruling | undefined {
  return isPayoff(step) && !step.topsOut ? { grade: 'best' } : undefined;
}

function setUp({ step, context, search }: Case): Ruling | undefined {
  const setsUp = payoffOf(step, context.continuation);
  if (!setsUp || search().loss < LOSS.inaccuracy) return undefined;
  // A T-spin can come in spite of a piece, and the coach may have had a better one.
  const buried = buriedBy(step, context.continuation).length;
  const isSound = buried < HARM.blunderCells && search().loss < LOSS.blunder && !chanceIn(step);
  return isSound || setsUp.isPerfect ? { ...search(), grade: 'good', setsUp } : undefined;
}

function harm({ step, context, search }: Case): Ruling | undefined {
  const finding = harmIn(step, context);
  if (!finding || search().loss < (finding.isDoubtful ? HARM.leastLossIfDoubtful : HARM.leastLoss)) return undefined;
  const { before, placement } = step;
  // The board beside the player's has to show the difference, and to go on.
  const [better, next] = playLine(before, search().line) as [Step, Step?];
  if (next?.topsOut || !(finding.isAvoidedBy(better) || better.lock.lines > step.lock.lines)) return undefined;
  const isMeant = (other: Step): boolean =>
    finding.isAvoidedBy(other) && lineThrough(before, other.placement).loss < LOSS.mistake;
  const isMisdrop =
    isUnsteered({ situation: before, played: placement }) || (context.isQuick && cleanNeighbours(step).some(isMeant));
  const { reason } = finding;
  const isGrave = reason.type === 'topsOut' || (reason.type === 'buries' && reason.cells >= HARM.blunderCells);
  return { ...search(), grade: isGrave ? 'blunder' : 'mistake', finding, isMisdrop };
}

function chance({ step, context, search }: Case): Ruling | undefined {
  const finding = chanceIn(step);
  const tookAnother = context.continuation.slice(0, WITHIN.otherPayoff).some(isPayoff);
  if (!finding || tookAnother || search().loss < LOSS.inaccuracy) return undefined;
  return { ...search(), grade: 'inaccuracy', finding, line: carriedOn(step.before, [...finding.line]) };
}

function preference({ step, context, search }: Case): Ruling | undefined {
  const { loss, line, followUp } = search();
  if (loss < LOSS.inaccuracy) return undefined;
  const buried = buriedBy(step, context.continuation);
  const finding = preferenceIn(playLine(step.before, followUp), playLine(step.before, line), buried);
  return finding && { ...search(), grade: 'inaccuracy', finding };
}

function sound({ search }: Case): Ruling {
  return { ...search(), grade: search().loss < LOSS.good ? 'best' : 'good' };
}

/** The first that applies gives the grade. */
export const RULES: Readonly<Record<RuleName, (asked: Case) => Ruling | undefined>> = {
  book,
  payoff,
  setUp,
  harm,
  chance,
  preference,
  sound,
};

/** The grade is the same for every player. `rules` is for measuring what one of them does. */
export function verdictOn(step: Step, context: Context, rules: Partial<typeof RULES> = RULES): Verdict {
  const { before, placement } = step;
  let compared: Comparison | undefined;
  const search = (): Comparison => (compared ??= lineThrough(before, placement));
  for (const [rule, apply] of Object.entries(rules)) {
    const ruling = apply({ step, context, search });
    if (!ruling) continue;
    const { finding, line = carriedOn(before, [placement]), followUp = [], loss = 0, ...said } = ruling;
    const words = finding ? explained(finding) : { reasons: [] };
    const best = line[0] ?? placement;
    return { ...said, ...words, rule: rule as RuleName, loss: withinGrade(loss, said.grade), best, line, followUp };
  }
  throw new Error('the last rule always applies');
}
