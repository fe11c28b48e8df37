import type { VNode } from 'preact';
import { CLEAR_KINDS } from '../../../shared/engine/stats';
import { positionAt } from '../../../shared/modes/mode';
import type { Recorder } from '../../../shared/replay/recorder';
import { t } from '../../i18n';
import { formatNumber, formatTime } from '../../i18n/format';

const ratio = (count: number, per: number): string => (per > 0 ? count / per : 0).toFixed(2);

/** The figures of a game that has ended. */
export function Summary({ recorder: { game, stats } }: { recorder: Recorder }): VNode {
  const { hud, results, clears } = t();
  const { rules, score, lines, pieces, attack } = positionAt(game, 0);
  const figures: [string, string][] = [
    [hud.time, formatTime(game.time, 3)],
    game.match ? [hud.attack, formatNumber(attack)] : [hud.score, formatNumber(score)],
    [hud.lines, formatNumber(lines)],
    [hud.pieces, formatNumber(pieces)],
    [results.piecesPerSecond, ratio(pieces, game.time / 1000)],
    [results.keysPerPiece, ratio(stats.keys, pieces)],
    rules.judgesFinesse
      ? [results.finesseFaults, formatNumber(stats.finesseFaults)]
      : [results.keys, formatNumber(stats.keys)],
    [results.seed, String(game.setup.seed)],
  ];
  const made = CLEAR_KINDS.filter((kind) => stats.clears[kind]);
  return (
    <>
      <dl class="summary">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {made.length > 0 && (
        <ul class="clears">
          {made.map((kind) => (
            <li key={kind}>
              {clears[kind]} <b>{stats.clears[kind]}</b>
            </li>
          ))}
          {rules.scoring.perCombo > 0 && stats.longestCombo > 0 && <li>{hud.combo(stats.longestCombo)}</li>}
        </ul>
      )}
    </>
  );
}
