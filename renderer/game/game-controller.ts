import type { Session } from '../../shared/session/session';
import type { Controller } from '../app/router';
import type { Exit } from '../app/routes';
import type { Services } from '../app/services';
import type { Runner } from './runner';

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
      side: this.session.game.setup.contest.mode === 'duel' ? 'left' : undefined,
    });
  }

  openHelp(): void {
    this.services.router.push({ name: 'help' });
  }

  leave(): void {
    this.services.router.back();
  }
}
