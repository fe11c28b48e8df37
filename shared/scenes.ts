/** The places along the river, one for each level. */
export const PLACES = [
  'source',
  'lake',
  'falls',
  'bamboo',
  'terraces',
  'blossoms',
  'karst',
  'gorge',
  'rain',
  'wall',
  'marsh',
  'lanterns',
  'city',
  'lighthouse',
  'sea',
] as const;
export type Place = (typeof PLACES)[number];

export const SCENES = [...PLACES, 'home', 'classic', 'sprint', 'ultra', 'dig', 'versus', 'duel', 'practice'] as const;
export type Scene = (typeof SCENES)[number];

/** Every level beyond the last is at sea. */
export const placeAt = (level: number): Place => PLACES[level - 1] ?? 'sea';

/** Within the folder of images. */
export const sceneFile = (scene: Scene): string => `scenes/${scene}.jpg`;
