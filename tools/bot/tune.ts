// Tunes one set of weights by self-play, and writes them back to shared/bot/weights.json.
// Usage: npx tsx tools/bot/tune.ts STYLE [--seconds=600] [--width=8] [--spread=0.25] [--seed=1]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Search } from '../../shared/bot/search';
import { playStyleOf, WEIGHTS, type WeightSet, type Weights } from '../../shared/bot/weights';
import { randomAt, STREAMS } from '../../shared/engine/random';
import { RULESETS } from '../../shared/rules';
import { FIRST_UNSEEN_SEED, mean, playSolo, type SoloResult } from './selfplay';

type Name = keyof Weights;

interface TuningRun {
  readonly pieces: number;
  readonly depth?: number;
  /** Garbage rows a piece, taken in turn by the generations. */
  readonly pressures: readonly number[];
  /** The weights that stay as they are: one sets the scale, and the others mean nothing to this style. */
  readonly fixed: RegExp;
  fitness(result: SoloResult, pieces: number): number;
}

const SPIN_WEIGHTS = 'attack|slot|upright|second|spin|mini|wasted|reserveT|backToBack';

/** Top-outs are too rare to learn from, so each row that the stack climbs doubles a penalty, which is 1 at `limit`. */
function risk(heights: readonly number[], limit: number): number {
  return mean(heights.map((height) => 2 ** (height - limit)));
}

const TRIALS: Record<WeightSet, TuningRun> = {
  attack: {
    pieces: 300,
    pressures: [0, 0, 0, 0.3],
    fixed: /^(attack|point|dug)/,
    fitness: ({ position, heights }, pieces) => position.attack / pieces - risk(heights, 17),
  },
  defence: {
    pieces: 250,
    pressures: [0.4, 0.5],
    fixed: /^(attack|point)/,
    fitness: ({ position, heights }, pieces) => position.attack / pieces - risk(heights, 14),
  },
  league: {
    pieces: 250,
    pressures: [0.45, 0.6, 0.3],
    fixed: /^(attack|point)/,
    fitness: ({ position, heights }, pieces) => position.attack / pieces - risk(heights, 16),
  },
  score: {
    pieces: 300,
    pressures: [0],
    fixed: /^(attack|point|dug)/,
    fitness: ({ position, heights }, pieces) => position.score / pieces - 300 * risk(heights, 16),
  },
  // The fewer cells stand on the board, the fewer pieces 40 lines take.
  sprint: {
    pieces: 200,
    pressures: [0],
    fixed: new RegExp(`^(${SPIN_WEIGHTS}|point|dug|clear|holeRow|roof|openHole|closedHole|danger|high)`),
    fitness: ({ position, heights }) => (position.over ? -20 : -mean(heights)),
  },
  dig: {
    pieces: 200,
    pressures: [0],
    fixed: new RegExp(`^(${SPIN_WEIGHTS}|point|dug|clear)`),
    fitness: ({ dug }, pieces) => dug / pieces,
  },
  classic: {
    pieces: 1000,
    depth: 2,
    pressures: [0, 0, 0.04],
    fixed: new RegExp(`^(${SPIN_WEIGHTS}|point|dug|reserveI)`),
    fitness: ({ position, heights }, pieces) => position.score / pieces - risk(heights, 11),
  },
  // Without the preview, trouble is common enough to show which boards are hard to recover from.
  rescue: {
    pieces: 2000,
    depth: 1,
    pressures: [0],
    fixed: new RegExp(`^(${SPIN_WEIGHTS}|point|dug|reserveI|onTheWay|holeRow)`),
    fitness: ({ heights }) => -risk(heights, 12),
  },
};

const PAIRS = 16;
const LEARNING_RATE = 2;
/** Weights that multiply large numbers take smaller steps than the rest. */
const SMALL =
  /^(onTheWay|peak|high|rims|parity|wellDepth|slotGap|slotWait|cover|lid|landing|wellBeyond|holeSide|step1|mean$)/;
const TINY = /^(meanSquared|wellWhenHigh)/;
const WEIGHTS_FILE = new URL('../../shared/bot/weights.json', import.meta.url);

function stepSize(name: Name, value: number): number {
  const least = TINY.test(name) ? 1.5 : SMALL.test(name) ? 12 : 50;
  return Math.max(least, Math.abs(value) * 0.7);
}

function save(style: WeightSet, weights: Weights): void {
  const all = { ...JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')), [style]: weights };
  const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(2) : value);
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(all, rounded, 2)}\n`);
}

/** An evolution strategy: try random changes and their opposites on the same pieces, and move towards the better. */
function tune(style: WeightSet, seconds: number, width: number, spread: number, seed: number): Weights {
  const { pieces, depth, pressures, fixed, fitness } = TRIALS[style];
  const goal = style === 'rescue' ? 'classic' : style === 'defence' || style === 'league' ? 'attack' : style;
  const rules = style === 'league' ? RULESETS.league : undefined;
  const names = (Object.keys(WEIGHTS[style]) as Name[]).filter((name) => !fixed.test(name));
  let draws = 0;
  const draw = (limit: number): number => randomAt(seed, STREAMS.bot, draws++, limit);
  const moved = (from: Weights, change: readonly number[], factor: number): Weights => {
    const weights = { ...from };
    for (const [index, name] of names.entries()) weights[name] += (change[index] as number) * factor;
    return weights;
  };

  let centre = WEIGHTS[style];
  const centres: Weights[] = [];
  const endsAt = performance.now() + seconds * 1000;
  for (let generation = 0; performance.now() < endsAt; generation++) {
    const pressure = pressures[generation % pressures.length];
    const samples = Array.from({ length: PAIRS }).flatMap(() => {
      const change = names.map((name) => (draw(2) * 2 - 1) * spread * stepSize(name, centre[name]));
      const solo = { goal, rules, seed: draw(FIRST_UNSEEN_SEED), pieces, pressure };
      return [1, -1].map((sign) => {
        const weights = moved(centre, change, sign);
        const result = playSolo(solo, (situation) => {
          const isUntouched = style === 'defence' && playStyleOf(situation) !== style;
          return new Search(situation, { width, depth }, isUntouched ? undefined : weights).placements()[0];
        });
        return { change, sign, fitness: fitness(result, pieces) };
      });
    });
    // Ranks, not values, so that one top-out does not drown the rest.
    samples.sort((a, b) => a.fitness - b.fitness);
    for (const [rank, { change, sign }] of samples.entries()) {
      const utility = (2 * rank) / (samples.length - 1) - 1;
      centre = moved(centre, change, (sign * utility * LEARNING_RATE) / samples.length);
    }
    centres.push(centre);
    const average = mean(samples.map((sample) => sample.fitness));
    console.log(`generation ${generation}, pressure ${pressure}: ${average.toFixed(3)}`);
  }
  // Noise keeps the centre wandering about the optimum, and the mean of its later positions lies closer.
  const later = centres.slice(centres.length >> 1);
  return { ...centre, ...Object.fromEntries(names.map((name) => [name, mean(later.map((weights) => weights[name]))])) };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '600' },
    width: { type: 'string', default: '8' },
    spread: { type: 'string', default: '0.25' },
    seed: { type: 'string', default: '1' },
  },
});
const styles = Object.keys(TRIALS) as WeightSet[];
const style = styles.find((name) => name === positionals[0]);
if (!style) throw new Error(`Name a style: ${styles.join(', ')}`);
save(style, tune(style, Number(values.seconds), Number(values.width), Number(values.spread), Number(values.seed)));
