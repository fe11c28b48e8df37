import { INSTRUMENTS, type Instrument, type InstrumentName } from './instruments';
import { type Note, secondsOf, stepsIn, strokesAt } from './music';
import { bufferOf } from './synth';
import { TUNES, type Tune } from './tunes';

/** Enough to ride out a busy page, and little enough that danger is heard at once. */
const AHEAD_SECONDS = 0.5;
const WAKE_MS = 200;
const BETWEEN_TUNES_SECONDS = 1.5;
const ECHO = { seconds: 0.27, feedback: 0.35 };

/** Plays the tunes in turn. Each instrument is one short sample, so the music takes no time to make and little memory. */
export class Band {
  inDanger = false;
  level?: number;
  private readonly desks = new Map<InstrumentName, { buffer: AudioBuffer; input: AudioNode }>();
  private readonly echo: AudioNode;
  private tune = Math.floor(Math.random() * TUNES.length);
  private step = 0;
  private nextAt = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly output: AudioNode,
  ) {
    const delay = (): DelayNode => new DelayNode(context, { delayTime: ECHO.seconds });
    const [left, right] = [delay(), delay()];
    left.connect(new StereoPannerNode(context, { pan: -0.8 })).connect(output);
    right.connect(new StereoPannerNode(context, { pan: 0.8 })).connect(output);
    left
      .connect(new GainNode(context, { gain: 0.7 }))
      .connect(right)
      .connect(new GainNode(context, { gain: ECHO.feedback }))
      .connect(left);
    this.echo = left;
  }

  get key(): number {
    return (TUNES[this.tune] as Tune).key;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying === (this.timer !== undefined)) return;
    clearInterval(this.timer);
    this.timer = isPlaying
      ? setInterval(() => this.playUntil(this.context.currentTime + AHEAD_SECONDS), WAKE_MS)
      : undefined;
  }

  private playUntil(time: number): void {
    this.nextAt = Math.max(this.nextAt, this.context.currentTime);
    while (this.nextAt < time) {
      const tune = TUNES[this.tune] as Tune;
      for (const stroke of strokesAt(tune, this.step, this.inDanger, this.level)) this.strike(stroke);
      this.nextAt += secondsOf(tune, this.step, this.inDanger);
      if (++this.step < stepsIn(tune)) continue;
      this.step = 0;
      this.tune = (this.tune + 1) % TUNES.length;
      this.nextAt += BETWEEN_TUNES_SECONDS;
    }
  }

  private strike({ instrument, pitch }: Note): void {
    const { buffer, input } = this.desks.get(instrument) ?? this.seat(instrument);
    const own = Math.round(INSTRUMENTS[instrument].stroke[0]?.pitch ?? 0);
    const source = new AudioBufferSourceNode(this.context, { buffer, detune: 100 * ((pitch ?? own) - own) });
    source.connect(input);
    source.start(this.nextAt);
  }

  private seat(name: InstrumentName): { buffer: AudioBuffer; input: AudioNode } {
    const { stroke, pan, echo }: Instrument = INSTRUMENTS[name];
    const input = new StereoPannerNode(this.context, { pan });
    input.connect(this.output);
    if (echo) input.connect(new GainNode(this.context, { gain: echo })).connect(this.echo);
    const desk = { buffer: bufferOf(stroke), input };
    this.desks.set(name, desk);
    return desk;
  }
}
