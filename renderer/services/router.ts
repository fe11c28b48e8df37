import { batch, computed, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { HelpTopic, Route } from './routes';

/** The state and logic of a screen. It lives from its route being pushed until that is left. */
export interface Controller {
  /** It has come to the top: for the first time, or because what covered it was left. */
  show?(): void;
  /** It is being covered or left. */
  hide?(): void;
  close?(): void;
  /** Where its route's name does not say which help it needs. */
  helpTopic?(): HelpTopic | undefined;
}

export interface Screen {
  readonly controller: Controller & object;
  readonly view: ComponentChild;
}

/** A screen that has to load is a promise. Null if there is nothing to show, and the player has been told why. */
export type Opened = Screen | null | Promise<Screen | null>;

interface StackedScreen extends Screen {
  readonly key: number;
  readonly route: Route;
}

/** The stack of screens. Only the top one is drawn; those under it keep their controllers. */
export class Router {
  private readonly stack = signal<readonly StackedScreen[]>([]);
  readonly top = computed(() => this.stack.value.at(-1));
  /** How many screens are still loading. */
  readonly loading = signal(0);
  private nextKey = 0;

  /** `onLeaving` is told when a change of screen is asked for, and what it returns once that has come about. */
  constructor(
    private readonly open: (route: Route) => Opened,
    private readonly onLeaving: () => () => void,
  ) {}

  push(route: Route): void {
    this.openOver(route, this.stack.peek().length);
  }

  replace(route: Route): void {
    this.openOver(route, this.stack.peek().length - 1);
  }

  readonly back = (): void => this.settle(Math.max(1, this.stack.peek().length - 1), this.onLeaving());

  readonly home = (): void => this.settle(1, this.onLeaving());

  private openOver(route: Route, kept: number): void {
    const [from, onLeft] = [this.stack.peek(), this.onLeaving()];
    const arrive = (screen: Screen | null): void => {
      // The player may have gone elsewhere while it loaded.
      if (this.stack.peek() !== from) screen?.controller.close?.();
      else if (screen) this.settle(kept, onLeft, { ...screen, route, key: this.nextKey++ });
    };
    const opened = this.open(route);
    if (!(opened instanceof Promise)) {
      arrive(opened);
      return;
    }
    this.loading.value++;
    void opened.then(arrive).finally(() => this.loading.value--);
  }

  private settle(kept: number, onLeft: () => void, added?: StackedScreen): void {
    const before = this.stack.peek();
    if (kept === before.length && !added) return;
    batch(() => {
      onLeft();
      before.at(-1)?.controller.hide?.();
      for (const { controller } of before.slice(kept).reverse()) controller.close?.();
      this.stack.value = [...before.slice(0, kept), ...(added ? [added] : [])];
      this.stack.peek().at(-1)?.controller.show?.();
    });
  }
}
