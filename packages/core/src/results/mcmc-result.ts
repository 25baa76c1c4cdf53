/** Draws of a model's parameters, from its posterior or its prior. */

import { checkNoOptions, checkOptions, counted } from "@ordinalia/errors";
import type { FitDiagnostics, FitStatistics, Run } from "@ordinalia/inference";
import { chainsOf } from "@ordinalia/inference";
import type { Sampled, Warning } from "@ordinalia/model";
import { sampledAt } from "@ordinalia/model";
import { createSummariser, type Summary } from "@ordinalia/samplers";
import type { StatedModel } from "../description/stated-model.ts";
import type { Displayable } from "../display/display.ts";
import { addDisplayHooks, paragraphs, warningLines } from "../display/display.ts";
import type { Table } from "../display/table.ts";
import { table } from "../display/table.ts";
import { PROB_OPTION, PredictorBase } from "../prediction/predictor.ts";
import { indexOfParameter, NAMES_OPTION, selectParameters } from "./selection.ts";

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

export class McmcResult extends PredictorBase implements Displayable {
  readonly diagnostics: FitDiagnostics;
  /** The sampler's record of each draw, for each chain. */
  readonly stats: readonly FitStatistics[];
  /** Anything that should be looked at before the results are trusted, each with its remedy. */
  readonly warnings: readonly Warning[];
  readonly #sampled: Sampled;

  /** @internal */
  constructor(model: StatedModel, { values, stats, diagnostics }: Run, warnings: readonly Warning[]) {
    super(model);
    this.diagnostics = diagnostics;
    this.stats = stats;
    this.warnings = warnings;
    this.#sampled = sampledAt(model.assembly, values);
  }

  /** @internal */
  get sampled(): Sampled {
    return this.#sampled;
  }

  #chainsOf(parameter: number): Float64Array[] {
    return chainsOf({ values: this.#sampled.values, diagnostics: this.diagnostics }, parameter);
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
      notes: warningLines(this.warnings),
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

addDisplayHooks(McmcResult.prototype);
