import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

/** One CommonJS file: a sandboxed preload can be nothing else, and main starts sooner that way. */
function script(entry: string, outDir: string): UserConfig {
  return {
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      target: 'node24',
      minify: true,
      rolldownOptions: {
        external: ['electron', /^node:/, ...builtinModules],
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  };
}

/** Vite lists the licences of bundled code, but not of a font that a style sheet brings in. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle(): void {
    const source = readFileSync(createRequire(import.meta.url).resolve('@fontsource-variable/inter/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'licence-inter.txt', source });
  },
};

/** Workers are built without this, and so compile the kernel themselves. */
const kernelFromWorker: Plugin = {
  name: 'kernel-from-worker',
  enforce: 'pre',
  resolveId: (id) =>
    id === './kernel-module'
      ? fileURLToPath(new URL('renderer/services/workers/kernel-module.ts', import.meta.url))
      : null,
};

/** Changes with any code that a grade depends on, so that kept reviews are made again. */
function coachVersion(): string {
  const hash = createHash('sha256');
  for (const folder of ['bot', 'coach', 'diagram', 'openers', 'engine', 'rules', 'import', 'fumen'].map(
    (name) => new URL(`shared/${name}/`, import.meta.url),
  ))
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort())
      if (file.includes('.')) hash.update(readFileSync(new URL(file, folder)));
  return hash.digest('hex').slice(0, 16);
}

const PARTS: Record<string, UserConfig> = {
  main: script('main/index.ts', 'out/main'),
  preload: script('main/preload.ts', 'out/preload'),
  renderer: {
    root: 'renderer',
    base: './',
    plugins: [fontLicence, kernelFromWorker],
    define: { COACH_VERSION: JSON.stringify(coachVersion()) },
    worker: { format: 'es' },
    build: {
      outDir: '../out/renderer',
      emptyOutDir: true,
      assetsDir: '',
      assetsInlineLimit: 0,
      target: 'chrome146',
      modulePreload: false,
      license: { fileName: 'licences.md' },
      cssCodeSplit: false,
      // All that start-up needs is one file: each further one is a round trip to main before the first picture.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
    },
  },
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...PARTS[mode] }));
