export type Platform = 'mac' | 'linux' | 'other';

const name = globalThis.navigator?.platform ?? '';
export const PLATFORM: Platform = name.startsWith('Mac') ? 'mac' : name.startsWith('Linux') ? 'linux' : 'other';

/** Quit, close, minimise, hide and full screen. */
const MENU_CHORDS = ['Ctrl+Q', 'Ctrl+W', 'Ctrl+M', 'Ctrl+H', 'Ctrl+F'];

/** The menu bar of macOS hears only the shortcuts that the page leaves alone. */
export function isForMenuBar(platform: Platform, withCmd: boolean, chord = ''): boolean {
  return platform === 'mac' && withCmd && MENU_CHORDS.includes(chord);
}
