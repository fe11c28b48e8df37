import type { VNode } from 'preact';
import { rankingOf } from '../../shared/modes';
import type { Contest } from '../../shared/modes/setup';
import { TABLE_SIZE, tableOf } from '../../shared/records/scores';
import { t } from '../i18n';
import { formatDate, formatNumber, formatTime, headline } from '../i18n/format';
import { useStores } from '../services/context';
import { Button } from './controls';
import { Icon } from './Icon';
import { OpponentTable } from './Opponents';

interface Props {
  contest: Contest;
  rows?: number;
  /** Adds more figures, and a link to each replay. */
  onWatch?(game: string): void;
  /** The id of a game to pick out. */
  mark?: string;
  /** Leaves out the dates. */
  narrow?: boolean;
  /** Stands in for a table without entries. */
  empty?: VNode;
}

export function ScoreTable({ contest, rows = TABLE_SIZE, onWatch, mark, narrow, empty }: Props): VNode | null {
  const { hud, scores: words } = t();
  const { scores } = useStores();
  const full = onWatch !== undefined;
  const ranking = rankingOf(contest);
  if (!ranking) return contest.mode === 'versus' ? <OpponentTable like={contest} /> : null;
  const entries = tableOf(scores.value, contest).slice(0, rows);
  if (entries.length === 0) return empty ?? null;
  const byScore = ranking.by === 'score';
  return (
    <table class="table">
      <thead>
        <tr>
          <th class="rank">#</th>
          <th class="wide">{words.name}</th>
          <th>{byScore ? hud.score : hud.time}</th>
          {full && <th>{hud.lines}</th>}
          {full && <th>{byScore ? hud.time : hud.score}</th>}
          {!narrow && <th>{words.date}</th>}
          {full && <th>{words.replay}</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={entry.game ?? index} class={mark && entry.game === mark ? 'marked' : undefined}>
            <td class="rank">{index + 1}</td>
            <td class="wide">
              <span class="player">
                <bdi>{entry.name}</bdi>
                {entry.seedChosen && <span class="tag">{words.seeded}</span>}
              </span>
            </td>
            <td class="figure">{headline(contest, entry)}</td>
            {full && <td>{formatNumber(entry.lines)}</td>}
            {full && <td>{byScore ? formatTime(entry.timeMs, 0) : formatNumber(entry.score)}</td>}
            {!narrow && <td>{formatDate(entry.date)}</td>}
            {full && (
              <td>
                {entry.game && (
                  <Button label={t().common.watch} onClick={() => onWatch(entry.game as string)}>
                    <Icon name="play" />
                  </Button>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
