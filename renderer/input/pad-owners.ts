/** A pad that a driver lists twice reports each press on both within this time. */
const MIRROR_MS = 60;

/** Sticks and triggers. Two listings of one pad may engage them at different points. */
const ANALOGUE = /^(Axis|Pad[67]$)/;

interface Used {
  readonly id: string;
  /** The player whose pad it is: 0 is the first that was used. Pads that mirror each other share one. */
  order: number;
  /** When each control last went down. */
  readonly pressedAt: Map<string, number>;
  readonly down: Set<string>;
  isInGame: boolean;
}

/** Which player each pad belongs to. A pad counts from its first press, since some devices that nobody holds report as pads too. */
export class PadOwners {
  /** By the browser's index. */
  private readonly pads = new Map<number, Used>();
  /** The seats of pads that dropped out of this game. */
  private absent: { id: string; index: number; order: number }[] = [];
  private lastUsed?: Used;

  beginGame(): void {
    this.absent = [];
    for (const pad of this.pads.values()) pad.isInGame = false;
  }

  /** The player whose press it is. Undefined if a mirror has already reported it. */
  press({ index, id }: Pick<Gamepad, 'index' | 'id'>, control: string, time: number): number | undefined {
    const pad = this.pads.get(index) ?? {
      id,
      order: this.orderFor(id, index, control, time),
      pressedAt: new Map(),
      down: new Set(),
      isInGame: true,
    };
    this.pads.set(index, pad);
    pad.pressedAt.set(control, time);
    pad.down.add(control);
    pad.isInGame = true;
    this.lastUsed = pad;
    const isKnown = (twin: Used): boolean =>
      twin.down.has(control) || time - (twin.pressedAt.get(control) ?? -Infinity) <= MIRROR_MS;
    return this.twinsOf(pad).some(isKnown) ? undefined : pad.order;
  }

  repeat(index: number, control: string): number | undefined {
    const pad = this.pads.get(index);
    return [...this.pads.values()].find((each) => each.order === pad?.order && each.down.has(control)) === pad
      ? pad?.order
      : undefined;
  }

  /** The player whose control is now up. Undefined while a mirror still has it down. */
  release(index: number, control: string, time: number): number | undefined {
    const pad = this.pads.get(index);
    if (!pad?.down.delete(control)) return undefined;
    const [{ order }, twins, since] = [pad, this.twinsOf(pad), pad.pressedAt.get(control) ?? time];
    const isAlone = (twin: Used): boolean =>
      time - since > MIRROR_MS && since - (twin.pressedAt.get(control) ?? -Infinity) > MIRROR_MS;
    // Two people once pressed the same button at the same moment, and the later of them gets a seat of their own.
    if (!ANALOGUE.test(control) && twins.some(isAlone))
      ([...this.pads.values()].findLast((each) => each.order === order) as Used).order = this.freeOrder();
    return twins.some(({ down }) => down.has(control)) ? undefined : order;
  }

  /** True if someone was playing with it. */
  leave(index: number, isPadInHand: boolean): boolean {
    const pad = this.pads.get(index);
    this.pads.delete(index);
    if (pad) this.absent.push({ id: pad.id, index, order: pad.order });
    if (!pad || this.twinsOf(pad).length > 0) return false;
    return pad.isInGame || (isPadInHand && pad === this.lastUsed);
  }

  private twinsOf(pad: Used): Used[] {
    return [...this.pads.values()].filter((other) => other !== pad && other.order === pad.order);
  }

  private orderFor(id: string, index: number, control: string, time: number): number {
    const alike = this.absent.filter((seat) => seat.id === id);
    const own = alike.find((seat) => seat.index === index) ?? alike[0];
    const mirrored = [...this.pads.values()].find(
      ({ pressedAt }) => time - (pressedAt.get(control) ?? -Infinity) <= MIRROR_MS,
    );
    const order = own?.order ?? mirrored?.order ?? this.freeOrder();
    this.absent = this.absent.filter((seat) => (own ? seat !== own : seat.order !== order));
    return order;
  }

  /** A seat is kept for its pad, unless a third pad comes to take its place. */
  private freeOrder(): number {
    const isFree = (order: number): boolean => [...this.pads.values()].every((pad) => pad.order !== order);
    const free = [...Array(this.pads.size + 2).keys()].filter(isFree);
    return free.find((order) => order < 2 && this.absent.every((seat) => seat.order !== order)) ?? free[0] ?? 0;
  }
}
