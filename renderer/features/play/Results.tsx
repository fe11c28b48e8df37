import type { VNode } from 'preact';
import { isDuel, rankingOf } from '../../../shared/modes';
import type { ContestOf } from '../../../shared/modes/setup';
import { scoreboardOf } from '../../../shared/modes/versus';
import { duelWins } from '../../../shared/records/scores';
import type { Replay } from '../../../shared/replay/format';
import { isTriumph } from '../../game/feedback';
import { t } from '../../i18n';
import { headline } from '../../i18n/format';
import { contestName, levelName, outcomeName, seatName } from '../../i18n/names';
import { useStores } from '../../services/context';
import type { ReplayFace } from '../../services/routes';
import { Portrait } from '../../view/Portrait';
import { Actions } from '../../widgets/Actions';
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
import { Finest } from './Finest';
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

function DuelTally({ contest }: { contest: ContestOf<'duel'> }): VNode {
  const wins = duelWins(useStores().scores.value, contest);
  return (
    <>
      <p class="label">{t().duel.tally}</p>
      <dl class="summary brief">
        {([0, 1] as const).map((seat) => (
          <div key={seat}>
            <dt>
              <bdi>{seatName(contest, seat)}</bdi>
            </dt>
            <dd>{wins[seat]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Results({ controller }: { controller: PlayController }): VNode {
  const { results, common, rematch } = t();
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
  const goHome = (): void => controller.leave();
  const { isRecord, nextOpponent, toBeat } = controller;
  const again = { label: results.again, keys: paused.restart, run: () => runner.restart() };
  const keyed = [
    lostRound !== undefined && {
      label: rematch.openRound(lostRound + 1),
      keys: [REMATCH_KEY],
      run: () => controller.openRematch(),
    },
    {
      label: isDuel(contest) ? results.reviewSide(seatName(contest, 0)) : results.review,
      keys: REVIEW_KEYS,
      run: open('review'),
    },
    isDuel(contest) && { label: results.reviewSide(seatName(contest, 1)), run: open('review', 1) },
    { label: common.watch, keys: WATCH_KEYS, run: open('watch') },
    { label: results.figures, keys: DETAILS_KEYS, run: showDetails },
  ].filter((action) => action !== false);
  const actions = [
    nextOpponent && {
      label: results.nextOpponent(levelName(nextOpponent)),
      picture: <Portrait level={nextOpponent} size={30} />,
      run: () => controller.challenge(nextOpponent),
    },
    again,
    ...keyed,
    { label: results.sameSeed, run: () => runner.restart(true) },
    { label: common.home, run: goHome },
  ];
  const hints: KeyHint[] = isNaming
    ? [
        { keys: MENU_KEYS.accept, label: results.save },
        { keys: MENU_KEYS.back, label: results.skip, action: () => controller.finishNaming() },
      ]
    : [
        { keys: MENU_KEYS.accept, label: common.confirm },
        ...keyed.map(({ keys = [], label, run }) => ({ keys: [keys], label, action: run, isOnButton: true })),
        { keys: MENU_KEYS.back, label: common.home, action: goHome },
      ];
  const { game } = session;
  const mood = isRecord ? 'record' : isTriumph(game) ? 'triumph' : 'plain';
  const isUnfinishedRace = rankingOf(contest)?.by === 'time' && outcome !== 'finished';

  return (
    <Dialog title={outcomeName(contest, outcome)} class={`results ${mood}`} press={runner.pressPaused} hints={hints}>
      {mood !== 'plain' && <Confetti />}
      <div class="outcome-lead">
        <div>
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
          {contest.mode === 'duel' ? <DuelTally contest={contest} /> : <Summary recorder={session.recorder} isBrief />}
        </div>
        <Finest recorder={session.recorder} clock={controller.clock} />
      </div>
      {controller.needsName && (
        <NameEntry
          offered={controller.offeredName}
          takesKeys={isNaming}
          onDone={(name) => controller.finishNaming(name)}
        />
      )}
      {!isNaming && <Actions actions={actions} shown={2} />}
    </Dialog>
  );
}
