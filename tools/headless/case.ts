import * as v from 'valibot';
import { ACTIONS } from '../../shared/engine/actions';
import { boardProblem, formatBoard } from '../../shared/engine/board';
import type { GameEvent } from '../../shared/engine/events';
import { DEFAULT_HANDLING } from '../../shared/engine/handling';
import { cellsOf } from '../../shared/engine/piece';
import { createPosition, EMPTY_LAYOUT, type Layout, type Position } from '../../shared/engine/position';
import { soloist } from '../../shared/modes/mode';
import type { Contest, NewGame } from '../../shared/modes/setup';
import { createHeader } from '../../shared/replay/format';
import { Recorder } from '../../shared/replay/recorder';
import { RULESETS } from '../../shared/rules';
import { type Kind, RULES_IDS, type RulesId, type Spin } from '../../shared/rules/ruleset';
import type { Clock } from '../../shared/session/clock';
import { Session } from '../../shared/session/session';
import { parseOrExplain } from './lines';

const INPUTS = [...ACTIONS, 'pause', 'continue', 'restart'] as const;

const ENDLESS: Contest = { mode: 'marathon', endless: true, level: 1 };
const CONTESTS: Record<RulesId, Contest> = {
  classic: { mode: 'classic' },
  modern: ENDLESS,
  league: ENDLESS,
};
const STOPPED_CLOCK: Clock = { now: () => 0, after: () => () => {} };

const CaseSchema = v.object({
  rules: v.picklist(RULES_IDS),
  queue: v.pipe(v.string(), v.regex(/^[IJLOSTZ]+$/, 'it must be one or more of the letters IJLOSTZ')),
  board: v.optional(v.array(v.string()), []),
  inputs: v.pipe(
    v.optional(v.string(), ''),
    v.transform((text) => text.split(/\s+/).filter(Boolean)),
    v.array(v.picklist(INPUTS)),
  ),
});

/** Plays a case's untimed inputs in a session of the game. Throws an error that names the cause if it is not a valid case. */
export function playCase(
  value: unknown,
  listen: (event: GameEvent, position: Position) => void,
): { position: Position; paused: boolean } {
  const { rules: rulesId, queue, board, inputs } = parseOrExplain(CaseSchema, value);
  const rules = RULESETS[rulesId];
  const problem = boardProblem(rules, board);
  if (problem) throw new Error(problem);

  const positionIn = ({ game }: Session): Position => soloist(game).position;
  // A case's queue stands in for the randomizer, and runs on through a restart.
  const open = ({ contest }: NewGame, layout: Layout): Session => {
    const setup = { contest, seed: 0, seedChosen: false, handling: DEFAULT_HANDLING };
    const session = new Session(new Recorder(createHeader('0', '', setup)), STOPPED_CLOCK);
    soloist(session.game).position = { ...createPosition(rules, [...queue] as Kind[], layout), levelsUp: true };
    session.feed.onEvent((event) => listen(event, positionIn(session)));
    session.recorder.advance(0);
    return session;
  };
  let session = open({ contest: CONTESTS[rulesId] }, { ...EMPTY_LAYOUT, board });
  session.resume();
  for (const input of inputs) {
    const { drawn } = positionIn(session);
    if (input === 'restart') session = session.restart((order) => open(order, { ...EMPTY_LAYOUT, drawn }));
    else if (input === 'pause') session.pause();
    else if (input === 'continue') session.resume();
    else session.input({ type: 'action', action: input });
  }
  return { position: positionIn(session), paused: session.state.value === 'paused' };
}

/** The state after a case's inputs. */
export function runCase(value: unknown): Record<string, unknown> {
  let spin: Spin = 'none';
  const { position, paused } = playCase(value, (event, { pieces }) => {
    if (event.type === 'locked') spin = event.spin;
    else if (pieces === 0) spin = 'none';
  });
  const { rules, board, piece, queue, score, lines, hold, attack, over } = position;
  return {
    status: over ? 'over' : paused ? 'paused' : 'playing',
    board: formatBoard(rules, board),
    piece: piece && { kind: piece.kind, cells: cellsOf(rules, piece) },
    next: queue[0],
    score,
    lines,
    ...(rules.hold && { hold, attack, spin }),
  };
}
