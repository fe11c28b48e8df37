import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rankingOf } from '../../../shared/modes';
import { rankOf, withName } from '../../../shared/records/scores';
import { formatReplay, replayFileName } from '../../../shared/replay/format';
import { goHome } from '../../app/navigation';
import { openText, type Purpose } from '../../app/open-replay';
import { bridge, scores, settings } from '../../app/state';
import { t } from '../../i18n';
import { contestName, headline } from '../../i18n/format';
import type { Press } from '../../input/layers';
import { pausedActionOf } from '../../play/controls';
import { file } from '../../play/games';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/controls';
import { type Hint, MENU_KEYS, REVIEW_KEYS, WATCH_KEYS } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import { ScoreTable } from '../ScoreTable';
import { NameEntry } from './NameEntry';
import { Summary } from './Summary';
import { restart } from './start';
import type { RestartKey } from './use-restart';

// Remembered outside the component, which is built anew on return from the viewer.
const named = new WeakSet<Session>();

export function Results({ session, restartKey }: { session: Session; restartKey: RestartKey }): VNode | null {
  const { results, common, outcomes } = t();
  const { paused } = settings.value.bindings;
  const { replay, isStored } = file(session.recorder);
  const { contest } = replay.setup;
  const { outcome } = replay.result;
  const [isNamed, setNamed] = useState(named.has(session));
  // The name is asked only once the score is safe.
  if (!isStored.value) return null;
  const rank = rankOf(scores.value, replay);
  const isNaming = rank !== null && !isNamed;

  const finishNaming = (name?: string): void => {
    named.add(session);
    setNamed(true);
    if (name === undefined) return;
    scores.value = withName(scores.value, replay.id, name);
    void bridge.nameScore({ game: replay.id, name });
  };
  const open = (purpose: Purpose) => (): void => openText(purpose, replayFileName(replay.id), formatReplay(replay));
  const press = ({ control, repeat }: Press): boolean => {
    const isRestart = pausedActionOf(control) === 'restart';
    if (isRestart && !repeat) restartKey.press(control);
    return isRestart;
  };
  const hints: Hint[] = isNaming
    ? [
        { keys: MENU_KEYS.accept, label: results.save },
        { keys: MENU_KEYS.back, label: results.skip, action: () => finishNaming() },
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
    <Dialog title={outcomes[outcome]} class="results" press={press} hints={hints}>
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
        <NameEntry onDone={finishNaming}>{table}</NameEntry>
      ) : (
        <>
          {table}
          <div class="row">
            <Button primary first keys={paused.restart} onClick={() => restart(session)}>
              {results.again}
            </Button>
            <Button keys={REVIEW_KEYS} onClick={open('review')}>
              {results.review}
            </Button>
          </div>
          <div class="row">
            <Button onClick={() => restart(session, undefined, true)}>{results.sameSeed}</Button>
            <Button onClick={open('watch')}>{common.watch}</Button>
            <Button onClick={goHome}>{common.home}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
