// The engine's own scoring, which `bot/kernel.ts` supplies. `spin` is an index into `SPINS`.
export declare function isDifficult(lines: i32, spin: i32): bool;
export declare function attackFor(well: usize, lines: i32, spin: i32, combo: i32, backToBack: bool, perfect: bool): i32;
export declare function pointsFor(well: usize, lines: i32, spin: i32, combo: i32, backToBack: bool, perfect: bool): f64;
