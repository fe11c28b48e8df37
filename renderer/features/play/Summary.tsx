import type { VNode } from 'preact';
import { levelOf } from '../../../shared/engine/position';
import { CLEAR_KINDS } from '../../../shared/engine/stats';
import { rankingOf } from '../../../shared/modes';
import { positionAt } from '../../../shared/modes/mode';
import { playedMs, totalsAt } from '../../../shared/modes/versus';
import { figuresOf } from '../../../shared/records/rank';
import type { Recorder } from '../../../shared/replay/recorder';
import { t } from '../../i18n';
import { formatNumber, formatRate, formatRatio, formatTime } from '../../i18n/format';
import { lookOf, type ResultName } from '../../view/looks';

function resultsOf({ game, stats }: Recorder): Record<ResultName, [label: string, value: string]> {
  const { hud, results } = t();
  const position = positionAt(game, 0);
  const { score, lines, pieces } = position;
  const { quad = 0, mini = 0, spin1 = 0, spin2 = 0, spin3 = 0 } = stats.clears;
  const isRace = rankingOf(game.setup.contest)?.by === 'time';
  return {
    time: [hud.time, formatTime(playedMs(game), isRace ? 3 : 0)],
    score: [hud.score, formatNumber(score)],
    lines: [hud.lines, formatNumber(lines)],
    attack: [results.sent, formatNumber(position.attack)],
    vs: [results.vs, formatRate(figuresOf(totalsAt(game, 0)), 'vs')],
    level: [hud.level, String(levelOf(position))],
    pieces: [hud.pieces, formatNumber(pieces)],
    speed: [results.piecesPerSecond, formatRatio(pieces, playedMs(game) / 1000)],
    keysPerPiece: [results.keysPerPiece, formatRatio(stats.keys, pieces)],
    finesse: [results.finesseFaults, formatNumber(stats.finesseFaults)],
    quads: [results.quads, formatNumber(quad)],
    spins: [results.spins, formatNumber(mini + spin1 + spin2 + spin3)],
    piecesPerRow: [results.piecesPerRow, game.dig?.cleared ? formatRatio(pieces, game.dig.cleared) : '–'],
    seed: [results.seed, String(game.setup.seed)],
  };
}

/** The figures of a game that has ended. `isBrief`, only the few that say most. */
export function Summary({ recorder, isBrief }: { recorder: Recorder; isBrief?: boolean }): VNode {
  const { results, clears } = t();
  const { game, stats } = recorder;
  const { rules } = positionAt(game, 0);
  const all = resultsOf(recorder);
  const figures = lookOf(game.setup.contest)
    .results.filter((name, index) => !isBrief || ((index < 2 || name === 'vs') && name !== 'seed'))
    .map((name) => all[name]);
  const made = CLEAR_KINDS.filter((kind) => stats.clears[kind]);
  return (
    <>
      <dl class={isBrief ? 'summary brief' : 'summary'}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {made.length > 0 && !isBrief && !game.match && (
        <ul class="clears">
          {made.map((kind) => (
            <li key={kind}>
              {clears[kind]} <b>{stats.clears[kind]}</b>
            </li>
          ))}
          {rules.scoring.perCombo > 0 && stats.longestCombo > 0 && (
            <li>
              {results.longestCombo} <b>{stats.longestCombo}</b>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
