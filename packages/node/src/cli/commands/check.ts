/** `ordinalia check`: tests a saved fit against its data and its priors. */

import type { StatisticName } from "@ordinalia/analysis";
import { calibration, loo, predictiveCheck, priorSensitivity, quantileResiduals } from "@ordinalia/analysis";
import { Fit } from "@ordinalia/core";
import type { Command } from "commander";
import { loadFit } from "../../saving.ts";
import { withoutWarnings } from "../output.ts";
import type { Session } from "../session.ts";
import { number, repeated } from "../values.ts";

const EXAMPLES = `
Examples:
  ordinalia check fit.nc
  ordinalia check fit.nc --by group --statistic sd --statistic shares --json`;

interface Flags {
  by?: string;
  statistic?: StatisticName[];
  seed?: number;
  json?: boolean;
}

async function check(session: Session, path: string, { by, statistic, seed, json }: Flags): Promise<void> {
  const fit = await loadFit(path);
  const statistics = predictiveCheck(fit, { by, statistic, seed });
  const bins = calibration(fit, { seed });
  const residuals = quantileResiduals(fit, { seed }).reading;
  const score = fit instanceof Fit ? loo(fit) : undefined;
  const sensitivity = fit instanceof Fit && fit.stats.length > 0 ? priorSensitivity(fit) : undefined;
  const all = [...(score?.warnings ?? []), ...(sensitivity?.warnings ?? [])];
  const warnings = [...fit.warnings, ...all.filter(({ code }) => code !== "fit-warnings")];
  if (json) {
    const result = {
      predictiveCheck: statistics,
      calibration: bins,
      loo: score && { ...score, warnings: undefined },
      priorSensitivity: sensitivity,
      readings: {
        predictiveCheck: statistics.reading,
        calibration: bins.reading,
        residuals,
        priorSensitivity: sensitivity?.reading,
      },
      warnings: warnings.map(({ code, message }) => ({ code, message: session.reword(message) })),
    };
    session.print(JSON.stringify(result, null, 2));
  } else {
    const needsDraws = "Left out: it needs a fit by --method nuts.";
    const sections = Object.entries({
      "Predictive check": statistics,
      Calibration: bins.reading,
      "Quantile residuals": residuals,
      "Leave-one-out": score ? withoutWarnings(score, all) : needsDraws,
      "Prior sensitivity": sensitivity ? withoutWarnings(sensitivity, all) : needsDraws,
    });
    session.print(sections.map(([heading, text]) => `${heading}\n${text}`).join("\n\n"));
  }
  session.warn(warnings);
}

export function addCheck(program: Command, session: Session): void {
  program
    .command("check")
    .description("test a saved fit against its data and its priors")
    .argument("<fit.nc>", "a fit saved by fit --out")
    .option("--statistic <name>", "mean, sd, median, min, max, zeros or shares; may be repeated", repeated)
    .option("--by <column>", "check the statistics in each group of a column that the model uses")
    .option("--seed <number>", "for the simulations (default: 0)", number)
    .option("--json", "print the results as JSON")
    .addHelpText("after", EXAMPLES)
    .action((path: string, flags: Flags) => check(session, path, flags));
}
