import type { VNode } from 'preact';
import { isDuel, rankingOf } from '../../../shared/modes';
import { scoreboardOf } from '../../../shared/modes/versus';
import type { Replay } from '../../../shared/replay/format';
import { isTriumph } from '../../game/feedback';
import { t } from '../../i18n';
import { headline } from '../../i18n/format';
import { contestName, levelName, outcomeName, seatName } from '../../i18n/names';
import { useStores } from '../../services/context';
import type { ReplayFace } from '../../services/routes';
import { Portrait } from '../../view/Portrait';
import { Confetti } from '../../widgets/Confetti';
import { Button } from '../../widgets/controls';
import {
  DETAILS_KEYS,
  type KeyHint,
  MENU_KEYS,
  menuHints,
  REMATCH_KEY,
  REVIEW_KEYS,
  WATCH_KEYS,
} from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { Scoreboard } from '../../widgets/Scoreboard';
import { ScoreTable } from '../../widgets/ScoreTable';
import type { PlayController } from './controller';
import { NameEntry } from './NameEntry';
import { Summary } from './Summary';

const ROUNDS_A_PAGE = 3;

function Tables({ controller }: { controller: PlayController }): VNode {
  const { recorder, game, id } = controller.session;
  const close = (): void => {
    controller.showsDetails.value = false;
  };
  return (
    <Dialog
      title={contestName(game.setup.contest)}
      class="results figures-page"
      press={controller.runner.pressPaused}
      hints={menuHints(close, { keys: [DETAILS_KEYS], label: t().overview.details, action: close, isOnButton: true })}
    >
      {game.match && (
        <Scoreboard
          rounds={scoreboardOf(game)}
          names={[seatName(game.setup.contest, 0), seatName(game.setup.contest, 1)]}
          perPage={ROUNDS_A_PAGE}
        />
      )}
      <Summary recorder={recorder} />
      {!game.match && <ScoreTable contest={game.setup.contest} mark={id} />}
      <Button first onClick={close}>
        {t().common.back}
      </Button>
    </Dialog>
  );
}

export function Results({ controller }: { controller: PlayController }): VNode {
  const { results, common, sides, rematch } = t();
  const { paused } = useStores().shownKeys.value;
  const { session, runner } = controller;
  const replay = session.stored.value as Replay;
  const { contest } = replay.setup;
  const { outcome } = replay.result;
  const rank = controller.rank.value;
  const isNaming = controller.phase.value === 'naming';
  const open =
    (face: ReplayFace, seat: 0 | 1 = 0) =>
    (): void =>
      controller.openReplay(face, seat);
  const showDetails = (): void => {
    controller.showsDetails.value = true;
  };
  if (controller.showsDetails.value) return <Tables controller={controller} />;
  const { lostRound } = controller;
  const openRematch = (): void => controller.openRematch();
  const goHome = (): void => controller.leave();
  const hints: KeyHint[] = isNaming
    ? [
        { keys: MENU_KEYS.accept, label: results.save },
        { keys: MENU_KEYS.back, label: results.skip, action: () => controller.finishNaming() },
      ]
    : [
        { keys: MENU_KEYS.accept, label: common.confirm },
        { keys: [paused.restart], label: results.again },
        { keys: [REVIEW_KEYS], label: common.review, action: open('review') },
        ...(lostRound === undefined
          ? []
          : [{ keys: [[REMATCH_KEY]], label: rematch.open, action: openRematch, isOnButton: true }]),
        { keys: [WATCH_KEYS], label: common.watch, action: open('watch') },
        { keys: [DETAILS_KEYS], label: results.figures, action: showDetails, isOnButton: true },
        { keys: MENU_KEYS.back, label: common.home, action: goHome },
      ];
  const { game } = session;
  const { isRecord, nextOpponent, toBeat } = controller;
  const mood = isRecord ? 'record' : isTriumph(game) ? 'triumph' : 'plain';
  const isUnfinishedRace = rankingOf(contest)?.by === 'time' && outcome !== 'finished';

  return (
    <Dialog title={outcomeName(contest, outcome)} class={`results ${mood}`} press={runner.pressPaused} hints={hints}>
      {mood !== 'plain' && <Confetti />}
      <p class="headline">
        <b>
          {session.game.match?.wins.join(' : ') ??
            (isUnfinishedRace ? results.unfinished : headline(contest, replay.result))}
        </b>
        <span>
          {contestName(contest)}
          {rank !== null && !isRecord && <em>{results.rank(rank)}</em>}
        </span>
        {isRecord && (
          <strong>
            {results.rank(1)}
            {toBeat && <small>{results.before(headline(contest, toBeat))}</small>}
          </strong>
        )}
      </p>
      <Summary recorder={session.recorder} isBrief />
      {controller.needsName && (
        <NameEntry
          offered={controller.offeredName}
          takesKeys={isNaming}
          onDone={(name) => controller.finishNaming(name)}
        />
      )}
      {!isNaming && (
        <>
          {nextOpponent && (
            <Button primary first onClick={() => controller.challenge(nextOpponent)}>
              <Portrait level={nextOpponent} size={30} />
              {results.nextOpponent(levelName(nextOpponent))}
            </Button>
          )}
          {lostRound !== undefined && (
            <Button keys={[REMATCH_KEY]} onClick={openRematch}>
              {rematch.openRound(lostRound + 1)}
            </Button>
          )}
          <div class="row">
            <Button
              primary={!nextOpponent}
              first={!nextOpponent}
              keys={paused.restart}
              onClick={() => runner.restart()}
            >
              {results.again}
            </Button>
            <Button keys={REVIEW_KEYS} onClick={open('review')}>
              {isDuel(contest) ? results.reviewSide(sides.left) : results.review}
            </Button>
            {isDuel(contest) && <Button onClick={open('review', 1)}>{results.reviewSide(sides.right)}</Button>}
          </div>
          <div class="row">
            <Button onClick={() => runner.restart(true)}>{results.sameSeed}</Button>
            <Button onClick={open('watch')}>{common.watch}</Button>
            <Button keys={DETAILS_KEYS} onClick={showDetails}>
              {results.figures}
            </Button>
            <Button onClick={goHome}>{common.home}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
