import type { Loss } from '../../../shared/bridge';
import type { Services } from '../../services/services';

/** The question asked when closing the window would lose something. */
export class QuitController {
  constructor(
    private readonly services: Services,
    readonly losses: readonly Loss[],
  ) {}

  /** Closes the window if all can now be written, and otherwise asks again. */
  tryAgain(): void {
    void this.services.bridge.quit();
  }

  quitAnyway(): void {
    void this.services.bridge.quitAnyway();
  }

  readonly stay = (): void => this.services.router.back();
}
