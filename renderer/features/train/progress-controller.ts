import { computed, signal } from '@preact/signals';
import { costliestHabits } from '../../../shared/coach/report/summary';
import type { ReviewSummary } from '../../../shared/coach/report/summary-format';
import type { Topic } from '../../../shared/coach/report/topics';
import { keepsRecords } from '../../../shared/modes';
import { MODE_IDS } from '../../../shared/modes/setup';
import { hasGivenDrills } from '../../../shared/records/drills';
import { t } from '../../i18n';
import { importName } from '../../i18n/names';
import type { OwnGame } from '../../services/game-history';
import { Grading } from '../../services/grading';
import { type Invitation, invitationTo } from '../../services/invitation';
import { subjectIn } from '../../services/recordings';
import { courseFor } from '../../services/remedies';
import type { Controller } from '../../services/router';
import type { Services } from '../../services/services';
import { coachNamed, playersSkills } from '../../services/skills';
import { inSlices } from '../../services/slices';
import { loadSummaries, type Summaries } from '../../services/summaries';

/** Of each mode, the latest games are charted. */
const GAMES_A_MODE = 50;
/** The games whose mistakes are counted, and become drills. */
const RECENT_GAMES = 10;
/** A shorter game says nothing about how someone plays. */
const FEWEST_PIECES = 10;

export interface PlayedGame extends OwnGame {
  /** The games of one group are charted together: one of our modes, or one of another game's. */
  readonly group: string;
  name(): string;
  /** Whether its habits cost seconds. */
  readonly isRace: boolean;
}

function charted(game: OwnGame): PlayedGame[] {
  const { listed } = game;
  if ('source' in listed) {
    const { source, mode } = listed;
    return [{ ...game, group: `${source} ${mode}`, name: () => importName(listed), isRace: mode === 'sprint' }];
  }
  const { mode } = listed.contest;
  return keepsRecords(mode)
    ? [{ ...game, group: mode, name: () => t().modes[mode].name, isRace: mode === 'sprint' }]
    : [];
}

/** How the player's games have gone. Those that lack a review by this coach get one, but only while this is on screen. */
export class ProgressController implements Controller {
  /** The player's own games, newest first. Null until main has answered. */
  readonly games = computed(() => this.services.stores.history.own.value?.flatMap(charted) ?? null);
  readonly summaries = signal<Summaries>({});
  readonly work = signal<{ done: number; total: number } | null>(null);
  private readonly pickedMode = signal<string | null>(null);
  private untilHidden = new AbortController();

  private readonly telling = computed(() => (this.games.value ?? []).filter(({ pieces }) => pieces >= FEWEST_PIECES));
  readonly modes = computed(() =>
    [...new Set([...MODE_IDS, ...this.telling.value.map(({ group }) => group)])].filter(
      (mode) => this.gamesOf(mode).length > 0,
    ),
  );
  readonly mode = computed(
    () =>
      this.pickedMode.value ??
      (this.telling.value.find(({ group }) => this.gamesOf(group).length > 1) ?? this.telling.value[0])?.group,
  );
  readonly topics = computed(() => costliestHabits(this.recent.flatMap((game) => this.summaryOf(game) ?? [])));

  constructor(private readonly services: Services) {}

  get invitation(): Invitation {
    return invitationTo(this.services);
  }

  /** Of the chosen mode. */
  get recent(): PlayedGame[] {
    return this.gamesOf(this.mode.value).slice(0, RECENT_GAMES);
  }

  gamesOf(mode: string | undefined): PlayedGame[] {
    return this.telling.value.filter(({ group }) => group === mode).slice(0, GAMES_A_MODE);
  }

  summaryOf(game: PlayedGame): ReviewSummary | undefined {
    return this.summaries.value[game.key];
  }

  show(): void {
    this.untilHidden = new AbortController();
    void this.gather(this.untilHidden.signal);
  }

  hide(): void {
    this.untilHidden.abort();
    this.work.value = null;
  }

  selectMode(mode: string): void {
    this.pickedMode.value = mode;
  }

  train(topic: Topic): void {
    this.services.router.push({
      name: 'exercise',
      course: courseFor(this.services, topic, this.mode.peek() === 'classic'),
      exit: 'progress',
    });
  }

  readonly leave = (): void => this.services.router.back();

  private isRecent(game: PlayedGame): boolean {
    return this.telling
      .peek()
      .slice(0, RECENT_GAMES)
      .some(({ key }) => key === game.key);
  }

  private async gather(untilHidden: AbortSignal): Promise<void> {
    const { history, drills } = this.services.stores;
    [this.summaries.value] = await Promise.all([loadSummaries(this.services), history.reload()]);
    const coach = coachNamed(this.services, await playersSkills(this.services));
    const shown = new Set(this.modes.peek().flatMap((mode) => this.gamesOf(mode)));
    const isMissing = (game: PlayedGame): boolean =>
      this.summaryOf(game)?.coach !== coach || (this.isRecent(game) && !hasGivenDrills(drills.peek(), game.id));
    const missing = this.telling.peek().filter((game) => shown.has(game) && isMissing(game));
    for (const [done, game] of missing.entries()) {
      if (untilHidden.aborted) return;
      this.work.value = { done, total: missing.length };
      await this.review(game, untilHidden);
    }
    if (!untilHidden.aborted) this.work.value = null;
  }

  /** A file that cannot be played is passed over: the history says what is wrong with it. */
  private async review(game: PlayedGame, untilHidden: AbortSignal): Promise<void> {
    const file = await this.services.bridge.readReplay(game.file);
    const subject = await inSlices(this.services.clock, subjectIn(this.services, file, game.seat), untilHidden).catch(
      () => null,
    );
    if (!subject || untilHidden.aborted) return;
    const grading = new Grading(this.services, subject, this.isRecent(game));
    const stop = (): void => grading.stop();
    untilHidden.addEventListener('abort', stop);
    await grading.start();
    untilHidden.removeEventListener('abort', stop);
    if (grading.isWhole && grading.done.peek() > 0)
      this.summaries.value = { ...this.summaries.peek(), [game.key]: grading.summary };
  }
}
