import { type ReadonlySignal, signal } from '@preact/signals';
import { layoutOf } from '../../../shared/engine/position';
import { soloist } from '../../../shared/modes/mode';
import { isButton } from '../../../shared/records/bindings';
import type { Side } from '../../../shared/records/settings';
import type { Session } from '../../../shared/session/session';
import { playActionOf, SeatControls } from '../../game/seat-controls';
import type { Press } from '../../input/press';
import type { Services } from '../../services/services';

/** A well in which to try the handling: a real game that is never stored, and that empties instead of ending. */
export class Trial {
  readonly session: Session;
  /** Whether the game's keys go to this well. */
  readonly isOn = signal(false);
  private readonly controls: SeatControls;

  constructor(
    private readonly services: Services,
    private readonly side: ReadonlySignal<Side | null>,
  ) {
    const contest = { mode: 'practice', rules: 'modern', gravity: false } as const;
    const session = services.games.beginUnsaved({ contest, seed: 0 });
    session.feed.onChange(() => {
      const { position } = soloist(session.game);
      if (position.over) session.input({ type: 'edit', layout: { ...layoutOf(position), board: [] } });
    });
    session.recorder.advance(0);
    this.session = session;
    this.controls = new SeatControls(session, 0);
  }

  start(): void {
    this.session.resume();
    this.isOn.value = true;
    this.services.devices.activity.value = 'playing';
  }

  stop(): void {
    if (!this.isOn.peek()) return;
    this.session.pause();
    this.isOn.value = false;
    this.services.devices.activity.value = 'none';
  }

  press(pressed: Press): void {
    if (pressed.repeat) return;
    const { bindings, seats } = this.services.stores.settings.peek();
    const side = this.side.peek();
    const action = playActionOf(
      { ...bindings, play: side ? { ...bindings.play, ...seats[side].keys } : bindings.play },
      pressed,
      false,
    );
    // A stall pauses any session, and this one has no menu to continue from.
    this.session.resume();
    if (isButton(action)) this.controls.press(action, pressed);
    else if (action === 'pause' || pressed.control === 'Escape' || pressed.control === 'Enter') this.stop();
  }

  release(control: string, time: number, pad?: number): void {
    this.controls.release(control, time, pad);
  }
}
