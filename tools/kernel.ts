// Compiles shared/kernel. The result is committed, so that the engine runs from its source with no build step.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OPTIONS = '--optimizeLevel 3 --shrinkLevel 0 --enable simd --runtime stub --noAssert --use abort='.split(' ');
/** Node's compiler inlines nothing, and a call spills every vector. Sizes beyond these were slower. */
const INLINED_SIZE = 200;
const INLINED_SIZE_WITH_ONE_CALLER = 600;

/** The text of `shared/bot/kernel.json`. */
export async function compileKernel(): Promise<string> {
  let compiled: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    ['shared/kernel/index.ts', '--baseDir', ROOT, '-o', 'kernel.wasm', ...OPTIONS],
    {
      writeFile(_name, contents): void {
        compiled = contents as Uint8Array;
      },
    },
  );
  if (error) throw new Error(stderr.toString());
  const module = binaryen.readBinary(compiled);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  binaryen.setOneCallerInlineMaxSize(INLINED_SIZE_WITH_ONE_CALLER);
  module.optimize();
  return `${JSON.stringify(Buffer.from(module.emitBinary()).toString('base64'))}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(`${ROOT}/shared/bot/kernel.json`, await compileKernel());
