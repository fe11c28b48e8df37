// A game's mistakes as exercises.

import { think } from '../bot/search';
import { questionAt } from '../coach/context';
import type { GameRecord } from '../coach/game-record';
import { type Graded, isHopeless, listedIn } from '../coach/report/faults';
import type { Verdict } from '../coach/verdict';
import { mirroredLetters, mirroredRows } from '../diagram/rows';
import type { Placement } from '../engine/piece';
import { cellsOf } from '../engine/piece';
import { playLine } from '../engine/play';
import type { Situation } from '../engine/situation';
import { layoutFrom } from '../engine/situation';
import type { Turn } from '../engine/turn';
import type { ChosenMode } from '../modes/setup';
import type { Drill } from '../records/drills';
import { positionKeyOf, situationOfDrill, YARDSTICK } from '../records/drills';
import type { Training } from '../records/training';
import type { Kind, Point } from '../rules/ruleset';
import { rulesFrom, storedRules } from '../rules/stored';

const DRILLS_A_GAME = 5;

/** The game that they were made in. */
export interface Origin {
  readonly id: string;
  readonly mode?: ChosenMode;
}

function drillOf(situation: Situation, id: string): Drill {
  const { rules, unseen, goal, incoming, hands, stacksForQuads, linesLeft } = situation;
  return {
    id,
    goal,
    incoming,
    hands,
    stacksForQuads,
    linesLeft,
    yardstick: YARDSTICK,
    scene: { ...storedRules(rules), seed: unseen?.seed ?? 0, layout: layoutFrom(situation) },
  };
}

export function drillAt(record: GameRecord, index: number, { id, mode }: Origin, verdict?: Verdict): Drill {
  const [situation, played] = questionAt(record, index);
  return {
    ...drillOf(situation, `${id}#${index + 1}`),
    mode,
    played: cellsOf(situation.rules, played.piece).map(([x, y]) => [x, y]),
    reason: verdict?.reasons[0]?.type,
  };
}

/** No piece has the number 0, so a game has one such drill at most. */
export function rematchDrill(turns: readonly Turn[], round: number, from: number, { id, mode }: Origin): Drill {
  return { ...drillOf((turns[from] as Turn).situation, `${id}#0`), mode, rematch: { round, from } };
}

/** A position of the analysis board. */
export const chosenDrill = (situation: Situation, id: string): Drill => ({ ...drillOf(situation, id), isChosen: true });

/** The placement that a drill keeps as cells; a spin, if it could have been one. */
export function placementOf(drill: Drill): Placement | undefined {
  const situation = situationOfDrill(drill);
  const keyOf = (cells: readonly Point[]): string => cells.map(String).sort().join(' ');
  const played = keyOf(drill.played ?? []);
  const matches = think(situation, { width: Infinity, depth: 1, halfTurns: true }).filter(
    ({ piece }) => keyOf(cellsOf(situation.rules, piece)) === played,
  );
  return matches.find(({ spin }) => spin !== 'none') ?? matches[0];
}

/** A mistake that was a choice, on a board where a better one would have mattered. */
export function isWorthDrilling(situation: Situation, verdict: Verdict): boolean {
  if (verdict.rule !== 'harm' || verdict.isMisdrop || isHopeless({ situation })) return false;
  return !playLine(situation, verdict.line).some(({ topsOut }) => topsOut);
}

/** The worst of them. */
export function drillsIn(record: GameRecord, verdicts: readonly Graded[], origin: Origin): Drill[] {
  const at = (index: number): Verdict => verdicts[index] as Verdict;
  return listedIn(record, verdicts)
    .filter((index) => isWorthDrilling((record.turns[index] as Turn).situation, at(index)))
    .sort((a, b) => at(b).loss - at(a).loss)
    .slice(0, DRILLS_A_GAME)
    .map((index) => drillAt(record, index, origin, verdicts[index]));
}

/** Once a mistake has been solved it comes mirrored every other time, so that the idea is learnt and not the picture. */
export function comesMirrored({ cards }: Training, drill: Drill): boolean {
  const card = cards[positionKeyOf(drill)];
  return card?.solved === true && card.reps % 2 === 1;
}

export function mirrored(drill: Drill): Drill {
  const { board, queue, hold, garbage } = drill.scene.layout;
  const across = (x: number): number => rulesFrom(drill.scene).width - 1 - x;
  const layout = {
    ...drill.scene.layout,
    board: mirroredRows(board),
    queue: mirroredLetters(queue),
    hold: hold && (mirroredLetters(hold) as Kind),
    garbage: garbage?.map(({ rows, hole }) => ({ rows, hole: hole === null ? null : across(hole) })),
  };
  return { ...drill, scene: { ...drill.scene, layout }, played: drill.played?.map(([x, y]) => [across(x), y]) };
}
