import { SKILLS_AT, skillsFrom, type Uses } from '../../shared/coach/skills';
import type { ReviewSummary } from '../../shared/coach/summary-format';
import type { Skills } from '../../shared/engine/situation';
import type { Platform } from './platform';
import type { Services } from './services';

/** A player learns, so older games say little. */
const TELLING_GAMES = 20;

/** Of the games that have been reviewed, by `reviewKeyOf`. */
export type Summaries = Readonly<Record<string, ReviewSummary>>;

export async function loadSummaries({ bridge, coachVersion }: Platform): Promise<Summaries> {
  return JSON.parse(await bridge.listReviews(coachVersion)) as Summaries;
}

/** What the player has shown in their reviewed games, in `more`, and in lessons. */
export async function shownSkills(services: Services, more: Record<string, { uses: Uses }> = {}): Promise<Skills> {
  const games = Object.values({ ...(await loadSummaries(services)), ...more }).flatMap(({ uses }) => uses ?? []);
  return skillsFrom(games.slice(-TELLING_GAMES), Object.keys(services.stores.training.peek().lessons));
}

/** What advice may ask: the level that the player chose, or else what they have shown. */
export function advisedSkills({ stores }: Services, shown: Skills): Skills {
  const { coachLevel } = stores.settings.peek();
  return coachLevel === 'auto' ? shown : SKILLS_AT[coachLevel];
}

export const playersSkills = async (services: Services): Promise<Skills> =>
  advisedSkills(services, await shownSkills(services));
