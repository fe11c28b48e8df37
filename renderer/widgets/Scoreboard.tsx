import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scoreline } from '../../shared/modes/mode';
import { figuresOf } from '../../shared/records/rank';
import { sumOf } from '../../shared/sum';
import { t } from '../i18n';
import { formatRate, formatTime } from '../i18n/format';
import { Pager } from './Pager';

const SEATS = [0, 1] as const;

interface Props {
  rounds: readonly Scoreline[];
  /** By seat. */
  names: readonly string[];
}

function cellsOf(sides: Scoreline['sides']): string[] {
  const figures = figuresOf(sides);
  const rates = (['pps', 'apm', 'app', 'vs'] as const).map((rate) => formatRate(figures, rate));
  return [...rates, String(sumOf(sides, ({ cancelled }) => cancelled)), String(sumOf(sides, ({ dug }) => dug))];
}

/** Both sides over some rounds. */
function Pair({ rounds, names, label }: Props & { label: string }): VNode {
  const sides = SEATS.map((seat) => cellsOf(rounds.flatMap((round) => round.sides[seat] ?? [])));
  const winsOf = (seat: number): number => rounds.filter(({ winner }) => winner === seat).length;
  const ms = sumOf(rounds, (round) => Math.max(...round.sides.map((side) => side.ms)));
  return (
    <tbody>
      {SEATS.map((seat) => (
        <tr key={seat}>
          {seat === 0 && (
            <th scope="rowgroup" rowSpan={2}>
              <b>{label}</b>
              {formatTime(ms, 0)}
            </th>
          )}
          <th scope="row" class={winsOf(seat) > winsOf(1 - seat) ? 'won' : undefined}>
            <bdi title={names[seat]}>{names[seat]}</bdi>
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

/** A match as a whole, and round by round. */
export function Scoreboard({ rounds, names, perPage }: Props & { perPage: number }): VNode {
  const { results, viewer, hud } = t();
  const [page, setPage] = useState(0);
  const first = page * perPage;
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
        {rounds.length > 1 && <Pair rounds={rounds} names={names} label={results.match} />}
        {rounds.slice(first, first + perPage).map((round, index) => (
          <Pair key={first + index} rounds={[round]} names={names} label={viewer.round(first + index + 1)} />
        ))}
      </table>
      <Pager label={hud.rounds} page={page} pages={Math.ceil(rounds.length / perPage)} onTurn={(at) => setPage(at)} />
    </>
  );
}
