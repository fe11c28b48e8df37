// The levels of the bot: one as a card to choose on Home, and all as a table.
import type { VNode } from 'preact';
import { BOT_LEVELS, type BotLevel } from '../../shared/modes/setup';
import { figuresAt, rankOfOpponent } from '../../shared/records/opponent';
import { type Opponent, tallyOf } from '../../shared/records/scores';
import { t } from '../i18n';
import { formatRate } from '../i18n/format';
import { levelName } from '../i18n/names';
import { useStores } from '../services/context';
import { Portrait } from '../view/Portrait';
import { FOR_MOUSE } from './Hints';

const RATES = ['pps', 'apm', 'vs'] as const;

export function OpponentCard({ opponent, onChoose }: { opponent: Opponent; onChoose(level: BotLevel): void }): VNode {
  const { opponents, rates, scores: words } = t();
  const stores = useStores();
  const { wins, losses } = tallyOf(stores.scores.value, opponent);
  const suited = stores.levelSuited(opponent);
  return (
    <div class="opponent">
      <div class="ladder">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            {...FOR_MOUSE}
            class={level === suited ? 'suited' : undefined}
            aria-label={levelName(level)}
            aria-pressed={level === opponent.level}
            onClick={() => onChoose(level)}
          >
            <Portrait level={level} size={40} />
          </button>
        ))}
      </div>
      <Portrait level={opponent.level} size={104} />
      <div>
        <p>
          <b>{opponents.playsLike(rankOfOpponent(opponent).name)}</b>
          {suited && (
            <span class="tag">{suited === opponent.level ? words.suitsYou : opponents.suited(levelName(suited))}</span>
          )}
        </p>
        <dl>
          {RATES.map((rate) => (
            <div key={rate}>
              <dt>{rates[rate].name}</dt>
              <dd>
                {formatRate(figuresAt(opponent), rate)} <small>{rates[rate].short}</small>
              </dd>
            </div>
          ))}
        </dl>
        <small>{opponents.tally(wins, losses)}</small>
      </div>
    </div>
  );
}

/** Under the rules and at the pace of `like`. */
export function OpponentTable({ like }: { like: Opponent }): VNode {
  const { opponents, rates, options, scores: words } = t();
  const stores = useStores();
  const suited = stores.levelSuited(like);
  return (
    <table class="table opponents">
      <thead>
        <tr>
          <th class="wide">{options.opponent}</th>
          {[...RATES.map((rate) => rates[rate].short), opponents.rank, words.wins, words.losses].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {BOT_LEVELS.map((level) => {
          const opponent = { ...like, level };
          const { wins, losses } = tallyOf(stores.scores.value, opponent);
          return (
            <tr key={level}>
              <td class="wide">
                <span class="player">
                  <Portrait level={level} size={32} />
                  {levelName(level)}
                  {level === suited && <span class="tag">{words.suitsYou}</span>}
                </span>
              </td>
              {RATES.map((rate) => (
                <td key={rate}>{formatRate(figuresAt(opponent), rate)}</td>
              ))}
              <td>{rankOfOpponent(opponent).name}</td>
              <td class="figure">{wins}</td>
              <td class="figure">{losses}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
