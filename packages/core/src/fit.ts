/** A model with draws from its posterior. */

import { checkNoOptions, checkOptions, counted } from "@ordinalia/errors";
import { createSummariser, type Summary, samplerWarnings } from "@ordinalia/samplers";
import { addDisplayHooks, type Displayable, paragraphs } from "./display/display.ts";
import { type Table, table } from "./display/table.ts";
import { laplaceWarnings } from "./estimation/laplace.ts";
import type { Model } from "./model.ts";
import { PROB_OPTION, Predictor } from "./prediction/predictor.ts";
import type { Sampled } from "./prediction/stream.ts";
import type { FitDiagnostics, FitStatistics, Run } from "./sampling/sample.ts";
import { indexOfParameter, NAMES_OPTION, selectParameters } from "./selection.ts";
import type { Warning } from "./terms/term.ts";

/** A row of a fit's `summary()`. `lower` and `upper` bound the highest density interval. */
export interface SummaryRow extends Summary {
  name: string;
}

export interface SummaryOptions {
  /** Parameters or whole terms, such as `["threshold", "temp[warm]"]`. Default: all but the effects of single groups. */
  names?: string | readonly string[];
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
}

/** The headings of an interval's ends: "hdi 3%" and "hdi 97%". */
export function intervalHeadings(kind: string, prob: number): { lower: string; upper: string } {
  const heading = (share: number): string => `${kind} ${Number((100 * share).toFixed(2))}%`.trim();
  return { lower: heading((1 - prob) / 2), upper: heading((1 + prob) / 2) };
}

const whole = (value: number): string => (Number.isNaN(value) ? "–" : value.toFixed(0));

/** The result of `fit()`: a model with draws from its posterior. */
export class Fit extends Predictor implements Displayable {
  readonly diagnostics: FitDiagnostics;
  /** The sampler's record of each draw, for each chain. */
  readonly stats: readonly FitStatistics[];
  /** Anything that should be looked at before the results are trusted, each with its remedy. */
  readonly warnings: readonly Warning[];
  readonly #sampled: Sampled;

  /** @internal */
  constructor(model: Model, { values, stats, diagnostics }: Run, warnings?: readonly Warning[]) {
    super(model);
    const { preparation, structure } = model;
    this.diagnostics = diagnostics;
    this.stats = stats;
    this.#sampled = { preparation, structure, values, drawCount: diagnostics.chains * diagnostics.draws };
    this.warnings = warnings ?? [...model.warnings, ...this.#samplerWarnings()];
  }

  /** @internal */
  get sampled(): Sampled {
    return this.#sampled;
  }

  #chainsOf(parameter: number): Float64Array[] {
    const { chains, draws } = this.diagnostics;
    const [width, { values }] = [this.names.length, this.#sampled];
    return Array.from({ length: chains }, (_, chain) => {
      const own = new Float64Array(draws);
      for (let draw = 0; draw < draws; draw++) own[draw] = values[(chain * draws + draw) * width + parameter];
      return own;
    });
  }

  #samplerWarnings(): Warning[] {
    const { diagnostics } = this;
    const { sampler } = diagnostics;
    if (sampler === "laplace") return laplaceWarnings(diagnostics);
    const summariser = createSummariser();
    const rows = this.model.parameters.flatMap(({ name, fixed }, k) =>
      fixed ? [] : [{ name, ...summariser.convergence(this.#chainsOf(k)) }],
    );
    return samplerWarnings({ ...diagnostics, sampler }, rows);
  }

  /** A parameter's draws: a fresh array for each chain. */
  draws(name: string): Float64Array[] {
    return this.#chainsOf(indexOfParameter(this.model.parameters, name));
  }

  /**
   * Each parameter's mean, standard deviation and highest density interval, with Monte Carlo errors, effective sample
   * sizes and the rank-normalised R-hat.
   *
   * @example
   * console.log(fit.summary({ names: ["action", "intention"], prob: 0.9 }));
   */
  summary(options?: SummaryOptions): Table<SummaryRow> {
    const { names, prob } = checkOptions("summary()", { ...NAMES_OPTION, ...PROB_OPTION }, options);
    const summariser = createSummariser();
    const rows = selectParameters(this.model.parameters, names).map((k) => ({
      name: this.names[k],
      ...summariser.summarise(this.#chainsOf(k), prob),
    }));
    return table(rows, {
      headings: {
        name: "",
        mean: "mean",
        sd: "sd",
        ...intervalHeadings("hdi", prob),
        mcseMean: "mcse mean",
        mcseSd: "mcse sd",
        essBulk: "ess bulk",
        essTail: "ess tail",
        rHat: "r-hat",
      },
      formats: { essBulk: whole, essTail: whole },
      notes: this.warnings.map(({ message }) => `Warning: ${message}`),
    });
  }

  #heading(): string[] {
    const { chains, draws, sampler, seed, divergences } = this.diagnostics;
    const { formulas, family, link } = this.model;
    const run = `${counted(chains, "chain")} of ${counted(draws, "draw")} by ${sampler}, seed ${seed}, ${counted(divergences, "divergence")}`;
    return [`${formulas.join("; ")} (${family}, ${link})`, run, ...(this.diagnostics.adjustments ?? [])];
  }

  override toString(): string {
    return [...this.#heading(), "", this.summary()].join("\n");
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return paragraphs(this.#heading()) + this.summary().toHTML();
  }
}

addDisplayHooks(Fit.prototype);
