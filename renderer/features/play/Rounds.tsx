import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Effort, Game, RoundResult } from '../../../shared/modes/mode';
import { totalOf } from '../../../shared/modes/versus';
import { figuresOf } from '../../../shared/records/rank';
import { t } from '../../i18n';
import { formatRate, formatTime } from '../../i18n/format';
import { seatName } from '../../i18n/names';
import { Choice } from '../../widgets/controls';

type Row = Omit<RoundResult, 'received'>;

const ROUNDS_A_PAGE = 3;

function cellsOf(effort: Effort, ms: number): string[] {
  const figures = figuresOf([{ ms, ...effort }]);
  const rates = (['pps', 'apm', 'app', 'vs'] as const).map((rate) => formatRate(figures, rate));
  return [...rates, String(effort.cancelled), String(effort.dug)];
}

function spanOf(page: number, rounds: number): string {
  const first = page * ROUNDS_A_PAGE + 1;
  const last = Math.min(rounds, first + ROUNDS_A_PAGE - 1);
  return first === last ? String(first) : `${first}–${last}`;
}

function Pair({ game, label, round }: { game: Game; label: string; round: Row }): VNode {
  const sides = round.efforts.map((effort) => cellsOf(effort, round.ms));
  return (
    <tbody>
      {([0, 1] as const).map((seat) => (
        <tr key={seat}>
          {seat === 0 && (
            <th scope="rowgroup" rowSpan={2}>
              <b>{label}</b>
              {formatTime(round.ms, 0)}
            </th>
          )}
          <th scope="row" class={seat === round.winner ? 'won' : undefined}>
            {seatName(game.setup.contest, seat)}
          </th>
          {sides[seat]?.map((figure, column) => (
            <td key={column} class={Number(figure) > Number(sides[1 - seat]?.[column]) ? 'ahead' : undefined}>
              {figure}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** Both sides of a match, as a whole and round by round. */
export function Rounds({ game }: { game: Game }): VNode {
  const { results, viewer } = t();
  const [page, setPage] = useState(0);
  const rounds = game.match?.rounds ?? [];
  const first = page * ROUNDS_A_PAGE;
  const total = (seat: 0 | 1): Effort => totalOf(rounds.map(({ efforts }) => efforts[seat]));
  const whole: Row = {
    ms: rounds.reduce((sum, { ms }) => sum + ms, 0),
    winner: game.outcome === 'won' ? 0 : 1,
    efforts: [total(0), total(1)],
  };
  return (
    <>
      <table class="rounds">
        <thead>
          <tr>
            <td colSpan={2} />
            {results.efforts.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        {rounds.length > 1 && <Pair game={game} label={results.match} round={whole} />}
        {rounds.slice(first, first + ROUNDS_A_PAGE).map((round, index) => (
          <Pair key={first + index} game={game} label={viewer.round(first + index + 1)} round={round} />
        ))}
      </table>
      {rounds.length > ROUNDS_A_PAGE && (
        <Choice
          label={t().hud.rounds}
          value={page}
          options={[...Array(Math.ceil(rounds.length / ROUNDS_A_PAGE)).keys()]}
          show={(at) => `${spanOf(at, rounds.length)} / ${rounds.length}`}
          onChange={(at) => setPage(at)}
        />
      )}
    </>
  );
}
