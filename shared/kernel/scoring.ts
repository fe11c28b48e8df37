// The engine's own rules, which `bot/kernel.ts` supplies. `spin` is an index into `SPINS`, and a chain is -1 while there is none.

/** Scores a clear, and returns its attack. The next three answer for that clear. */
export declare function scoreClear(lines: i32, spin: i32, combo: i32, chain: i32, perfect: bool, dug: i32): i32;
export declare function chainAfter(): i32;
export declare function points(): f64;
export declare function rowsCancelled(incoming: i32, ply: i32): i32;
export declare function surgeOf(chain: i32): i32;
