import { batch, type Signal, signal } from '@preact/signals';
import type { Button } from '../../shared/engine/handling';
import { seatsOf } from '../../shared/modes';
import type { Seat } from '../../shared/modes/mode';
import type { NewGame } from '../../shared/modes/setup';
import type { Bindings, PlayAction, PracticeAction } from '../../shared/records/bindings';
import { isButton } from '../../shared/records/bindings';
import { handlingAt } from '../../shared/records/settings';
import type { Cancel } from '../../shared/session/clock';
import type { Session } from '../../shared/session/session';
import { t } from '../i18n';
import type { Press } from '../input/press';
import type { Services } from '../services/services';
import { lookOf } from '../view/looks';
import { giveFeedback } from './feedback';
import { duelButtonOf, pausedActionOf, playActionOf, SeatControls } from './seat-controls';

const LONG_PRESS_MS = 600;
/** When a duel stops, one player is still playing. Those keys count as play until a gap, or for a while at most. */
const TRAILING_MS = { gap: 700, most: 4000 };

const RESUME_COUNT = { from: 3, stepMs: 600 };

type Device = 'keyboard' | 'pad';

/** What the screen around a game adds to it. */
export interface RunnerHooks<S extends Session> {
  /** Opens the game that a restart asks for, in place of `old`. */
  reopen(order: NewGame, old: S): S;
  /** Hears of each game before its first piece. What it starts must stop once `signal` aborts. */
  watch?(session: S, signal: AbortSignal): void;
  /** True if it has taken the game back to its start itself, so that no other is opened. */
  rewind?(): boolean;
  /** Undo, redo and hint. Without it their keys are free for other actions. */
  useTool?(action: PracticeAction): void;
  /** Whether a game that has just ended set a record. */
  isRecord?(): boolean;
}

/** A game on screen: it seats the drivers, takes the keys, and pauses whenever the player cannot be playing. */
export class Runner<S extends Session = Session> {
  readonly session: Signal<S>;
  /** The control that is being held to restart. */
  readonly restartHeld = signal<string | null>(null);
  /** The count before a duel goes on, or 0. */
  readonly resumingIn = signal(0);
  /** What each seat was last played with. */
  readonly devices = [signal<Device>('keyboard'), signal<Device>('keyboard')] as const;
  private seats: SeatControls[] = [];
  private seated = new AbortController();
  private whileShown: Cancel[] = [];
  private cancelRestart?: Cancel;
  private cancelCount?: Cancel;
  private playedAt = -Infinity;
  private pressedAt = -Infinity;

  /** A new game starts as soon as it is shown; one that is continued waits, paused. */
  constructor(
    private readonly services: Services,
    first: S,
    private isNew: boolean,
    private readonly hooks: RunnerHooks<S>,
  ) {
    this.session = signal(this.seat(first));
  }

  private get bindings(): Bindings {
    return this.services.stores.settings.peek().bindings;
  }

  show(): void {
    const session = this.session.peek();
    const { stores, devices } = this.services;
    const stopHandling = stores.settings.subscribe((settings) => {
      for (const { seat } of this.seats)
        session.setHandling(seat, handlingAt(settings, session.game.setup.contest, seat));
    });
    if (this.isNew) {
      session.resume();
      this.adoptHeldDirections();
    }
    this.isNew = false;
    const before = devices.interruptions.peek();
    this.whileShown = [
      stopHandling,
      giveFeedback(this.services, session, this.hooks.isRecord),
      devices.interruptions.subscribe((count) => count > before && this.pause()),
    ];
  }

  hide(): void {
    this.pause();
    this.letGoOfRestart();
    for (const stop of this.whileShown.splice(0)) stop();
  }

  close(): void {
    this.seated.abort();
  }

  readonly pause = (): void => {
    this.cancelCount?.();
    this.resumingIn.value = 0;
    this.session.peek().pause();
  };

  /** In a duel only one of the two has pressed the key, so both get time to find theirs. */
  readonly resume = (): void => {
    const { game, isPlaying } = this.session.peek();
    if (!this.isDuel || game.counting || game.match?.interval) this.session.peek().resume();
    else if (!isPlaying && this.resumingIn.peek() === 0) this.countDown(RESUME_COUNT.from);
  };

  readonly restart = (sameSeed = false): void =>
    batch(() => {
      const old = this.session.peek();
      if (this.hooks.rewind?.()) {
        this.letGoOfRestart();
        this.resume();
        return;
      }
      this.hide();
      this.session.value = old.restart((order) => this.seat(this.hooks.reopen(order, old)), sameSeed);
      this.adoptHeldDirections();
      this.show();
    });

  /** Goes on with another game, paused. */
  continueWith(session: S): void {
    const isShown = this.whileShown.length > 0;
    batch(() => {
      this.hide();
      this.session.value = this.seat(session);
      if (isShown) this.show();
    });
  }

  /** A press during play. True if it was one of the game's. */
  press(pressed: Press): boolean {
    const { isPlaying } = this.session.peek();
    const { takeBacks } = this.services;
    if (playActionOf(this.bindings, pressed, true) === 'undo' && takeBacks.isNextIn(this.session.peek())) {
      if (!pressed.repeat) void takeBacks.takeBack();
      return true;
    }
    const [seat, button] = this.buttonOf(pressed) ?? [];
    if (seat !== undefined && button) {
      this.pressedAt = pressed.time;
      if (isPlaying) this.playedAt = pressed.time;
      if (isPlaying && !pressed.repeat) this.seats[seat]?.press(button, pressed);
      this.devices[seat].value = pressed.pad === undefined ? 'keyboard' : 'pad';
      return true;
    }
    // Esc pauses even if it was unbound, so that there is always a way out.
    const action = this.actionOf(pressed) ?? (pressed.control === 'Escape' ? 'pause' : undefined);
    if (!action || action === 'mute' || isButton(action)) return false;
    if (pressed.repeat) return true;
    // With four hands on one keyboard, a stray R must not end the match.
    if (action === 'restart') this.isDuel || this.pressRestart(pressed.control);
    else if (action === 'pause') this.pauseByKey(pressed);
    else if (isPlaying) this.hooks.useTool?.(action);
    return true;
  }

  /** A press while a menu lies over the game. True if it was one of the keys for a pause. */
  readonly pressPaused = (pressed: Press): boolean => {
    const { control, repeat, time } = pressed;
    const isTrailing = time - this.pressedAt < TRAILING_MS.gap && time - this.playedAt < TRAILING_MS.most;
    if (this.isDuel && isTrailing && this.buttonOf(pressed)) {
      this.pressedAt = time;
      return true;
    }
    const action = pausedActionOf(this.bindings, control);
    if (action === 'continue' && !repeat) this.resume();
    if (action === 'restart' && !repeat) this.pressRestart(control);
    return action !== undefined;
  };

  release(control: string, time: number, pad?: number): void {
    for (const seat of this.seats) seat.release(control, time, pad);
    if (this.restartHeld.peek() !== control) return;
    this.letGoOfRestart();
    this.services.notices.tell(t().hud.holdToRestart);
  }

  private countDown(count: number): void {
    const { speaker, clock } = this.services;
    speaker.play(count > 0 ? 'count' : 'go');
    batch(() => {
      this.resumingIn.value = count;
      if (count === 0) this.session.peek().resume();
    });
    if (count > 0) this.cancelCount = clock.after(RESUME_COUNT.stepMs, () => this.countDown(count - 1));
    else this.adoptHeldDirections(true);
  }

  private seat(session: S): S {
    this.seated.abort();
    this.seated = new AbortController();
    const { signal: untilLeft } = this.seated;
    const { contest } = session.game.setup;
    session.tickMs = lookOf(contest).tickMs;
    this.seats = seatsOf(contest, 'person').map((seat) => new SeatControls(session, seat));
    for (const seat of seatsOf(contest, 'bot'))
      void import('./bot-driver').then(({ seatBot }) => seatBot(this.services, session, seat, untilLeft));
    this.hooks.watch?.(session, untilLeft);
    return session;
  }

  /** A direction held since before the countdown began charges like one pressed in it. */
  private adoptHeldDirections(isCounting = this.session.peek().game.counting): void {
    const { devices, clock } = this.services;
    for (const pressed of isCounting ? devices.held() : []) {
      const [seat = 0, button] = this.buttonOf(pressed) ?? [];
      if (button === 'left' || button === 'right') this.seats[seat]?.press(button, { ...pressed, time: clock.now() });
    }
  }

  private get isDuel(): boolean {
    return this.seats.length > 1;
  }

  private actionOf(pressed: Press): PlayAction | undefined {
    return playActionOf(this.bindings, pressed, this.hooks.useTool !== undefined);
  }

  private buttonOf(pressed: Press): [Seat, Button] | undefined {
    if (this.isDuel) return duelButtonOf(this.services.stores.settings.peek(), pressed);
    const action = this.actionOf(pressed);
    return isButton(action) ? [0, action] : undefined;
  }

  private pauseByKey({ time }: Press): void {
    this.playedAt = this.pressedAt = time;
    this.pause();
  }

  private pressRestart(control: string): void {
    if (!this.services.stores.settings.peek().holdToRestart) {
      this.restart();
      return;
    }
    this.letGoOfRestart();
    this.restartHeld.value = control;
    this.cancelRestart = this.services.clock.after(LONG_PRESS_MS, () => this.restart());
  }

  private letGoOfRestart(): void {
    this.cancelRestart?.();
    this.restartHeld.value = null;
  }
}
