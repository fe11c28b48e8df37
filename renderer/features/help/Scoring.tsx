import type { VNode } from 'preact';
import { attacksOf, type Clear, pointsFor } from '../../../shared/engine/scoring';
import { clearKind } from '../../../shared/engine/stats';
import { MODE_IDS } from '../../../shared/modes/setup';
import { RULESETS } from '../../../shared/rules';
import { sumOf } from '../../../shared/sum';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';

const PLAIN = { combo: 0, backToBack: false, perfect: false, garbageRows: 0, chainBefore: -1, chain: -1 };
const CLEARS: Clear[] = [
  ...[1, 2, 3, 4].map((lines): Clear => ({ ...PLAIN, lines, spin: 'none' })),
  ...[1, 2, 3].map((lines): Clear => ({ ...PLAIN, lines, spin: 'full' })),
];

/** The figures come from the rules themselves. */
export function Scoring(): VNode {
  const { help, clears, rules: names, hud, modes } = t();
  const { classic, modern } = RULESETS;
  const { scoring, attack } = modern;
  const attackOf = (clear: Clear): number => sumOf(attacksOf(attack, clear), Number);
  const bonus = (clear: Partial<Clear>): number => attackOf({ ...PLAIN, lines: 1, spin: 'none', ...clear });
  const range = (values: readonly number[]): string =>
    `+${[...new Set([values.find(Boolean) ?? 0, Math.max(...values)])].map(formatNumber).join('–')}`;
  const rows = [
    ...CLEARS.map((clear) => [
      clears[clearKind(clear) ?? 'single'],
      clear.spin === 'none' ? pointsFor(classic, clear) : '–',
      formatNumber(pointsFor(modern, clear)),
      attackOf(clear),
    ]),
    [hud.backToBack, '–', `× ${scoring.backToBackFactor}`, `+${bonus({ backToBack: true })}`],
    [help.eachCombo, '–', `+${scoring.perCombo}`, `+0–${bonus({ combo: Infinity })}`],
    [clears.perfect, '–', range(scoring.perfectClear), range(attack.perfectClear)],
  ];
  return (
    <>
      <div class="panel">
        <table class="table">
          <thead>
            <tr>
              <th class="wide">{help.clear}</th>
              <th>{names.classic}</th>
              <th>{help.timesLevel}</th>
              <th>{hud.attack}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...figures]) => (
              <tr key={name}>
                <td class="wide">{name}</td>
                {figures.map((figure, column) => (
                  <td key={column} class="figure">
                    {figure}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="help">{help.drops(scoring.perSoftRow, scoring.perHardRow)}</p>
      </div>
      <dl class="panel pairs">
        {MODE_IDS.map((mode) => [
          <dt key={mode}>{modes[mode].name}</dt>,
          <dd key={`${mode} scoring`}>{help.mode(modes[mode].goal, modes[mode].scoring)}</dd>,
        ])}
      </dl>
    </>
  );
}
