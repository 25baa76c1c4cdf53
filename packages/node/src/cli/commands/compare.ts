/** `ordinalia compare`: ranks saved fits by how well they predict. */

import type { Elpd } from "@ordinalia/analysis";
import { compare, loo, needFit, waic } from "@ordinalia/analysis";
import { quote } from "@ordinalia/errors";
import { type Command, Option } from "commander";
import { loadFit } from "../../saving.ts";
import { addFormatFlags, type FormatFlags, printTable } from "../output.ts";
import type { Session } from "../session.ts";
import { refuseFlag } from "../values.ts";

const EXAMPLES = `
Examples:
  ordinalia compare additive.nc interaction.nc
  ordinalia compare a.nc b.nc c.nc --json`;

export function addCompare(program: Command, session: Session): void {
  const command = program
    .command("compare")
    .description("rank saved fits of the same rows by how well they predict")
    .argument("<fit.nc...>", "two or more fits saved by fit --out")
    .addOption(new Option("--method <name>", "how to score them").choices(["loo", "waic"]).default("loo"))
    .addHelpText("after", EXAMPLES);
  addFormatFlags(command).action(
    async (paths: string[], { method, ...flags }: FormatFlags & { method: "loo" | "waic" }) => {
      if (paths.length < 2) refuseFlag("compare needs two saved fits or more. To look at one, use check.");
      const twice = paths.find((path, k) => paths.indexOf(path) < k);
      if (twice !== undefined) refuseFlag(`${quote(twice)} is given twice. Name each fit once.`);
      // Each fit is scored as it is read, so that only one's draws are held at a time.
      const scores: [string, Elpd][] = [];
      for (const path of paths) {
        const fit = await loadFit(path);
        needFit(`For ${quote(path)}, compare`, fit);
        scores.push([path, { loo, waic }[method](fit)]);
      }
      const ranking = compare(Object.fromEntries(scores));
      printTable(session, ranking, ranking.warnings, flags, { method, reading: ranking.reading });
    },
  );
}
