/** One round of the Berger table for an even `size`, as `[home, away]` by board. Places count from 0. */
export function bergerRound(size: number, round: number): [number, number][] {
  const fixed = size - 1;
  // Everyone but the last place sits on a circle, which turns by half the field each round.
  const pivot = ((round - 1) * (size / 2)) % fixed;
  const boards: [number, number][] = [round % 2 === 1 ? [pivot, fixed] : [fixed, pivot]];
  for (let step = 1; step < size / 2; step += 1)
    boards.push([(pivot + step) % fixed, (pivot - step + fixed) % fixed]);
  return boards;
}
