/** The counts of each level when some rows are known only to lie in a range of levels. */

export interface Observation {
  lowest: number;
  highest: number;
  weight: number;
}

const MOST_ROUNDS = 2000;

/**
 * Turnbull's (1976) estimate, which is Kaplan and Meier's when rows are censored from one side. Each row is shared
 * among its possible levels in proportion to their counts, until the counts reproduce themselves. Levels that no row
 * tells apart stay equal.
 */
export function selfConsistentCounts(observations: Iterable<Observation>, levelCount: number): number[] {
  const merged = new Map<number, Observation>();
  for (const { lowest, highest, weight } of observations) {
    const key = lowest * levelCount + highest;
    if (weight > 0) merged.set(key, { lowest, highest, weight: weight + (merged.get(key)?.weight ?? 0) });
  }
  const exact = new Array<number>(levelCount).fill(0);
  for (const { lowest, highest, weight } of merged.values()) if (lowest === highest) exact[lowest] = weight;
  const ranges = [...merged.values()].filter(({ lowest, highest }) => lowest < highest);

  let counts = exact.map(() => 1);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const below = [0];
    for (const count of counts) below.push(below[below.length - 1] + count);
    // A level's share of a range is its count times the range's weight over the range's count.
    const changes = new Float64Array(levelCount + 1);
    for (const { lowest, highest, weight } of ranges) {
      const rate = weight / (below[highest + 1] - below[lowest]);
      changes[lowest] += rate;
      changes[highest + 1] -= rate;
    }
    let rate = 0;
    const next = counts.map((count, k) => {
      rate += changes[k];
      return exact[k] + count * Math.max(0, rate);
    });
    const isSettled = next.every((count, k) => Math.abs(count - counts[k]) < 1e-9 * below[levelCount]);
    counts = next;
    if (isSettled) break;
  }
  return counts;
}
