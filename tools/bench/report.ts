export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return (quantile(values, 0.4999) + quantile(values, 0.5)) / 2;
}

export function timed(work: () => unknown): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

const rounded = (value: number): string => String(Number(value.toPrecision(3)));

export interface Figure {
  name: string;
  value: number;
  unit: string;
  baseline?: number;
  /** With a baseline, the limits apply to the ratio. */
  atMost?: number;
  atLeast?: number;
}

export function report({ name, value, unit, baseline, atMost, atLeast }: Figure): void {
  const judged = baseline === undefined ? value : value / baseline;
  const beside = baseline === undefined ? '' : `baseline ${rounded(baseline)} ${unit}, ${judged.toFixed(2)}×`;
  const isMet = judged <= (atMost ?? Infinity) && judged >= (atLeast ?? -Infinity);
  const target =
    (atMost ?? atLeast) === undefined
      ? ''
      : `${atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`} ${isMet ? 'met' : 'MISSED'}`;
  console.log(name.padEnd(52), `${rounded(value)} ${unit}`.padEnd(16), beside.padEnd(28), target);
}
