/** One self-contained page about a fit, for a colleague to read. */

import { escapeHtml, PROB_OPTION, PriorPredictive } from "@ordinalia/core";
import { checkNoOptions, checkOptions } from "@ordinalia/errors";
import * as v from "valibot";
import { formatOf, type Output, PAGE_OUTPUT } from "../drawing/output.ts";
import { page } from "../drawing/page.ts";
import { Plot } from "../drawing/plot.ts";
import { named } from "../drawing/text.ts";
import type { IntervalOptions } from "../parts/options.ts";
import { type Fitted, needFitted } from "../parts/subject.ts";
import { checkingSections } from "./checks.ts";
import { convergenceSection } from "./convergence.ts";
import { modelSection, priorsSection } from "./description.ts";
import { estimatesSection } from "./estimates.ts";
import { explainingSections } from "./explanations.ts";
import { paragraph, type Section, sectionToHTML } from "./markup.ts";
import { checkSection, effectsSection } from "./pictures.ts";
import { REPORT_STYLE } from "./style.ts";

export interface ReportOptions extends IntervalOptions {
  /** Default: "A model of" and the response's name. */
  title?: string;
  /** More sections, to follow the usual ones. */
  sections?: readonly Section[];
}

const isSection = (value: Section | undefined): boolean =>
  typeof value?.heading === "string" &&
  Array.isArray(value.content) &&
  value.content.every((part) => typeof part === "string" || part instanceof Plot);

const OPTIONS = {
  ...PROB_OPTION,
  title: v.optional(v.string("text")),
  sections: v.optional(
    v.custom<Section[]>(
      (value) => Array.isArray(value) && value.every(isSection),
      "an array of { heading, content: [HTML or plots] }",
    ),
    [],
  ),
};

/** The result of `report()`: one HTML page. */
export class Report {
  title: string;
  /** In the order of the page. They may be added to, reordered or removed. */
  sections: Section[];
  readonly #output: Output;

  /** @internal */
  constructor(title: string, sections: Section[], output = PAGE_OUTPUT) {
    this.title = title;
    this.sections = sections;
    this.#output = output;
  }

  /** @internal */
  through(output: Output): Report {
    return new Report(this.title, this.sections, output);
  }

  async #body(): Promise<string> {
    const sections = await Promise.all(this.sections.map(sectionToHTML));
    const credit = paragraph("Made with Ordinalia.", "note");
    return `<main class="ordinalia-report">\n<h1>${escapeHtml(this.title)}</h1>\n${sections.join("\n")}\n${credit}\n</main>`;
  }

  /** The whole page. It has no scripts, and loads nothing. */
  async toHTML(options?: never): Promise<string> {
    checkNoOptions("toHTML()", options);
    return page(this.title, REPORT_STYLE, await this.#body());
  }

  /** Writes the page to a file whose name ends in `.html`. A browser downloads it. */
  async save(path: string | URL, options?: never): Promise<void> {
    checkNoOptions("save()", options);
    formatOf(path, ["html", "htm"]);
    await this.#output.write(path, await this.toHTML());
  }

  /** @internal */
  async [Symbol.for("Jupyter.display")](): Promise<Record<string, string>> {
    return { "text/html": `<style>${REPORT_STYLE}</style>${await this.#body()}`, "text/plain": this.title };
  }
}

/**
 * A page with the model, its priors, a verdict on convergence, the estimates, the effects as pictures and the
 * predictive check. It holds no rows of the data, no outcome or label that one person alone holds, and no group's
 * label.
 *
 * @example
 * await plot.report(fit, { title: "Moral judgements" }).save("report.html");
 */
export function report(fitted: Fitted, options?: ReportOptions): Report {
  needFitted("report()", fitted);
  const { prob, title, sections } = checkOptions("report()", OPTIONS, options);
  const usual = `${fitted instanceof PriorPredictive ? "The prior of a" : "A"} model of ${named(fitted.model.response)}`;
  return new Report(title ?? usual, [
    modelSection(fitted),
    priorsSection(fitted),
    convergenceSection(fitted),
    estimatesSection(fitted, { prob }),
    effectsSection(fitted, { prob }),
    ...explainingSections(fitted, { prob }),
    checkSection(fitted),
    ...checkingSections(fitted),
    ...sections,
  ]);
}
