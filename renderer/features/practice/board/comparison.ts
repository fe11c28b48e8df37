// What the two boards can show: the coach's lines, a move beside the better one, or two variations.

import { type Signal, signal } from '@preact/signals';
import type { MarkedCells, Verdict } from '../../../../shared/coach/verdict';
import type { Barrage } from '../../../../shared/engine/barrage';
import { play, playLineUnder, type Step } from '../../../../shared/engine/play';
import type { Situation } from '../../../../shared/engine/situation';
import { along, down, lineOf, type Tree } from '../../../../shared/modes/tree';
import { type Circumstances, turnsOn } from '../../../../shared/modes/tree-turns';
import { LinePlayer } from '../../../game/line-player';
import { t } from '../../../i18n';
import { sentenceOf } from '../../../i18n/reasons';
import type { Services } from '../../../services/services';
import type { CoachLine } from './live-coach';

type Pair<Each> = readonly [Each, Each];

export interface Offer {
  readonly title: string;
  readonly names: readonly string[];
  readonly first: Pair<number>;
  readonly says?: string;
  readonly mark?: MarkedCells;
  steps(chosen: Pair<number>): Pair<readonly Step[]>;
}

export class Comparison {
  readonly player: LinePlayer;
  readonly shown: Signal<{ readonly chosen: Pair<number>; readonly steps: Pair<readonly Step[]> }>;

  constructor(
    services: Services,
    readonly offer: Offer,
  ) {
    this.shown = signal({ chosen: offer.first, steps: offer.steps(offer.first) });
    this.player = new LinePlayer(services, () => this.shown.value.steps);
    this.player.show(0);
  }

  /** Choosing the line of the other board swaps the two. */
  choose(side: number, line: number): void {
    const before = this.shown.peek().chosen;
    const other = before[1 - side] === line ? before[side] : before[1 - side];
    const chosen = (side === 0 ? [line, other] : [other, line]) as [number, number];
    this.shown.value = { chosen, steps: this.offer.steps(chosen) };
    this.player.show(0);
  }
}

const ofFixed =
  (lines: readonly (readonly Step[])[]): Offer['steps'] =>
  ([left, right]) => [lines[left] ?? [], lines[right] ?? []];

export function coachLines(lines: readonly CoachLine[], shown: number): Offer {
  const { board } = t();
  return {
    title: board.lines,
    names: lines.map((_, index) => board.line(index + 1)),
    first: [0, shown || 1],
    steps: ofFixed(lines.map(({ steps }) => steps)),
  };
}

/** The continuation that a grade rests on, beside the best line. `own` is how the player's line goes on. */
export function groundsOf(verdict: Verdict, own: readonly Step[], barrage?: Barrage): Offer {
  const { board, review } = t();
  const { reasons, mark, line, followUp, setsUp } = verdict;
  const situation = own[0]?.before as Situation;
  const steps = setsUp
    ? own.slice(0, setsUp.step + 1)
    : playLineUnder(barrage, situation, followUp.length > 0 ? followUp : line);
  return {
    title: board.why,
    names: [setsUp ? review.yours : board.thenBest, review.coachs],
    first: [0, 1],
    says: reasons[0] && sentenceOf(reasons[0]),
    mark,
    steps: ofFixed([steps, followUp.length > 0 ? playLineUnder(barrage, situation, line) : []]),
  };
}

export const stepsOn = (line: readonly Tree[], circumstances: Circumstances): Step[] =>
  turnsOn(line, circumstances).map(({ situation, played }) => play(situation, played, line[0]?.origin?.barrage));

/** The end of each line, the main one first, with the depth at which it branched off. */
function endsOf(tree: Tree): { end: Tree; from: number }[] {
  const ends: { end: Tree; from: number }[] = [];
  for (const waiting = [{ end: along(tree, -Infinity), from: 0 }]; waiting.length > 0; ) {
    const { end, from } = waiting.pop() as (typeof ends)[number];
    if (end.node.children.length === 0) ends.push({ end, from });
    for (let index = end.node.children.length - 1; index >= 0; index--)
      waiting.push({ end: down(end, index) as Tree, from: index > 0 ? end.depth + 1 : from });
  }
  return ends;
}

/** Any two lines of the tree, from where they part. A long one is cut to the other's length, or to the pieces in view. */
export function variationsIn(tree: Tree, circumstances: Circumstances): Offer {
  const { board } = t();
  const ends = endsOf(tree);
  const { start } = along(tree, Infinity).node;
  const current = ends.findIndex(({ end }) => end.node.start === start);
  return {
    title: board.compare,
    names: ends.map(({ from }, index) => (index === 0 ? board.mainLine : board.variation(index, from))),
    first: [0, current || ends.length - 1],
    steps(chosen): Pair<Step[]> {
      const [left, right] = chosen.map((index) => lineOf(ends[index]?.end as Tree)) as [Tree[], Tree[]];
      const fork = left.findIndex(({ node }, depth) => node.start !== right[depth]?.node.start);
      const end = Math.max(Math.min(left.length, right.length), fork + 1 + start.rules.previews);
      return [stepsOn(left.slice(fork, end), circumstances), stepsOn(right.slice(fork, end), circumstances)];
    },
  };
}
