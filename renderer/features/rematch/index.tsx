import { t } from '../../i18n';
import type { ScreenOpener } from '../../services/services';
import { RematchController } from './controller';
import { lostRoundOf } from './lost-round';
import { Rematch } from './Rematch';

export const openRematch: ScreenOpener<'rematch'> = async ({ source, exit }, services) => {
  const lost = await lostRoundOf(services, source);
  if (!lost) {
    services.notices.tell(t().rematch.gone, true);
    void services.stores.history.reload();
    return null;
  }
  const controller = new RematchController(services, exit, lost);
  return { controller, view: <Rematch controller={controller} /> };
};
