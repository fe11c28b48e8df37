// The coach's part of a report. A game that lacks a review by this coach gets one.
import type { Signal } from '@preact/signals';
import type { Seat } from '../../../../shared/modes/mode';
import { hasGivenDrills } from '../../../../shared/records/drills';
import type { OwnGame } from '../../../services/game-history';
import { Grading } from '../../../services/grading';
import { parsing, type Recording, recordingOf } from '../../../services/recordings';
import type { Services } from '../../../services/services';
import { coachNamed, playersSkills } from '../../../services/skills';
import { inSlices } from '../../../services/slices';
import type { Summaries } from '../../../services/summaries';
import { rivalKeyOf, rivalOf } from './games';

/** The latest games, whose mistakes become drills. */
const DRILLED_GAMES = 10;

export interface Reviewing {
  readonly summaries: Signal<Summaries>;
  readonly progress: Signal<{ done: number; total: number } | null>;
  readonly untilStopped: AbortSignal;
}

/** Undefined for a file that cannot be played. The history says what is wrong with it. */
async function recordingIn(
  services: Services,
  file: string,
  untilStopped: AbortSignal,
): Promise<Recording | undefined> {
  const { bridge, clock } = services;
  const content = await bridge.readReplay(file);
  return inSlices(clock, parsing(content, clock.date()), untilStopped)
    .then((parsed) => inSlices(clock, recordingOf(services, parsed, true), untilStopped))
    .catch(() => undefined);
}

async function review(
  services: Services,
  game: OwnGame,
  isDrilled: boolean,
  { summaries, untilStopped }: Reviewing,
): Promise<void> {
  const recording = await recordingIn(services, game.file, untilStopped);
  const seats = (rivalOf(game) ? [game.seat, 1 - game.seat] : [game.seat]) as Seat[];
  const found: Record<string, Summaries[string]> = {};
  for (const seat of seats) {
    const subject = recording && (await inSlices(services.clock, recording.subjectOf(seat)));
    if (!subject?.key || untilStopped.aborted) return;
    const grading = new Grading(services, subject, isDrilled && seat === game.seat);
    const stop = (): void => grading.stop();
    untilStopped.addEventListener('abort', stop);
    await grading.start();
    untilStopped.removeEventListener('abort', stop);
    if (grading.isWhole) found[subject.key] = grading.summary;
  }
  summaries.value = { ...summaries.peek(), ...found };
}

/** `wanted` in its order, and then the first of the `latest`, which also give their drills. */
export async function reviewAll(
  services: Services,
  wanted: readonly OwnGame[],
  latest: readonly OwnGame[],
  reviewing: Reviewing,
): Promise<void> {
  const { summaries, progress, untilStopped } = reviewing;
  const coach = coachNamed(services, await playersSkills(services));
  const drilled = latest.slice(0, DRILLED_GAMES);
  const undrilled = drilled.filter(({ id }) => !hasGivenDrills(services.stores.drills.peek(), id));
  const lacksReview = (game: OwnGame): boolean => {
    const [own, rivals] = [summaries.peek()[game.key], summaries.peek()[rivalKeyOf(game)]];
    return own?.coach !== coach || (rivalOf(game) !== '' && !rivals?.coach?.startsWith(services.coachVersion));
  };
  const missing = [...new Set([...wanted, ...drilled])].filter((game) => lacksReview(game) || undrilled.includes(game));
  for (const [done, game] of missing.entries()) {
    if (untilStopped.aborted) return;
    progress.value = { done, total: missing.length };
    await review(services, game, drilled.includes(game), reviewing);
  }
  if (!untilStopped.aborted) progress.value = null;
}
