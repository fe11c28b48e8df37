import { playStyleOf } from '../bot/weights';
import type { Placement } from '../engine/piece';
import { play, playLine } from '../engine/play';
import { type Situation, SKILLS, type Skills } from '../engine/situation';
import { bookLines, openersWith } from '../openers/book';
import type { Continuation, Part } from './continuation';
import { lossInHindsight, partOf } from './continuation';
import type { Finding } from './effect';
import type { Comparison, Line } from './lines';
import { harmOf, lines, lineThrough } from './lines';
import { Planner } from './planner';
import { findingsOf } from './reasons';
import { standardsFor } from './standards';
import type { Verdict } from './verdict';
import { gradeOf, isChance, MAX_LOSS, THRESHOLDS } from './verdict';

/** The most that a placement can lose and still be an inaccuracy, or good. */
const AT_MOST = { inaccuracy: THRESHOLDS.mistake - 0.01, good: THRESHOLDS.inaccuracy - 0.01 };

interface Weighed extends Comparison {
  readonly part?: Part;
}

/** The search's loss, less what the player's own continuation shows. Only harm to the board makes it a mistake. */
function weigh(situation: Situation, played: Placement, continuation?: Continuation): Weighed {
  const compared = lineThrough(situation, played);
  const [better] = compared.line;
  if (compared.loss < THRESHOLDS.inaccuracy || !better || situation.goal === 'classic') return compared;
  const part = continuation && partOf(situation, played, continuation);
  let { loss } = compared;
  if (loss > AT_MOST.inaccuracy) {
    const isFatal = playLine(situation, compared.followUp).some(({ topsOut }) => topsOut);
    const harm = isFatal ? loss : part?.isRoof ? 0 : harmOf(situation, played);
    loss = Math.min(loss, Math.max(AT_MOST.inaccuracy, harm));
  }
  const paysOff = situation.goal === 'attack' || situation.goal === 'score';
  if (part && paysOff)
    loss = Math.min(loss, Math.max(THRESHOLDS.good, lossInHindsight(situation, [played, better], continuation, part)));
  return { ...compared, loss, part };
}

/** What a player knows, from the plainest part of it to all of it. */
function tiersOf(skills: Skills): Skills[] {
  const known = SKILLS.filter((skill) => skills[skill]);
  return [[], ...known.map((_, index) => known.slice(0, index + 1))].map((some: string[]) => ({
    hold: some.includes('hold'),
    tuck: some.includes('tuck'),
    spin: some.includes('spin'),
  }));
}

/** The simplest good line that the player knows, or else the best that they know. Null if they know all there is. */
function knownLine({ skills, ...situation }: Situation): Line | null {
  if (!skills || SKILLS.every((skill) => skills[skill]) || situation.goal === 'classic') return null;
  let best: Line | null = null;
  // Under garbage, lines that are merely good add up to a top-out.
  for (const tier of playStyleOf(situation) === 'defence' ? [skills] : tiersOf(skills)) {
    const placements = lines({ ...situation, skills: tier }, 1)[0]?.placements;
    if (!placements?.[0]) continue;
    const { loss } = judge(situation, placements[0]);
    if (loss < THRESHOLDS.inaccuracy) return { placements, loss };
    if (loss < (best?.loss ?? Infinity)) best = { placements, loss };
  }
  return best;
}

/** The line that Hint shows. It is never listed as a fault. */
export function hintFor(situation: Situation): Placement[] {
  return (knownLine(situation) ?? lines({ ...situation, skills: undefined }, 1)[0])?.placements ?? [];
}

function bookVerdict(situation: Situation, played: Placement, book: string[]): Verdict {
  const step = play(situation, played);
  const rest = [...bookLines(step.after)].find(({ opener }) => book.includes(opener))?.placements ?? [];
  return { grade: 'best', loss: 0, best: played, reasons: [], marks: [], line: [played, ...rest], followUp: [], book };
}

function explained(findings: readonly Finding[]): Pick<Verdict, 'reasons' | 'marks'> {
  return { reasons: findings.map(({ reason }) => reason), marks: findings.map(({ mark }) => mark) };
}

/**
 * A placement is sound if the book, the search or the player's own continuation shows it. A fault is what is left, if the
 * coach can say plainly what is wrong with it. The grade is the same for everyone; the line and the reasons suit the player's skills.
 */
export function judge(asked: Situation, played: Placement, continuation?: Continuation): Verdict {
  const situation = { ...asked, skills: undefined };
  const book = play(situation, played).topsOut ? [] : openersWith(situation, played);
  if (book.length > 0) return bookVerdict(situation, played, book);

  const { line, followUp, part, loss: weighed } = weigh(situation, played, continuation);
  // A piece that served the player's own T-spin did not give one up.
  const findings = (weighed >= THRESHOLDS.inaccuracy ? findingsOf(situation, followUp, line, part?.buried) : []).filter(
    ({ reason }) => reason.type !== 'laterSpin' || !part?.payoffs.length,
  );
  const first = findings[0]?.reason;
  const loss = Math.min(weighed, !first ? AT_MOST.good : isChance(first) ? AT_MOST.inaccuracy : MAX_LOSS);
  const payoff = first ? undefined : part?.payoffs[0];
  const verdict: Verdict = {
    grade: gradeOf(loss),
    loss,
    best: loss > 0 ? (line[0] as Placement) : played,
    line,
    followUp,
    ...explained(findings),
    ...(payoff && { setsUp: { step: payoff.step, lines: payoff.lock.lines, isPerfect: payoff.lock.perfect } }),
  };
  const known = first && knownLine(asked);
  if (!known) return verdict;

  const isBetter = known.loss <= Math.max(AT_MOST.good, loss - THRESHOLDS.inaccuracy);
  const own = new Planner(asked, standardsFor(asked)[0].weights).after(played).line;
  const plain = isBetter ? findingsOf(asked, own, known.placements, part?.buried) : [];
  if (plain.length === 0) return { ...verdict, isAdvanced: true };
  return {
    ...verdict,
    best: known.placements[0] as Placement,
    line: known.placements,
    followUp: own,
    ...explained(plain),
  };
}

export interface Candidate extends Line {
  /** The openers of which its first placement is a book move. */
  readonly book: readonly string[];
}

/** The analysis board's three lines. Each loses what its first placement would be graded by. */
export function candidatesIn(situation: Situation): Candidate[] {
  return lines(situation, 3, judge).map((line) => ({
    ...line,
    book: openersWith(situation, line.placements[0] as Placement),
  }));
}
