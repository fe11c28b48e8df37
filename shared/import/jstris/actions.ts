/** By their codes. */
const NAMES = [
  'left',
  'right',
  'wallLeft',
  'wallRight',
  'ccw',
  'cw',
  'flip',
  'hard',
  'softSwitch',
  'fall',
  'hold',
  'garbage',
  'solid',
  'warning',
  'repeat',
  'extra',
] as const;
const END = 4095;
const WRAP_MS = 4094;
/** The kind of extra whose milliseconds the clock did not count. */
const PAUSE = 0;

export interface JstrisAction {
  readonly time: number;
  readonly name: (typeof NAMES)[number];
  readonly rows?: number;
  readonly hole?: number;
  readonly towards?: 'left' | 'right';
}

/** The stream is not aligned to bytes: 12 bits of time and 4 of code, and after some codes a few more. */
export function actionsIn(bytes: Uint8Array): JstrisAction[] {
  let read = 0;
  const take = (bits: number): number => {
    let value = 0;
    for (const end = read + bits; read < end; read++)
      value = 2 * value + (((bytes[read >> 3] ?? 0) >> (7 - (read & 7))) & 1);
    return value;
  };
  const actions: JstrisAction[] = [];
  for (let offset = 0, last = 0; read + 16 <= 8 * bytes.length; ) {
    const stamp = take(12);
    if (stamp === END) break;
    if (stamp < last) offset += WRAP_MS;
    last = stamp;
    const [time, name] = [offset + stamp, NAMES[take(4)] as JstrisAction['name']];
    if (name === 'garbage') actions.push({ time, name, rows: take(5), hole: take(4) });
    else if (name === 'repeat') actions.push({ time, name, towards: take(1) ? 'right' : 'left' });
    else actions.push({ time, name });
    if (name === 'warning') take(5);
    if (name === 'extra' && take(4) === PAUSE) offset += take(16);
  }
  return actions;
}
