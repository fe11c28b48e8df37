import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8 or, after its byte order mark, UTF-16: every Unicode form that Notepad saves. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
