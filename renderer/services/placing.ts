import { BEGINNER, type Standing, standingOf } from '../../shared/train/placing';
import { rateImports } from './league';
import type { Services } from './services';

/** Brings the history's `standing` up to date. A player without games costs no more code. */
export async function placePlayer(services: Services): Promise<Standing> {
  const { history } = services.stores;
  await rateImports(services);
  const facts = history.own.peek()?.length ? await (await import('./play-facts')).latestFacts(services) : [];
  const standing =
    facts.length > 0
      ? standingOf(
          facts.map(({ uses }) => uses),
          history.importedRating.peek(),
        )
      : BEGINNER;
  history.standing.value = standing;
  return standing;
}
