import { fromBase64 } from '@exodus/bytes/base64.js';
import compiled from './kernel.json' with { type: 'json' };

/** The engine is checked without the types of a browser or of Node. Both have this. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** The game's page may not compile code. Its build takes `renderer/services/workers/kernel-module.ts` in place of this file. */
export const kernelModule: object | null = new WebAssembly.Module(fromBase64(compiled));
