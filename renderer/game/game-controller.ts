import { isDuel } from '../../shared/modes';
import type { Session } from '../../shared/session/session';
import type { Controller } from '../services/router';
import type { Exit, HelpTopic } from '../services/routes';
import type { Services } from '../services/services';
import type { Runner } from './runner';

/** Keys already on their way when a game ends must not type a name or press a button. */
export const SETTLE_MS = 350;

/** What every screen with a game on it does: it runs the game while it is on top, and has a pause menu. */
export abstract class GameController<S extends Session = Session> implements Controller {
  abstract readonly runner: Runner<S>;

  constructor(
    protected readonly services: Services,
    readonly exit: Exit,
  ) {}

  get session(): S {
    return this.runner.session.value;
  }

  show(): void {
    this.runner.show();
  }

  hide(): void {
    this.runner.hide();
  }

  close(): void {
    this.runner.close();
  }

  openSettings(): void {
    this.services.router.push({
      name: 'settings',
      side: isDuel(this.session.game.setup.contest) ? 'left' : undefined,
    });
  }

  helpTopic(): HelpTopic | undefined {
    return undefined;
  }

  openHelp(): void {
    this.services.router.push({ name: 'help', topic: this.helpTopic() });
  }

  leave(): void {
    this.services.router.back();
  }
}

/** A button beside the well, and in the pause menu. */
export interface Tool {
  readonly label: string;
  readonly keys?: readonly string[];
  run(): void;
}
