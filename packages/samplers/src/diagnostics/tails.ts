/**
 * The order statistics of the ends of a set of draws, without sorting it. The middle is dropped, the rest is dealt into
 * buckets, and only the places that matter are then sorted. No loop over all draws has a branch that depends on them.
 */

const SAMPLE_SIZE = 256;
const LONGEST_INSERTION = 64;

/** Working space, which is kept for sets of up to this many draws. */
const KEPT_SIZE = 2 ** 15;
let spare: Space | undefined;

interface Space {
  kept: Float64Array;
  dealt: Float64Array;
  ends: Int32Array;
}

function spaceFor(count: number): Space {
  const make = (size: number): Space => ({
    kept: new Float64Array(size),
    dealt: new Float64Array(size),
    ends: new Int32Array(size + 1),
  });
  if (count > KEPT_SIZE) return make(count);
  spare ??= make(KEPT_SIZE);
  return spare;
}

/** Values that are nearly sorted: each is within `error` of the one that belongs in its place. */
export interface Rough {
  rough: Float64Array;
  /** NaN if any value is. */
  error: number;
}

/** Deals the first `count` kept values into as many buckets of equal width. */
function deal({ kept, dealt, ends }: Space, count: number): Rough {
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < count; i++) {
    const value = kept[i];
    if (value < least) least = value;
    if (!(value <= most) && !Number.isNaN(most)) most = value;
  }
  const scale = (count - 1) / (most - least);
  if (!(scale > 0 && scale < Infinity))
    return { rough: kept.subarray(0, count).sort(), error: Number.isNaN(most) ? most : 0 };
  const result = { rough: dealt.subarray(0, count), error: 1.01 / scale };
  ends.fill(0, 0, count + 1);
  for (let i = 0; i < count; i++) ends[(((kept[i] - least) * scale) | 0) + 1]++;
  for (let i = 0, total = 0; i < count; i++) ends[i] = total = (total + ends[i]) | 0;
  for (let i = 0; i < count; i++) dealt[ends[((kept[i] - least) * scale) | 0]++] = kept[i];
  return result;
}

/** Makes the places from `first` to `last` hold exactly what sorting would put there. */
export function settle(rough: Float64Array, error: number, first: number, last: number): void {
  if (error === 0) return;
  let [from, to] = [first, last + 1];
  while (from > 0 && rough[from - 1] >= rough[first] - error) from--;
  while (to < rough.length && rough[to] <= rough[last] + error) to++;
  // Insertion is quickest for small buckets and for ties, and gives way if a bucket proves crowded.
  for (let i = from + 1; i < to; i++) {
    const value = rough[i];
    let j = i;
    for (; j > from && rough[j - 1] > value; j--) rough[j] = rough[j - 1];
    rough[j] = value;
    if (i - j < LONGEST_INSERTION) continue;
    rough.subarray(from, to).sort();
    break;
  }
}

/** Copies out the values that are not within `radius` of `middle`, and counts them. */
function keepOutside(values: Float64Array, middle: number, radius: number, kept: Float64Array): number {
  let count = 0;
  let i = 0;
  for (; i < values.length % 4; i++) kept[count++] = values[i];
  for (; i < values.length; i += 4) {
    const a = values[i];
    const b = values[i + 1];
    const c = values[i + 2];
    const d = values[i + 3];
    kept[count] = a;
    count = (count + 1 - +(Math.abs(a - middle) < radius)) | 0;
    kept[count] = b;
    count = (count + 1 - +(Math.abs(b - middle) < radius)) | 0;
    kept[count] = c;
    count = (count + 1 - +(Math.abs(c - middle) < radius)) | 0;
    kept[count] = d;
    count = (count + 1 - +(Math.abs(d - middle) < radius)) | 0;
  }
  return count;
}

/**
 * The `low` smallest values and the `high` largest, with some others between them. The next call overwrites them.
 * The cuts come from a sample, and aim over two standard errors beyond each tail, so that one is seldom short.
 */
export function roughTails(values: Float64Array, low: number, high: number): Rough {
  const n = values.length;
  const space = spaceFor(n);
  const rankFor = (count: number): number =>
    Math.ceil((count * SAMPLE_SIZE) / n + 2.3 * Math.sqrt((count * SAMPLE_SIZE) / n));
  if (n >= 4 * SAMPLE_SIZE && rankFor(low) + rankFor(high) < SAMPLE_SIZE / 2) {
    const stride = Math.floor(n / SAMPLE_SIZE);
    for (let i = 0; i < SAMPLE_SIZE; i++) space.kept[i] = values[i * stride];
    const { rough: sample } = deal(space, SAMPLE_SIZE);
    const [from, to] = [sample[rankFor(low)], sample[SAMPLE_SIZE - 1 - rankFor(high)]];
    const [middle, radius] = [(from + to) / 2, (to - from) / 2];
    const tails = deal(space, keepOutside(values, middle, radius, space.kept));
    const { rough, error } = tails;
    settle(rough, error, low - 1, low - 1);
    settle(rough, error, rough.length - high, rough.length - high);
    if (
      rough.length >= low + high &&
      !(middle - rough[low - 1] < radius) &&
      !(rough[rough.length - high] - middle < radius)
    )
      return tails;
  }
  space.kept.set(values);
  return deal(space, n);
}

/** The `count` smallest values, in increasing order, until the next call. Nothing, if any value is NaN. */
export function smallest(values: Float64Array, count: number): Float64Array | undefined {
  const { rough, error } = roughTails(values, count, 1);
  settle(rough, error, 0, count - 1);
  return Number.isNaN(error) ? undefined : rough.subarray(0, count);
}
