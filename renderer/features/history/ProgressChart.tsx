import type { VNode } from 'preact';
import type { ReplaySummary } from '../../../shared/bridge';
import { t } from '../../i18n';
import { headline } from '../../i18n/format';
import { contestName } from '../../i18n/names';
import { Choice } from '../../widgets/controls';
import { DateChart } from '../../widgets/DateChart';
import type { HistoryController } from './history-controller';
import { meritOf } from './standings';

const GAMES_SHOWN = 200;

const nameOf = ([game]: readonly ReplaySummary[]): string => (game ? contestName(game.contest) : '');

/** One contest's results. Which one is the player's choice. */
export function ProgressChart({ controller }: { controller: HistoryController }): VNode {
  const { history } = t();
  const { chart } = controller;
  const shown = chart.slice(0, GAMES_SHOWN).reverse();
  const label = history.progress(shown.length);
  return (
    <DateChart
      title={shown.length > 0 ? `${nameOf(chart)} · ${label}` : ''}
      heading={
        controller.charts.value.length > 1 ? (
          <Choice<readonly ReplaySummary[]>
            label={label}
            value={chart}
            options={controller.charts.value}
            show={nameOf}
            onChange={(games) => controller.showChart(games)}
          />
        ) : undefined
      }
      points={shown.map((game) => ({ date: game.date, merit: meritOf(game), text: headline(game.contest, game) }))}
      line="record"
      empty={history.noChart}
    />
  );
}
