import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, type ProtocolResponse, protocol, session } from 'electron';

const SCHEME = 'fangkuai';
export const PAGE_URL = `${SCHEME}://game/index.html`;
export const PAGE_FOLDER = join(app.getAppPath(), 'out', 'renderer');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  'img-src blob:',
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A worker follows the policy that came with its script. It has no bridge, and may compile the bot's kernel. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function serve(url: string): ProtocolResponse {
  // The build is one flat folder, so a name with a separator is never ours.
  const file = /^fangkuai:\/\/game\/([\w-]+\.\w+)$/.exec(url)?.[1] ?? '';
  const [type, path] = [TYPES[extname(file)], join(PAGE_FOLDER, file)];
  if (!type || !existsSync(path)) return { statusCode: 404, data: Buffer.alloc(0) };
  const policy = extname(file) === '.js' ? WORKER_POLICY : POLICY;
  return { data: readFileSync(path), mimeType: type, charset: 'utf-8', headers: { 'content-security-policy': policy } };
}

/** Serves the page, and denies it everything else. */
export function servePage(): void {
  // `protocol.handle` would first load Node's whole fetch, in the middle of the start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(serve(url)));
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}
