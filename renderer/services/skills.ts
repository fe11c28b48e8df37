import type { GameRecord } from '../../shared/coach/game-record';
import { SKILLS_AT, skillsFrom } from '../../shared/coach/skills';
import { SKILLS, type Skills } from '../../shared/engine/situation';
import { sumOf } from '../../shared/sum';
import { lessonsLearnt } from '../../shared/train/path';
import type { Services } from './services';

/** What the player has shown in their latest games, and in lessons. */
export async function shownSkills(services: Services, atHand?: { key?: string; record: GameRecord }): Promise<Skills> {
  const facts = await (await import('./play-facts')).latestFacts(services, atHand);
  const { history, training } = services.stores;
  const classic = (await history.ownGames()).filter(
    ({ listed }) => 'contest' in listed && listed.contest.mode === 'classic',
  );
  return skillsFrom(
    facts.map(({ uses }) => uses),
    lessonsLearnt(training.peek()),
    sumOf(classic, ({ pieces }) => pieces),
  );
}

/** What advice may ask: the level that the player chose, or else what they have shown. */
export function advisedSkills({ stores }: Services, shown: Skills): Skills {
  const { coachLevel } = stores.settings.peek();
  return coachLevel === 'auto' ? shown : SKILLS_AT[coachLevel];
}

export const playersSkills = async (services: Services): Promise<Skills> =>
  advisedSkills(services, await shownSkills(services));

/** Names the coach that advises at this level. What another has cached does not count. */
export const coachNamed = ({ coachVersion }: Services, skills: Skills): string =>
  [coachVersion, ...SKILLS.filter((skill) => skills[skill])].join('-');
