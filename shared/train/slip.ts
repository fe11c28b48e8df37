import { placementKey } from '../bot/path';
import { routeOf } from '../bot/reach';
import { isUnderRoof } from '../coach/skills';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import type { Kind, Point } from '../rules/ruleset';
import { sumOf } from '../sum';
import type { Challenge } from './challenge';
import { attemptAt, holesIn } from './challenge';

/** What a placement asks of the hands, beyond steering and dropping. */
export type Technique = 'slide' | 'turn';

/** Where a wrong try first left the solution, in a player's terms. */
export type Slip = { readonly piece: number; readonly kind: Kind } & (
  | { readonly type: Technique | 'notSpun' | 'left' | 'right' | 'otherWay' }
  | { readonly type: 'hold' | 'takesPlace'; readonly other: Kind }
  | { readonly type: 'covers' | 'clearsEarly'; readonly count: number }
);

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
const keyOf = ({ before, placement }: Step): string => placementKey(before.rules, placement);
const middleOf = (step: Step): number => sumOf(cellsIn(step), ([x]) => x) / 4;

/** Pieces may come in another order than the solution's, so it is the first that goes to none of the solution's places. */
export function slipIn(challenge: Challenge, played: readonly Placement[]): Slip | undefined {
  const [own, model] = [attemptAt(challenge, played), attemptAt(challenge, challenge.solution)];
  const astray = own.findIndex((step) => !model.some((other) => keyOf(other) === keyOf(step)));
  const index = astray >= 0 ? astray : own.findIndex((step, at) => !model[at] || keyOf(model[at]) !== keyOf(step));
  const [step, due] = [own[index], model[index]];
  if (!step || !due) return undefined;
  const { kind } = step.placement.piece;
  const at = { piece: index + 1, kind };
  if (due.placement.piece.kind !== kind) return { ...at, type: 'hold', other: due.placement.piece.kind };
  if (cellsIn(step).join() === cellsIn(due).join()) return { ...at, type: 'notSpun' };
  const technique = techniqueOf(due);
  if (technique && techniqueOf(step) !== technique) return { ...at, type: technique };
  const covered = holesIn(step.after) - Math.max(holesIn(due.after), holesIn(step.before));
  if (covered > 0) return { ...at, type: 'covers', count: covered };

  const isUncleared = (later: number): boolean => model.slice(index, later).every(({ lock }) => lock.lines === 0);
  const robbed = model.find(
    (other, later) =>
      later > index &&
      isUncleared(later) &&
      cellsIn(other).some((cell) => cellsIn(step).some((mine) => `${mine}` === `${cell}`)),
  );
  if (robbed) return { ...at, type: 'takesPlace', other: robbed.placement.piece.kind };
  if (step.lock.lines > due.lock.lines) return { ...at, type: 'clearsEarly', count: step.lock.lines };
  const offset = middleOf(due) - middleOf(step);
  return { ...at, type: Math.abs(offset) < 1 ? 'otherWay' : offset < 0 ? 'left' : 'right' };
}
