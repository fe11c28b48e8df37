export type Platform = 'mac' | 'linux' | 'other';

const name = globalThis.navigator?.platform ?? '';
export const PLATFORM: Platform = name.startsWith('Mac') ? 'mac' : name.startsWith('Linux') ? 'linux' : 'other';
