import { chance, line, type Marks, oval, type Point, placed, shape, times } from './brush';

export function birds([x, y]: Point, count: number, colour: string): Marks {
  const between = chance(x + y);
  const bird = shape('M0,0Q-5,-7 -13,-4Q-5,-4 0,3Q5,-4 13,-6Q5,-8 0,0z', colour);
  return times(count, (index) =>
    placed(
      [x + 24 * index + between(-9, 9), y - 7 * index + between(-18, 18)],
      between(0.5, 1),
      bird,
      between(-18, 18),
    ),
  );
}

export const deer = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape(
      'M-22,-46Q0,-44 16,-48Q27,-46 25,-32Q18,-26 4,-28Q-10,-25 -19,-30Q-26,-44 -27,-58L-38,-58Q-39,-62 -29,-68L-22,-68Q-20,-54 -12,-46z',
      colour,
    ),
    line('M-16,-32L-17,0M-11,-30L-8,-15L-10,0M16,-32L20,-16L17,0M22,-35L27,-17L27,0', colour, 2.8),
    line(
      'M-25,-67Q-26,-80 -14,-92M-24,-76L-32,-84M-20,-84L-23,-94M-23,-67Q-14,-74 -4,-86M-12,-77L-11,-88M-22,-65L-14,-67M24,-45L29,-48',
      colour,
      1.7,
    ),
  ]);

export const crane = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape('M-16,-56Q-6,-68 12,-60Q28,-52 34,-36Q22,-42 8,-41Q-12,-41 -16,-56z', colour),
    line('M-13,-55C-26,-66 -8,-80 -17,-93', colour, 3.8),
    line('M-18,-94L-35,-90M2,-42L3,-20L2,0M7,-42L14,-24L4,-18', colour, 1.5),
    shape(oval(-18, -94, 4, 3), colour),
    shape(oval(-18, -96.4, 2.2, 1.2), '#ff4a4a'),
  ]);

export const flyingCrane = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape(
      'M-14,0Q0,-7 22,1Q4,8 -14,0zM-8,-2Q-14,-24 12,-46L11,-38L17,-39L13,-30L19,-30Q12,-16 12,-1zM-4,2Q-2,18 18,27L15,20L20,19Q13,12 12,2z',
      colour,
    ),
    line('M-12,0Q-26,-1 -38,-5', colour, 2.8),
    line('M-38,-5L-50,-5M18,1L48,5M18,2L46,9', colour, 1.2),
  ]);

export const camel = (at: Point, size: number, colour: string): Marks =>
  placed(at, size, [
    shape(
      'M-20,-40Q-15,-60 -7,-52Q-2,-44 3,-53Q11,-62 17,-45Q26,-42 22,-28Q2,-22 -16,-27Q-34,-26 -35,-48L-44,-48Q-45,-55 -31,-56Q-28,-38 -20,-40z',
      colour,
    ),
    line('M-14,-29L-18,-14L-20,0M-10,-28L-8,-14L-5,0M14,-28L14,-14L10,0M20,-30L24,-15L25,0', colour, 3),
  ]);

export const koi = (at: Point, size: number, colour: string, turn: number): Marks =>
  placed(
    at,
    size,
    [
      shape(
        'M-24,0Q-14,-10 4,-4Q14,0 22,-2L33,-10Q30,-1 34,7L22,2Q10,7 0,7Q-16,9 -24,0zM-10,-6L-3,-14L-2,-4zM-10,6L-3,15L-2,6z',
        colour,
        0.85,
      ),
      shape(oval(-10, 0, 6, 3.6), '#fff', 0.6),
    ],
    turn,
  );
