import type { VNode } from 'preact';
import type { ReplaySummary } from '../../../shared/bridge';
import { t } from '../../i18n';
import { headline } from '../../i18n/format';
import { contestName } from '../../view/looks';
import { meritOf } from './standings';

const WIDTH = 560;
const HEIGHT = 84;
const GAMES_SHOWN = 200;

/** One contest's results in the order they were played. Better is always higher. */
export function ProgressChart({ games }: { games: readonly ReplaySummary[] }): VNode {
  const shown = games.slice(0, GAMES_SHOWN).reverse();
  const byMerit = shown.toSorted((a, b) => meritOf(a) - meritOf(b));
  const [worst, best] = [byMerit[0], byMerit.at(-1)];
  if (!worst || !best || shown.length < 2) return <p class="panel chart empty">{t().history.noChart}</p>;
  const range = meritOf(best) - meritOf(worst) || 1;
  const xOf = (index: number): number => (index / (shown.length - 1)) * WIDTH;
  const yOf = (merit: number): number => HEIGHT * (1 - (merit - meritOf(worst)) / range);
  let record = -Infinity;
  const records = shown.map((game, index) => {
    record = Math.max(record, meritOf(game));
    return index === 0 ? `M0 ${yOf(record)}` : `H${xOf(index)}V${yOf(record)}`;
  });
  const title = t().history.progress(contestName(best.contest), shown.length);
  return (
    <div class="panel chart">
      <span class="label">{title}</span>
      <p>
        <b>{headline(best.contest, best)}</b>
        <span>{headline(worst.contest, worst)}</span>
      </p>
      <svg viewBox={`-5 -5 ${WIDTH + 10} ${HEIGHT + 10}`} role="img" aria-label={title}>
        <path class="record" d={records.join('')} />
        <path class="games" d={shown.map((game, index) => `M${xOf(index)} ${yOf(meritOf(game))}h0`).join('')} />
      </svg>
    </div>
  );
}
