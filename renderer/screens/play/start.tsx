import type { Contest } from '../../../shared/modes/setup';
import type { Drill } from '../../../shared/records/drills';
import type { Scene } from '../../../shared/replay/moments';
import { back, push, replace } from '../../app/navigation';
import { changeSettings, settings } from '../../app/state';
import { abandon, createSession, unfinished } from '../../play/games';
import type { Session } from '../../play/session';
import { Play } from './Play';

/** A mistake to try again, and the screen that offered it. */
export interface Lesson {
  readonly drill: Drill;
  readonly source: 'review' | 'drills';
}

function open(session: Session, show: typeof push, lesson?: Lesson): void {
  show(<Play session={session} lesson={lesson} isNew />);
}

export function play(contest: Contest): void {
  const { choices } = settings.value;
  if (choices.mode !== contest.mode) changeSettings({ choices: { ...choices, mode: contest.mode } });
  open(createSession(contest), push);
}

export function continueGame(): void {
  if (unfinished.value) push(<Play session={unfinished.value} />);
}

/** The same contest again. A seed that was chosen stays; one that was drawn is drawn anew unless `sameSeed`. */
export function restart({ game }: Session, lesson?: Lesson, sameSeed = false): void {
  const { contest, seed, seedChosen } = game.setup;
  const again = contest.mode === 'practice' ? { ...contest, gravity: game.players[0].gravity } : contest;
  open(createSession(again, seedChosen || sameSeed ? seed : undefined), replace, lesson);
}

/** A lesson is not worth continuing: the drill offers it again. */
export function leaveLesson(): void {
  abandon();
  back();
}

export function practise({ rules, seed, layout }: Scene, lesson?: Lesson, show = push): void {
  const gravity = !lesson && settings.value.choices.practiceGravity;
  open(createSession({ mode: 'practice', rules, gravity, layout }, seed), show, lesson);
}
