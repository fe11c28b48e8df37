import type { Attack } from '../rules/ruleset';
import { grownBy, lookUp, type Ruleset, type Spin } from '../rules/ruleset';

/** What one clear passes on to the next. */
export interface Streaks {
  /** Clears in a row so far. */
  combo: number;
  /** Whether the last clear was difficult, and how many back-to-back clears that chain has had. */
  backToBack: boolean;
  chain: number;
}

export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly perfect: boolean;
  /** How many of the lines were garbage. */
  readonly garbageRows: number;
  /** 0 for the first clear in a row, and for a lock that clears nothing. */
  readonly combo: number;
  readonly backToBack: boolean;
  /** The length of the chain before and after it: -1 without one, and 0 after a first difficult clear. */
  readonly chainBefore: number;
  readonly chain: number;
}

function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== 'none');
}

export function clearOf(
  { attack }: Ruleset,
  before: Streaks,
  { lines, spin, perfect, garbageRows }: Pick<Clear, 'lines' | 'spin' | 'perfect' | 'garbageRows'>,
): Clear {
  const chainBefore = before.backToBack ? before.chain : -1;
  const links = (perfect && attack.perfectLinks) || Number(isDifficult(lines, spin));
  const chain = lines > 0 && links === 0 ? -1 : chainBefore + links;
  const combo = lines > 0 ? before.combo : 0;
  return { lines, spin, perfect, garbageRows, combo, backToBack: lines > 0 && chain > 0, chainBefore, chain };
}

/** Before the level multiplies it. */
export function pointsFor({ scoring }: Ruleset, clear: Clear): number {
  const base = lookUp(scoring.clear[clear.spin], clear.lines) * (clear.backToBack ? scoring.backToBackFactor : 1);
  const perfectBonus =
    clear.backToBack && clear.lines === 4 ? scoring.backToBackPerfectFour : lookUp(scoring.perfectClear, clear.lines);
  return base + clear.combo * scoring.perCombo + (clear.perfect ? perfectBonus : 0);
}

/** The rows that breaking a chain of this length releases. */
export function surgeOf({ surge, multiplier }: Attack, chain: number): number {
  return surge && chain >= surge.at ? Math.floor((chain - surge.at + surge.base + 1) * multiplier) : 0;
}

function chainBonus({ backToBack, chaining }: Attack, chain: number): number {
  if (!chaining) return backToBack;
  const level = Math.log1p(0.8 * chain);
  return Math.floor(1 + level) + (chain > 1 ? (1 + (level % 1)) / 3 : 0);
}

function withCombo({ combo: rule }: Attack, rows: number, combo: number): number {
  if (rule !== 'multiplier') return rows + lookUp(rule, combo);
  return Math.max(rows * (1 + combo / 4), combo > 1 ? Math.log1p(1.25 * combo) : 0);
}

/** The rule so far into a round. */
export function attackAt({ attack }: Ruleset, ms?: number): Attack {
  const gain = grownBy(attack.growth, ms);
  return gain > 0 ? { ...attack, multiplier: attack.multiplier + gain } : attack;
}

/** A clear attacks with the chain that it broke, in three parts, then with its own lines, and then with an empty well. */
export function attacksOf(attack: Attack, clear: Clear): number[] {
  const { lines, spin, chain } = clear;
  const rows = lookUp(attack.clear[spin], lines) + (clear.backToBack ? chainBonus(attack, chain) : 0);
  const digBonus = clear.garbageRows > 0 && isDifficult(lines, spin) ? attack.digBonus : 0;
  const own = Math.floor(withCombo(attack, rows, clear.combo) * attack.multiplier + digBonus);
  const surge = chain < 0 ? surgeOf(attack, clear.chainBefore) : 0;
  if (surge === 0 && !clear.perfect) return own > 0 ? [own] : [];
  const perfect = clear.perfect ? Math.floor(lookUp(attack.perfectClear, lines) * attack.multiplier) : 0;
  const third = Math.round(surge / 3);
  return [third, third, surge - 2 * third, own, perfect].filter((part) => part > 0);
}
