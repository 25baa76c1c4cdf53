/** Sorts draws in about linear time, by dealing them into as many buckets as there are draws. */

/** Buckets up to this size are left to the closing insertion sort. */
const SMALL_BUCKET = 24;

/** Holds the working space, so that sorting many quantities allocates nothing. */
export class Sorter {
  /** After `sort`, the place that each sorted value came from. */
  readonly order: Int32Array;
  private readonly spareValues: Float64Array;
  private readonly spareOrder: Int32Array;
  private readonly ends: Int32Array;

  constructor(capacity: number) {
    const buffer = new ArrayBuffer(20 * capacity + 4);
    this.spareValues = new Float64Array(buffer, 0, capacity);
    this.order = new Int32Array(buffer, 8 * capacity, capacity);
    this.spareOrder = new Int32Array(buffer, 12 * capacity, capacity);
    this.ends = new Int32Array(buffer, 16 * capacity);
  }

  /** Sorts in place. No value may be NaN. */
  sort(values: Float64Array): void {
    const { order } = this;
    for (let i = 0; i < values.length; i++) order[i] = i;
    const crowded = [0, values.length];
    while (crowded.length > 0) {
      const to = crowded.pop() as number;
      this.distribute(values, crowded.pop() as number, to, crowded);
    }
    this.sortByInsertion(values);
  }

  private sortByInsertion(values: Float64Array): void {
    const { order } = this;
    for (let i = 1; i < values.length; i++) {
      const value = values[i];
      if (value >= values[i - 1]) continue;
      const origin = order[i];
      let j = i;
      for (; j > 0 && values[j - 1] > value; j--) {
        values[j] = values[j - 1];
        order[j] = order[j - 1];
      }
      values[j] = value;
      order[j] = origin;
    }
  }

  /** Distributes a range into buckets of equal width, and adds to `crowded` those that must be split again. */
  private distribute(values: Float64Array, from: number, to: number, crowded: number[]): void {
    const { order, spareValues, spareOrder, ends } = this;
    const count = to - from;
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < count; i++) {
      const value = values[from + i];
      spareValues[i] = value;
      spareOrder[i] = order[from + i];
      if (value < least) least = value;
      if (value > most) most = value;
    }
    if (!(least < most)) return;
    const scale = (count - 1) / (most - least);
    if (scale === 0 || scale === Infinity) {
      this.sortByComparison(values, from, count);
      return;
    }

    ends.fill(0, 0, count + 1);
    for (let i = 0; i < count; i++) ends[((spareValues[i] - least) * scale) | 0]++;
    for (let bucket = 0, end = from; bucket < count; bucket++) {
      const size = ends[bucket];
      if (size > SMALL_BUCKET) crowded.push(end, end + size);
      ends[bucket] = end;
      end += size;
    }
    for (let i = 0; i < count; i++) {
      const place = ends[((spareValues[i] - least) * scale) | 0]++;
      values[place] = spareValues[i];
      order[place] = spareOrder[i];
    }
  }

  /** For a range whose width a double cannot divide. */
  private sortByComparison(values: Float64Array, from: number, count: number): void {
    const { order, spareValues, spareOrder } = this;
    const ranked = Array.from({ length: count }, (_, i) => i).sort((a, b) => spareValues[a] - spareValues[b] || 0);
    for (const [place, i] of ranked.entries()) {
      values[from + place] = spareValues[i];
      order[from + place] = spareOrder[i];
    }
  }
}
