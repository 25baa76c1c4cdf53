/** Makes tables, fits and scores, and remembers the ones that are likely to be wanted again. */

import { type Fit, type Loo, loo, model } from "ordinalia";
import { readTable } from "ordinalia/io";
import { type Analysis, keyOf, type Source } from "../analysis.ts";
import type { JobContext } from "../protocol.ts";

/** Lets the worker hear a cancellation, and throws if there was one. */
export async function listen({ signal }: JobContext): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  signal.throwIfAborted();
}

async function read(source: Source): Promise<object[]> {
  if ("dataset" in source) return (await import("ordinalia/datasets"))[source.dataset]();
  return readTable(await source.file.arrayBuffer(), { ...source.options, name: source.file.name });
}

export class Workbench {
  #table: { key: string; rows: object[] } | undefined;
  #latest: { key: string; fit: Fit } | undefined;
  #scores = new Map<string, Loo>();

  async rows(source: Source): Promise<object[]> {
    const key = keyOf(source);
    if (this.#table?.key !== key) this.#table = { key, rows: await read(source) };
    return this.#table.rows;
  }

  async fit(analysis: Analysis, line: JobContext): Promise<Fit> {
    const { source, formulas, options, seed } = analysis;
    const key = keyOf(analysis);
    if (this.#latest?.key === key) return this.#latest.fit;
    const rows = await this.rows(source);
    // Requests that queued up behind a busy moment have mostly been cancelled since.
    await listen(line);
    let told = performance.now();
    const fit = await model(formulas, rows, options).fit({
      seed,
      signal: line.signal,
      onProgress({ completed, total }) {
        if (performance.now() - told < 100) return;
        told = performance.now();
        line.tell({ progress: completed / total });
      },
    });
    this.#latest = { key, fit };
    return fit;
  }

  /** Only scores are kept for pinned models, since draws can be large. Those of any others are forgotten. */
  async scores(analyses: readonly Analysis[], line: JobContext): Promise<Loo[]> {
    const keys = analyses.map(keyOf);
    this.#scores = new Map([...this.#scores].filter(([key]) => keys.includes(key)));
    const scores: Loo[] = [];
    for (const [k, key] of keys.entries()) {
      scores[k] = this.#scores.get(key) ?? loo(await this.fit(analyses[k], line));
      this.#scores.set(key, scores[k]);
    }
    return scores;
  }
}
