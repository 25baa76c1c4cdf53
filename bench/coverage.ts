/** How often the 94% intervals of slopes hold the truth on awkward designs, under our default priors and Bambi's. */

import { model } from "ordinalia";
import { awkwardData, DESIGNS, RESPONSES, type SimulatedFamily } from "./awkward-designs.ts";

const RULES = ["ordinalia", "bambi"] as const;
const FAMILIES = Object.keys(RESPONSES) as SimulatedFamily[];

async function coverage(
  design: string,
  family: SimulatedFamily,
  defaultPriors: (typeof RULES)[number],
  replicates: number,
): Promise<number> {
  let covered = 0;
  for (let seed = 1; seed <= replicates; seed++) {
    const { formula, rows, slopes } = awkwardData(design, family, seed);
    const fit = await model(formula, rows, { family, defaultPriors }).fit({ seed, chains: 1, draws: 2000 });
    for (const [name, truth] of slopes) {
      const [{ lower, upper }] = fit.summary({ names: name });
      covered += Number(lower <= truth && truth <= upper) / slopes.length;
    }
  }
  return (100 * covered) / replicates;
}

export async function coverageTable(replicates = 100): Promise<string> {
  const lines = [`| design | ${FAMILIES.join(" | ")} | all |`, `| --- |${" --: |".repeat(FAMILIES.length + 1)}`];
  for (const design of Object.keys(DESIGNS)) {
    const columns = await Array.fromAsync(RULES, async (rules) => {
      const shares = await Array.fromAsync(FAMILIES, (family) => coverage(design, family, rules, replicates));
      return [...shares, shares.reduce((a, b) => a + b) / shares.length].map((share) => share.toFixed(0));
    });
    lines.push(`| ${design} | ${columns[0].map((ours, k) => `${ours} (${columns[1][k]})`).join(" | ")} |`);
    console.error(`coverage: ${lines.at(-1)}`);
  }
  return lines.join("\n");
}
