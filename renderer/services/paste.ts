import { t } from '../i18n';
import { routeForFiles } from './routes';
import type { Services } from './services';

/** Opens a text as a game: a Jstris code, a fumen, or the content of a replay. By default it is the clipboard's. */
export function pasteGame({ router, bridge }: Services, text?: string): void {
  const name = t().imports.pasted;
  router.push(routeForFiles([{ name, read: async () => ({ name, text: text ?? (await bridge.readClipboard()) }) }]));
}
