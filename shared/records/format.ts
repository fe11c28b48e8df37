/** How one of the player's JSON files is read. */
export interface RecordFormat<T extends { version: number }> {
  readonly empty: T;
  /** Keeps what is valid. `faults` names the rest. Null if nothing in it is of this format. */
  read(stored: Record<string, unknown>): { value: T; faults: string[] } | null;
  /** Joins what can be rescued from a damaged file with the last good copy. `readable` is set if its syntax was sound. */
  rescue(text: string, readable: T | undefined, backup: T | undefined): T;
  /** All that either copy holds; where they differ and neither is better, the first wins. Settings have no such thing. */
  join?(first: T, second: T): T;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
