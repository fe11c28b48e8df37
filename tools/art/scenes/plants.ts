import { along, chance, FOOT, line, type Marks, oval, type Point, placed, shape, times } from './brush';

export function fir(at: Point, size: number, colour: string): Marks {
  const tiers = times(
    6,
    (tier) =>
      `M0,${-100 + 13 * tier}q${3 + tier},16 ${9 + 3.2 * tier},${22 + tier}h${-18 - 6.4 * tier}q${6 + 2.2 * tier},-6 ${9 + 3.2 * tier},${-22 - tier}z`,
  );
  return placed(at, size, [shape(tiers.join(''), colour), line('M0,4V-20', colour, 4)]);
}

/** The leaning pine of the scrolls, with flat crowns. */
export function pine(at: Point, size: number, colour: string): Marks {
  const between = chance(at[0]);
  const crown = ([x, y, width]: number[]): Marks =>
    times(26, () => {
      const aside = between(-1, 1);
      return placed(
        [x ?? 0, y ?? 0],
        1,
        shape(oval(aside * (width ?? 0), -between(0, 9) * (1 - aside ** 2), between(5, 10), between(2, 3.6)), colour),
      );
    });
  return placed(at, size, [
    shape('M-7,6C0,-30 -22,-46 -16,-76C-13,-92 -24,-100 -22,-118h3C-18,-100 -6,-94 -9,-74C-12,-48 12,-36 8,6z', colour),
    line('M-11,-56Q-40,-66 -66,-58M-12,-82Q8,-92 24,-86M-18,-96Q-36,-98 -48,-92', colour, 3),
    [
      [-22, -118, 24],
      [-50, -94, 20],
      [22, -88, 22],
      [-66, -60, 28],
    ].map(crown),
  ]);
}

/** A branching tree under a crown of blossom or leaves. `turn` leans it, so that it can also be a bough. */
export function tree(at: Point, size: number, wood: string, leaves: readonly string[], turn = 0, fullness = 9): Marks {
  const between = chance(at[0] + at[1]);
  const [limbs, crown]: [Marks[], Marks[]] = [[], []];
  const grow = ([x, y]: Point, angle: number, length: number, depth: number): void => {
    const tip: Point = [x + length * Math.sin(angle), y - length * Math.cos(angle)];
    limbs.push(
      line(
        `M${x},${y}Q${(x + tip[0]) / 2 + between(-5, 5)},${(y + tip[1]) / 2 + between(-3, 3)} ${tip}`,
        wood,
        0.7 * 1.62 ** depth,
      ),
    );
    for (let leaf = 0; depth < 3 && leaf < fullness; leaf++) {
      const spread = 3 + fullness;
      const colour = leaves[Math.floor(between(0, leaves.length))] as string;
      crown.push(
        shape(
          oval(tip[0] + between(-spread, spread), tip[1] + between(-0.7, 0.6) * spread, between(1.3, 3.2)),
          colour,
          0.9,
        ),
      );
    }
    if (depth > 0)
      for (const way of [-1, 1]) grow(tip, angle + way * between(0.2, 0.7), length * between(0.66, 0.86), depth - 1);
  };
  grow([0, 0], 0, 38, 5);
  return placed(at, size, [limbs, crown], turn);
}

export function bamboo(x: number, width: number, colour: string, knot: string): Marks {
  const between = chance(x + width);
  const leaf = shape('M0,0Q22,-7 58,0Q22,5 0,0z', colour);
  const spray = (y: number): Marks => {
    const way = between(0, 1) < 0.5 ? -1 : 1;
    const leaves = times(6, (index) =>
      placed([14 + 7 * index, -8 - 2 * index], between(0.6, 1), leaf, between(-25, 75)),
    );
    return placed([0, y], way * (0.45 + width / 26), [line('M0,0Q20,-14 52,-18', colour, 1.4), leaves]);
  };
  const knots = along(-FOOT - between(0, 80), 0, 62 + 3.4 * width, (y) => [
    line(`M${-0.52 * width},${y}h${1.04 * width}`, knot, 1 + width / 9),
    y < -330 && between(0, 1) < 0.55 ? spray(y) : '',
  ]);
  return placed([x, FOOT], 1, [line(`M0,0V${-FOOT - 40}`, colour, width), knots], between(-4, 4));
}

export function reeds([x, y]: Point, spread: number, height: number, colour: string, plume = colour): Marks {
  const between = chance(x);
  return times(Math.round(spread / 3), () => {
    const [tall, lean] = [height * between(0.45, 1), height * between(-0.08, 0.24)];
    const head = placed(
      [lean, -tall],
      height / 150,
      shape('M0,0Q0,-16 15,-25Q10,-8 0,0z', plume, 0.9),
      between(-15, 30),
    );
    return placed([x + between(-0.5, 0.5) * spread, y], 1, [
      line(`M0,0Q0,${-0.6 * tall} ${lean},${-tall}`, colour, height / 110),
      between(0, 1) < 0.6 ? head : '',
    ]);
  });
}

/** Strands that hang into the picture from its top. */
export function willow(from: number, to: number, length: number, colour: string): Marks {
  const between = chance(from);
  const leaf = shape('M0,0Q4,8 0,19Q-3,8 0,0z', colour);
  return along(from, to, 15, (x) => {
    const long = length * between(0.35, 1);
    const sway = (y: number): number => x - 26 * (y / length) ** 2;
    return [
      line(`M${x},0Q${x},${long / 2} ${sway(long)},${long}`, colour, 1.1),
      along(0, long, 11, (y) => placed([sway(y), y], between(0.7, 1.1), leaf, between(-38, 38))),
    ];
  });
}

export const lilyPad = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape('M0,0L38,-6A42,13 0 1 0 41,3z', colour),
    line('M0,0L-30,-6M0,0L-28,8M0,0L6,11M0,0L2,-11', '#000', 0.8, 0.18),
  ]);

export function lotus(at: Point, size: number, stem: string, petals: readonly string[]): Marks {
  const petal = (turn: number, index: number): Marks =>
    placed([0, -70], 1, shape('M0,0C-15,-10 -10,-28 0,-38C10,-28 15,-10 0,0z', petals[index >> 1] as string), turn);
  return placed(at, size, [line('M3,0Q-4,-35 0,-70', stem, 2.5), [-78, 78, -48, 48, -20, 20, 0].map(petal)]);
}

export function crystals(at: Point, size: number, lit: string, shade: string, turn = 0): Marks {
  const shard = [shape('M-9,0L-13,-70L0,-92L13,-70L9,0z', shade), shape('M0,0V-92L13,-70L9,0z', lit)];
  return placed(
    at,
    size,
    [
      [-52, 0.5],
      [46, 0.6],
      [-24, 0.8],
      [8, 1],
    ].map(([lean = 0, tall = 1]) => placed([lean / 5, 0], tall, shard, lean)),
    turn,
  );
}
