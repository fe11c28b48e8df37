import type { InstrumentName } from './instruments';
import { CHORDS, type Chord, type Tune, type TunePart } from './tunes';

export interface Note {
  readonly instrument: InstrumentName;
  /** A drum has none. */
  readonly pitch?: number;
}

const STEPS_A_BAR = 16;
const BARS_A_SECTION = 8;
/** Near the top of the well the music is this much faster. */
const HURRY = 1.14;
const FILL = '........x.x.xxxx';

/** The level of a journey at which each layer joins the melody and its chords. */
const JOINS_AT = { bass: 2, hat: 3, kick: 5, backbeat: 7, fills: 9, octave: 11, arpeggio: 13 };
/** What a game without levels hears. */
const USUAL_LEVEL = 10;

/** A step is a sixteenth. */
export function stepsIn({ form }: Tune): number {
  return form.length * BARS_A_SECTION * STEPS_A_BAR;
}

export function secondsOf({ beatsPerMinute, swing }: Tune, step: number, inDanger: boolean): number {
  return (15 / beatsPerMinute) * (inDanger ? 1 / HURRY : 1 + (step % 2 === 0 ? swing : -swing));
}

/** What is struck at one step. In danger the pads give way to all the drums, a pulsing bass and a nagging bell. */
export function strokesAt(tune: Tune, step: number, inDanger: boolean, level = USUAL_LEVEL): Note[] {
  const [beat, bars] = [step % STEPS_A_BAR, Math.floor(step / STEPS_A_BAR)];
  const bar = bars % BARS_A_SECTION;
  const section = tune.form[Math.floor(bars / BARS_A_SECTION)] as TunePart;
  const drive = inDanger ? 2 : section.drive;
  const [name, ...melody] = (tune.strains[section.strain][bar] as string).split(' ');
  const chord = CHORDS[name as Chord];
  const strokes: Note[] = [];
  const play = (instrument: InstrumentName, pattern: string): void => {
    const sign = pattern[beat] ?? '.';
    const pitches = sign === '.' ? [] : sign === 'x' ? chord.slice(1) : [chord[Number(sign)]];
    for (const pitch of pitches) strokes.push({ instrument, pitch });
  };
  const drum = (instrument: InstrumentName, pattern: string): void => {
    if (pattern[beat] === 'x') strokes.push({ instrument });
  };

  const has = (layer: keyof typeof JOINS_AT): boolean => level >= JOINS_AT[layer];
  const needs = (layer: keyof typeof JOINS_AT): boolean => inDanger || has(layer);

  const { patterns } = tune;
  const sung = Number(melody[beat / 2]);
  if (section.lead && sung) strokes.push({ instrument: section.lead, pitch: sung });
  play(tune.comping, patterns.comping);
  if (section.lead && sung && has('octave')) strokes.push({ instrument: 'chip', pitch: sung - 12 });
  if (beat % 2 === 1 && has('arpeggio'))
    strokes.push({ instrument: 'zither', pitch: (chord[1 + (beat % 3)] as number) + 12 });
  if (needs('bass')) play('bass', inDanger ? '0.0.0.0.0.0.0.0.' : drive > 0 ? patterns.bass : '0');
  if (inDanger && beat % 4 === 2) strokes.push({ instrument: 'bell', pitch: (chord[3] as number) + 24 });
  if (!inDanger && (drive !== 1 || !has('kick'))) for (const pad of ['padLeft', 'padRight'] as const) play(pad, 'x');
  if (drive === 0) return strokes;
  if (needs('kick')) drum('kick', inDanger ? 'x...x...x...x...' : patterns.kick);
  if (needs('hat')) drum('hat', inDanger ? 'x'.repeat(STEPS_A_BAR) : patterns.hat);
  if (needs('backbeat')) drum(drive === 2 ? 'snare' : 'block', drive === 2 ? patterns.snare : patterns.block);
  if (!needs('fills')) return strokes;
  if (bar === BARS_A_SECTION - 1 || (inDanger && bar % 2 === 1)) drum('tom', FILL);
  if (bar === 0 && drive === 2) drum('cymbal', 'x');
  return strokes;
}
