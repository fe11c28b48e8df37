import type { VNode } from 'preact';
import { rankingOf } from '../../../shared/modes';
import type { Replay } from '../../../shared/replay/format';
import { useStores } from '../../app/context';
import type { ReplayFace } from '../../app/routes';
import { t } from '../../i18n';
import { headline } from '../../i18n/format';
import { contestName } from '../../view/looks';
import { Button } from '../../widgets/controls';
import { type KeyHint, MENU_KEYS, REVIEW_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { ScoreTable } from '../../widgets/ScoreTable';
import type { PlayController } from './controller';
import { NameEntry } from './NameEntry';
import { Summary } from './Summary';

export function Results({ controller }: { controller: PlayController }): VNode {
  const { results, common, outcomes } = t();
  const { paused } = useStores().settings.value.bindings;
  const { session, runner } = controller;
  const replay = session.stored.value as Replay;
  const { contest } = replay.setup;
  const { outcome } = replay.result;
  const rank = controller.rank.value;
  const isNaming = controller.phase.value === 'naming';
  const open = (face: ReplayFace) => (): void => controller.openReplay(face);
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
        { keys: [WATCH_KEYS], label: common.watch, action: open('watch') },
        { keys: MENU_KEYS.back, label: common.home, action: goHome },
      ];
  const table = <ScoreTable contest={contest} mark={replay.id} />;
  const isUnfinishedRace = rankingOf(contest)?.by === 'time' && outcome !== 'finished';

  return (
    <Dialog title={outcomes[outcome]} class="results" press={runner.pressPaused} hints={hints}>
      <p class="headline">
        <b>
          {session.game.match?.wins.join(' : ') ??
            (isUnfinishedRace ? results.unfinished : headline(contest, replay.result))}
        </b>
        <span>
          {contestName(contest)}
          {rank !== null && <em>{results.rank(rank)}</em>}
        </span>
      </p>
      <Summary recorder={session.recorder} />
      {isNaming ? (
        <NameEntry offered={controller.offeredName} onDone={(name) => controller.finishNaming(name)}>
          {table}
        </NameEntry>
      ) : (
        <>
          {table}
          <div class="row">
            <Button primary first keys={paused.restart} onClick={() => runner.restart()}>
              {results.again}
            </Button>
            <Button keys={REVIEW_KEYS} onClick={open('review')}>
              {results.review}
            </Button>
          </div>
          <div class="row">
            <Button onClick={() => runner.restart(true)}>{results.sameSeed}</Button>
            <Button onClick={open('watch')}>{common.watch}</Button>
            <Button onClick={goHome}>{common.home}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
