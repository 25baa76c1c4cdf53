/** The estimates, as tables and a forest plot. */

import { disclosureOf } from "@ordinalia/analysis";
import type { Parameter } from "@ordinalia/core";
import { Estimate, formatEstimate, PROB_OPTION } from "@ordinalia/core";
import { checkOptions, counted } from "@ordinalia/errors";
import { percent } from "../drawing/text.ts";
import type { IntervalOptions } from "../parts/options.ts";
import { type Fitted, intervalNote, needFitted } from "../parts/subject.ts";
import { labelledForest } from "../plots/forest.ts";
import { folded, paragraph, type Section, table } from "./markup.ts";
import { ratiosOf } from "./ratios.ts";

const write = (value: number): string => formatEstimate(value).replace(/^-/, "−");

/** The slopes, with odds ratios where the link gives them, and the other parameters. Single groups' are left out. */
export function estimatesSection(fitted: Fitted, options?: IntervalOptions): Section {
  needFitted("estimatesSection()", fitted);
  const { prob } = checkOptions("estimatesSection()", PROB_OPTION, options);
  const parameters = new Map(fitted.model.parameters.map((parameter) => [parameter.name, parameter]));
  const disclosure = disclosureOf(fitted.model);
  const all = [...fitted.summary({ prob })].map((row) => {
    const [centre, error] = "mean" in row ? [row.mean, row.sd] : [row.estimate, row.se];
    return { ...(parameters.get(row.name) as Parameter), centre, error, lower: row.lower, upper: row.upper };
  });
  const rows = all
    .filter((row) => !disclosure.isPersonal(row))
    .map((row) => ({ ...row, name: disclosure.name(row.name) }));
  const leftOut = `Left out, as telling of one person's or group's responses: ${counted(all.length - rows.length, "parameter")}.`;
  type Row = (typeof rows)[number];
  const interval = `${percent(prob)} interval`;
  const headings = fitted instanceof Estimate ? ["Estimate", "Standard error", interval] : ["Mean", "SD", interval];
  const between = (lower: number, upper: number): string => `${write(lower)} to ${write(upper)}`;
  const cells = ({ centre, error, lower, upper }: Row): string[] => [
    write(centre),
    write(error),
    between(lower, upper),
  ];
  const plain = (some: Row[]): string =>
    table(
      ["Parameter", ...headings],
      some.map((row) => [row.name, ...cells(row)]),
    );

  const slopes = rows.filter(({ role, models }) => role === "slope" && models === "mu");
  const thresholds = rows.filter(({ role }) => role === "threshold");
  const others = rows.filter(({ role, models }) => role !== "threshold" && (role !== "slope" || models !== "mu"));
  const ratios = slopes.length > 0 ? ratiosOf(fitted.model) : undefined;
  const withRatios = ({ heading }: { heading: string }): string =>
    table(
      ["Parameter", heading, interval, `${headings[0]} (log scale)`, ...headings.slice(1)],
      slopes.map((row) => [
        row.name,
        write(Math.exp(row.centre)),
        between(Math.exp(row.lower), Math.exp(row.upper)),
        ...cells(row),
      ]),
    );
  const content = [
    paragraph(`${intervalNote(fitted, prob)}${ratios ? " Ratios are their exponentials." : ""}`),
    slopes.length > 0 && (ratios ? withRatios(ratios) + paragraph(ratios.meaning, "note") : plain(slopes)),
    slopes.length > 0 && labelledForest(fitted, disclosure, { prob, width: 260 }),
    others.length > 0 && plain(others),
    thresholds.length > 0 &&
      (slopes.length > 0 ? folded("Thresholds between the levels", plain(thresholds)) : plain(thresholds)),
    rows.length < all.length && paragraph(leftOut, "note"),
  ];
  return { heading: "Estimates", content: content.filter((part) => part !== false) };
}
