import type { VNode } from 'preact';
import { rankingOf } from '../../shared/modes';
import type { ContestOf } from '../../shared/modes/setup';
import { BOT_LEVELS, type BotLevel, type Contest } from '../../shared/modes/setup';
import { suggestedLevel } from '../../shared/records/opponent';
import { TABLE_SIZE, tableOf, tallyOf } from '../../shared/records/scores';
import { t } from '../i18n';
import { formatDate, formatNumber, formatTime, headline } from '../i18n/format';
import { useStores } from '../services/context';
import { Button } from './controls';
import { FOR_MOUSE } from './Hints';
import { Icon } from './Icon';

/** As many levels as there are `rows`, around the contest's own. */
function VersusTallies({
  contest,
  pace,
  rows = BOT_LEVELS.length,
  empty,
  onChoose,
}: Props & { contest: ContestOf<'versus'> }): VNode {
  const { scores: words, botLevels, options } = t();
  const scores = useStores().scores.value;
  const tallies = BOT_LEVELS.map((level) => ({ level, ...tallyOf(scores, level, pace) }));
  if (empty && tallies.every(({ wins, losses }) => wins + losses === 0)) return empty;
  const from = Math.max(
    0,
    Math.min(BOT_LEVELS.indexOf(contest.level) - Math.floor(rows / 2), BOT_LEVELS.length - rows),
  );
  const suited = pace ? undefined : suggestedLevel(scores);
  return (
    <table class="table">
      <thead>
        <tr>
          <th class="wide">{options.opponent}</th>
          <th>{words.wins}</th>
          <th>{words.losses}</th>
        </tr>
      </thead>
      <tbody>
        {tallies.slice(from, from + rows).map(({ level, wins, losses }) => (
          <tr key={level} class={onChoose && level === contest.level ? 'marked' : undefined}>
            <td class="wide">
              <span class="player">
                {onChoose ? (
                  <button type="button" {...FOR_MOUSE} onClick={() => onChoose(level)}>
                    {botLevels[level]}
                  </button>
                ) : (
                  botLevels[level]
                )}
                {level === suited && <span class="tag">{words.suitsYou}</span>}
              </span>
            </td>
            <td class="figure">{wins}</td>
            <td class="figure">{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  contest: Contest;
  rows?: number;
  /** Adds more figures, and a link to each replay. */
  onWatch?(game: string): void;
  /** The id of a game to pick out. */
  mark?: string;
  /** The pace whose matches against the bot are counted, if not each level's own. */
  pace?: BotLevel;
  /** Leaves out the dates. */
  narrow?: boolean;
  /** Stands in for a table without entries. */
  empty?: VNode;
  /** Makes the bot's levels a choice. */
  onChoose?(level: BotLevel): void;
}

export function ScoreTable(props: Props): VNode | null {
  const { contest, rows = TABLE_SIZE, onWatch, mark, narrow, empty } = props;
  const { hud, scores: words } = t();
  const { scores } = useStores();
  const full = onWatch !== undefined;
  const ranking = rankingOf(contest);
  if (!ranking) return contest.mode === 'versus' ? <VersusTallies {...props} contest={contest} /> : null;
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
