// Node and the browser both have it, but shared/ compiles with the types of neither.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** Reads UTF-8 or, after its byte order mark, UTF-16: every Unicode form that Notepad saves. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
