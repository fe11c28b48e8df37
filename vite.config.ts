import { builtinModules } from 'node:module';
import { defineConfig, type UserConfig } from 'vite';

/** One CommonJS file: a sandboxed preload can be nothing else, and main starts sooner that way. */
function script(entry: string, outDir: string): UserConfig {
  return {
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      target: 'node24',
      rolldownOptions: {
        external: ['electron', /^node:/, ...builtinModules],
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  };
}

const PARTS: Record<string, UserConfig> = {
  main: script('main/index.ts', 'out/main'),
  preload: script('main/preload.ts', 'out/preload'),
  renderer: {
    root: 'renderer',
    base: './',
    worker: { format: 'es' },
    build: {
      outDir: '../out/renderer',
      emptyOutDir: true,
      assetsDir: '',
      assetsInlineLimit: 0,
      target: 'chrome146',
      modulePreload: false,
      cssCodeSplit: false,
    },
  },
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...PARTS[mode] }));
