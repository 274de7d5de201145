export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function millisecondsFor(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Each contender's median. They take turns, so that background load affects all alike, and the warm-up is dropped. */
export async function medians<Name extends string>(
  { rounds, warmUp }: { rounds: number; warmUp: number },
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number>>(contenders);
  const results = entries.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++)
    for (const [index, [, run]] of entries.entries()) results[index].push(await run());
  return Object.fromEntries(entries.map(([name], index) => [name, median(results[index].slice(warmUp))]));
}

export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}
