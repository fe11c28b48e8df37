// What a player knows, so that advice asks nothing else of them.
import { cellsOf } from '../engine/piece';
import type { Step } from '../engine/play';
import { type Level, SKILLS, type Skills } from '../engine/situation';
import { sumOf } from '../sum';

export const SKILLS_AT: Readonly<Record<Level, Skills>> = {
  beginner: { hold: false, tuck: false, spin: false },
  intermediate: { hold: true, tuck: true, spin: false },
  advanced: { hold: true, tuck: true, spin: true },
};

/** How many pieces were played, and how many of them with each skill. */
export type Uses = Readonly<Record<keyof Skills | 'pieces', number>>;

/** Fewer say nothing about a player, and then no advice is held back. */
const FEWEST_PIECES = 10;
/** Anything rarer is an accident. */
const HABITUAL = 1 / 150;

export function isUnderRoof({ before: { rules, board }, placement }: Step): boolean {
  return cellsOf(rules, placement.piece).some(([x, y]) => board.slice(0, -1 - y).some((row) => row[x] !== '.'));
}

export function usesIn(steps: readonly Step[]): Uses {
  const modern = steps.filter(({ before }) => before.rules.hold);
  return {
    pieces: modern.length,
    hold: modern.filter(({ before, placement }) => placement.piece.kind !== before.queue[0]).length,
    tuck: modern.filter(isUnderRoof).length,
    spin: modern.filter(({ lock }) => lock.spin === 'full' && lock.lines > 0).length,
  };
}

/** `lessons` are the names of those that the player has learnt. Classic has none of these skills, so its pieces show none. */
export function skillsFrom(games: readonly Uses[], lessons: readonly string[], classicPieces = 0): Skills {
  const pieces = sumOf(games, (uses) => uses.pieces);
  const isShown = (skill: keyof Skills): boolean =>
    sumOf(games, (uses) => uses[skill]) >= Math.max(1, HABITUAL * pieces);
  const [hold, tuck, spin] = SKILLS.map(
    (skill) => pieces + classicPieces < FEWEST_PIECES || lessons.includes(skill) || isShown(skill),
  ) as [boolean, boolean, boolean];
  return { hold, tuck: tuck || spin, spin };
}
