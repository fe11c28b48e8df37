import { classic } from './classic';
import { league, steadyLeague } from './league';
import { modern } from './modern';
import type { Rulebook } from './ruleset';

/** Every released rulebook, version 1 first. A change that alters any game's result is a new one at the end. */
export const RULEBOOKS: readonly Rulebook[] = [
  { classic, modern, league: steadyLeague },
  { classic, modern, league },
];
