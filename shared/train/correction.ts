import { routeOf } from '../bot/reach';
import { isUnderRoof } from '../coach/skills';
import type { Hands } from '../engine/hands';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { play, type Step } from '../engine/play';
import type { Point } from '../rules/ruleset';
import { sumOf } from '../sum';
import type { Challenge } from './challenge';
import { attemptAt } from './challenge';
import { wayOn } from './ways';

/** What a placement asks of the hands, beyond steering and dropping. */
export type Technique = 'slide' | 'turn';

/** What to do instead, in a player's terms. */
type Advice = Technique | 'notSpun' | 'left' | 'right' | 'higher' | 'otherWay' | 'hold' | 'noHold';

/** The first piece after which the task could no longer be done. */
export interface Correction {
  /** How many pieces came before it. */
  readonly kept: number;
  readonly played: Placement;
  /** False if a way on from it could be neither found nor ruled out. */
  readonly isCertain: boolean;
  readonly advice: Advice;
  /** A way to the aim from just before it. */
  readonly way: readonly Placement[];
}

export function techniqueOf(step: Step): Technique | undefined {
  if (step.placement.spin === 'none' && !isUnderRoof(step)) return undefined;
  const keys = (routeOf(step.before, step.placement) ?? []).map(({ key }) => key);
  const afterDrop = keys.slice(
    Math.max(
      0,
      keys.findIndex((key) => key === 'sink' || key === 'soft'),
    ),
  );
  return afterDrop.some((key) => key === 'cw' || key === 'ccw' || key === 'flip') ? 'turn' : 'slide';
}

const cellsIn = ({ before, placement }: Step): Point[] => cellsOf(before.rules, placement.piece);
const middleOf = (step: Step): number => sumOf(cellsIn(step), ([x]) => x) / 4;

/** The same wherever the piece lies, as long as it faces the same way. */
function outlineOf(step: Step): string {
  const cells = cellsIn(step);
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  return cells
    .map(([x, y]) => `${x - left},${y - bottom}`)
    .sort()
    .join(' ');
}

function adviceFor(step: Step, due: Step): Advice {
  const { kind } = due.placement.piece;
  if (kind !== step.placement.piece.kind) return kind === due.before.queue[0] ? 'noHold' : 'hold';
  if (cellsIn(step).join() === cellsIn(due).join()) return 'notSpun';
  const technique = techniqueOf(due);
  if (technique) return technique;
  if (outlineOf(step) !== outlineOf(due)) return 'otherWay';
  const offset = middleOf(due) - middleOf(step);
  if (offset === 0) return 'higher';
  return offset < 0 ? 'left' : 'right';
}

/** For an attempt that has failed. It searches backwards, where few pieces are left. */
export function correctionOf(challenge: Challenge, attempt: readonly Placement[], hands?: Hands): Correction | null {
  let isCertain = true;
  for (const [kept, step] of [...attemptAt(challenge, attempt).entries()].reverse()) {
    const { placement: played, before } = step;
    const way = wayOn(challenge, attempt.slice(0, kept), hands, played.piece.kind);
    if (typeof way === 'object' && way[0])
      return { kept, played, isCertain, way, advice: adviceFor(step, play(before, way[0])) };
    isCertain = way === 'none';
  }
  return null;
}
