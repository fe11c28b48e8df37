/** How one of the player's JSON files is read. */
export interface RecordFormat<T extends { version: number }> {
  readonly empty: T;
  /** Keeps what is valid. `faults` names the rest. Null if nothing in it is of this format. */
  read(stored: Record<string, unknown>): { value: T; faults: string[] } | null;
  /** Joins what can be rescued from a damaged file with the last good copy. `readable` is set if its syntax was sound. */
  rescue(text: string, readable: T | undefined, backup: T | undefined): T;
  /** All that either copy holds; where they differ and neither is better, the first wins. Settings have no such thing. */
  join?(first: T, second: T): T;
  /** Whether each copy has changed the same thing in its own way, so that a join drops one of the two. */
  clash?(first: T, second: T): boolean;
  /** The most bytes that its file may have, if not the usual. */
  readonly limit?: number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Two sets of changes to `base`, value by value. Where both changed one, ours stands. */
export function merged<T>(base: T, ours: T, theirs: T): T {
  if (!isRecord(base) || !isRecord(ours) || !isRecord(theirs))
    return JSON.stringify(ours) === JSON.stringify(base) ? theirs : ours;
  return Object.fromEntries(Object.keys(ours).map((key) => [key, merged(base[key], ours[key], theirs[key])])) as T;
}
