import { computed, signal } from '@preact/signals';
import type { Cancel, Clock } from '../../shared/session/clock';
import type { Session } from '../../shared/session/session';
import { t } from '../i18n';
import type { Notices } from './notices';

const SHOWN_MS = 15_000;

/** Something that the player has removed or ended, and can have back. */
export interface Offer {
  readonly deed: 'deleted' | 'ended' | 'reset';
  readonly what: string;
  /** Gives false if it could not be done. The player has then been told why, and the offer stands. */
  takeBack(): unknown;
  /** Whether the undo key means this in a running game, where it may also step back a move. */
  isNextIn?(session: Session): boolean;
}

/** The one way to take anything back: the undo key, or the button of a notice. An offer outlasts its notice. */
export class TakeBacks {
  private readonly offers = signal<readonly Offer[]>([]);
  private readonly recent = signal<readonly Offer[]>([]);
  /** The latest, while its notice is on screen. */
  readonly shown = computed(() => this.recent.value.find((offer) => offer === this.offers.value.at(-1)));
  private cancelHiding?: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly notices: Notices,
  ) {}

  get isOffered(): boolean {
    return this.offers.value.length > 0;
  }

  /** Returns the function that withdraws it. */
  offer(offer: Offer): Cancel {
    this.offers.value = [...this.offers.peek(), offer];
    this.showAWhile([...this.recent.peek(), offer]);
    return () => this.withdraw(offer);
  }

  isNextIn(session: Session): boolean {
    const isShown = this.shown.peek() !== undefined;
    return this.offers.peek().at(-1)?.isNextIn?.(session) ?? (isShown && !session.game.tree?.parent);
  }

  readonly takeBack = async (): Promise<void> => {
    const offer = this.offers.peek().at(-1);
    if (!offer) return;
    this.withdraw(offer);
    this.showAWhile(this.recent.peek());
    if ((await offer.takeBack()) === false) this.offer(offer);
    else this.notices.tell(t().takeBack.restored(offer.what));
  };

  readonly hide = (): void => {
    this.recent.value = [];
  };

  private withdraw(offer: Offer): void {
    this.offers.value = this.offers.peek().filter((other) => other !== offer);
  }

  private showAWhile(offers: readonly Offer[]): void {
    this.recent.value = offers;
    this.cancelHiding?.();
    this.cancelHiding = this.clock.after(SHOWN_MS, this.hide);
  }
}
