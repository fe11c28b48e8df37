import type { VNode } from 'preact';
import { nextAttackIn } from '../../../../shared/engine/barrage';
import { parseBoard } from '../../../../shared/engine/board';
import type { Tree } from '../../../../shared/modes/tree';
import { t } from '../../../i18n';
import { StillWell } from '../../../view/Well';

const CELL = 7;

/** In a round of a match: the rival's well as this piece came, and their next attack. */
export function Rivalry({ tree: { origin, node } }: { tree: Tree }): VNode | null {
  const { rematch } = t();
  const { rules, phase } = node.start;
  if (!origin?.barrage || !origin.rival || !phase) return null;
  const { name, wells } = origin.rival;
  const { board = [] } = wells.findLast(({ at }) => at <= phase.ms) ?? {};
  const next = nextAttackIn(origin.barrage, phase);
  return (
    <div class="panel rivalry last">
      <StillWell rules={rules} cell={CELL} picture={{ board: parseBoard(rules, board) }} label={name} />
      <bdi title={name}>{name}</bdi>
      {next ? (
        <p>
          <small>{rematch.nextAttack}</small>
          <b>{rematch.rows(next.rows)}</b>
          <small>{rematch.arrives(next.pieces)}</small>
        </p>
      ) : (
        <p>
          <small>{rematch.noAttack}</small>
        </p>
      )}
    </div>
  );
}
