import type { Kind } from '../../rules/ruleset';

const MODULUS = 2_147_483_647;

/** The Park-Miller generator, from which TETR.IO draws its pieces and its holes. */
export class ParkMiller {
  private state: number;

  constructor(seed: number) {
    this.state = seed % MODULUS;
    if (this.state <= 0) this.state += MODULUS - 1;
  }

  draw(): number {
    this.state = (16_807 * this.state) % MODULUS;
    // A seed with a fraction can lead to a state under 1.
    return Math.max(0, this.state - 1) / (MODULUS - 1);
  }

  copy(): ParkMiller {
    return new ParkMiller(this.state);
  }
}

/** At least `count` pieces, in whole bags. */
export function tetrioPieces(seed: number, count: number, avoidsOverhang: boolean): Kind[] {
  const random = new ParkMiller(seed);
  const pieces: Kind[] = [];
  while (pieces.length < count) {
    const bag = [...'ZLOSIJT'] as Kind[];
    for (let place = bag.length - 1; place > 0; place--) {
      const other = Math.floor(random.draw() * (place + 1));
      [bag[place], bag[other]] = [bag[other] as Kind, bag[place] as Kind];
    }
    while (avoidsOverhang && pieces.length === 0 && 'SZO'.includes(bag[0] as Kind)) bag.push(bag.shift() as Kind);
    pieces.push(...bag);
  }
  return pieces;
}
