// The engine's own rules, which `bot/kernel.ts` supplies. `spin` is an index into `SPINS`, and a chain is -1 while there is none.

/** Scores a clear, and returns its attack. The next two answer for that clear. */
export declare function scoreClear(
  well: usize,
  lines: i32,
  spin: i32,
  combo: i32,
  chain: i32,
  perfect: bool,
  dug: i32,
): i32;
export declare function chainAfter(): i32;
export declare function points(): f64;
export declare function surgeOf(well: usize, chain: i32): i32;
export declare function mostTaken(cap: i32, lines: i32, attack: i32): i32;
