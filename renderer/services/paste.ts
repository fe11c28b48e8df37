import { t } from '../i18n';
import { routeForFiles } from './routes';
import type { Services } from './services';

/** Opens the clipboard's text as a game: a Jstris code, a fumen, or the content of a replay. */
export function pasteGame({ router, bridge }: Services): void {
  const name = t().imports.pasted;
  router.push(routeForFiles([{ name, read: async () => ({ name, text: await bridge.readClipboard() }) }]));
}
