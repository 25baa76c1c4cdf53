/** The examples print the published figures, and write their plots and reports. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { model } from "ordinalia";
import { expect, test } from "vitest";
import { referencePosterior, stayers } from "../data.testing.ts";
import { root, runTypeScript, scratchFolder } from "../process.testing.ts";

/** The numbered sections that an example prints. */
async function runExample(name, plotCount) {
  const folder = scratchFolder(name);
  const { stdout, stderr } = await runTypeScript(join(root, "examples", `${name}.ts`), folder);
  expect(stderr).toBe("");
  expect(stdout).not.toMatch(/Warning|NaN|undefined/);
  const out = join(folder, "out", name);
  expect(readdirSync(out).filter((file) => file.endsWith(".svg"))).toHaveLength(plotCount);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("<svg");
  return stdout.split(/^\w+ \d\. .*$/m).slice(1);
}

/** The numbers on the line that opens with a name. */
function numbersOf(section, name) {
  const cells = section.split("\n").map((line) => line.trim().split(/ {2,}/));
  return cells
    .find(([first]) => first === name)
    .slice(1)
    .map(Number);
}

function expectReference(section, analysis, names) {
  for (const name of names) {
    const { mean, mcseMean } = referencePosterior(analysis).posterior[name];
    const [printed, , , , error] = numbersOf(section, name);
    // The mean is printed to three decimals.
    expect(Math.abs(printed - mean), name).toBeLessThan(4 * Math.hypot(mcseMean, error) + 0.0005);
  }
}

test.concurrent("trolley", async () => {
  const sections = await runExample("trolley", 8);
  for (const [k, logOdds] of [-1.916, -1.267, -0.719, 0.248, 0.89, 1.769].entries()) {
    expect(numbersOf(sections[0], `${k + 1}`)[1]).toBe(logOdds);
    const [mean, sd] = numbersOf(sections[1], `threshold[${k + 1}|${k + 2}]`);
    expect(Math.abs(mean - logOdds)).toBeLessThan(sd / 4);
  }
  for (const sigma of [5.045, 5.0111, 6.25, 6.7082, 8.3333]) expect(sections[2]).toContain(`Normal(0, ${sigma})`);
  expectReference(sections[2], "trolley", ["action", "intention", "contact", "action:intention", "contact:intention"]);
  expect(sections[3]).toMatch(/observed +median +30% band +50% band +70% band +90% band/);
});

test.concurrent("attrition", async () => {
  const sections = await runExample("attrition", 4);
  expect(sections[0].trim().split("\n")).toHaveLength(36);
  expect(sections[1]).toContain("Normal(0, 0.3223)");
  expectReference(sections[1], "attrition", ["TotalWorkingYears"]);
  expect(numbersOf(sections[2], "37")).toEqual([1]);
  const likeliest = await model("YearsAtCompany ~ TotalWorkingYears", stayers, { family: "sratio" }).mle();
  const [{ estimate, se }] = likeliest.summary({ names: "TotalWorkingYears" });
  expect(Math.abs(numbersOf(sections[4], "TotalWorkingYears")[0] - estimate)).toBeLessThan(se / 2);
});

test("the power example agrees with Whitehead's formula, within its Monte Carlo error", async () => {
  const { stdout } = await runTypeScript(join(root, "examples", "power.ts"), scratchFolder("power"));
  const rows = stdout.match(/^ *\d+( +[\d.]+){4}$/gm).map((line) => line.trim().split(/ +/).map(Number));
  expect(rows).toHaveLength(4);
  for (const [, power, error, formula, failed] of rows) {
    expect(Math.abs(power - formula)).toBeLessThan(4 * error);
    expect(failed).toBe(0);
  }
});
