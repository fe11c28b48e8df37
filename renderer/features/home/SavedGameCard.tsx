import type { VNode } from 'preact';
import type { Game } from '../../../shared/modes/mode';
import { playedMs } from '../../../shared/modes/versus';
import { resultOf } from '../../../shared/replay/format';
import { t } from '../../i18n';
import { formatNumber, formatTime } from '../../i18n/format';
import { detailsOf } from '../../i18n/names';
import { StillWell } from '../../view/Well';
import { Button } from '../../widgets/controls';
import { MENU_KEYS } from '../../widgets/Hints';

/** In pixels: the width of the wells at most, and the rows that a well needs with its spawn. */
const ROOM = { width: 220, wellRows: 21.5 };

/** A saved game as it was left, and the way back into it. */
export function SavedGameCard({ game, height, onContinue }: { game: Game; height: number; onContinue(): void }): VNode {
  const { hud, actions, home } = t();
  const { score, lines } = resultOf(game);
  const time = [hud.time, formatTime(Math.max(0, playedMs(game)), 0)];
  const figures = game.match
    ? [[hud.rounds, game.match.wins.join(' : ')], time]
    : [[hud.score, formatNumber(score)], [hud.lines, formatNumber(lines)], time];
  const cell = Math.floor(Math.min(height / ROOM.wellRows, ROOM.width / game.players.length / 10));
  return (
    <div class="fill saved-game">
      {game.players.map(({ position: { rules, board, piece } }, seat) => (
        <StillWell key={`${rules.id} ${seat} ${cell}`} rules={rules} cell={cell} picture={{ board, piece }} />
      ))}
      <div>
        <p>{[home.saved, ...detailsOf(game.setup.contest)].join(' · ')}</p>
        <Button primary keys={MENU_KEYS.accept[0]} onClick={onContinue}>
          {actions.continue}
        </Button>
        <dl>
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
