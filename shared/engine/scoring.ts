import { lookUp, type Ruleset, type Spin } from '../rules/ruleset';

export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** 0 for the first clear in a row, and for a lock that clears nothing. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

export function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== 'none');
}

/** Before the level multiplies it. */
export function pointsFor({ scoring }: Ruleset, clear: Clear): number {
  const base = lookUp(scoring.clear[clear.spin], clear.lines) * (clear.backToBack ? scoring.backToBackFactor : 1);
  const perfectBonus =
    clear.backToBack && clear.lines === 4 ? scoring.backToBackPerfectFour : lookUp(scoring.perfectClear, clear.lines);
  return base + clear.combo * scoring.perCombo + (clear.perfect ? perfectBonus : 0);
}

export function attackFor({ attack }: Ruleset, clear: Clear): number {
  return (
    lookUp(attack.clear[clear.spin], clear.lines) +
    lookUp(attack.combo, clear.combo) +
    (clear.backToBack ? attack.backToBack : 0) +
    (clear.perfect ? lookUp(attack.perfectClear, clear.lines) : 0)
  );
}
