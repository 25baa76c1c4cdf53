/**
 * Years at the company, in IBM's fictional staff records, analysed as in Bambi's tutorial on ordinal regression. Nobody
 * reaches a year without passing the ones before it, so the model is sequential.
 */

import { mkdir } from "node:fs/promises";
import { model } from "ordinalia";
import { attrition } from "ordinalia/datasets";
import * as plot from "ordinalia/plots";

const data = attrition().filter((row) => row.Attrition === "No");
const formula = "YearsAtCompany ~ 0 + TotalWorkingYears";
const seed = 1234;
const out = "out/attrition";
await mkdir(out, { recursive: true });

const m = model(formula, data, { family: "sratio", defaultPriors: "bambi" });
const fit = await m.fit({ seed });

console.log(`\nAttrition 1. The share of the ${data.length} who stayed at each of ${m.levels.length} levels\n`);
for (const level of m.levels) {
  const share = data.filter((row) => row.YearsAtCompany === level).length / data.length;
  console.log(`${String(level).padStart(2)}  ${share.toFixed(3)}`);
}
await plot.responseShares(m).save(`${out}/1-shares.svg`);

console.log("\nAttrition 2. A longer working life goes with more years at the company\n");
console.log(m);
console.log();
console.log(fit.summary({ names: "TotalWorkingYears" }));

console.log("\nAttrition 3. The probability of stopping at a level once it is reached, with TotalWorkingYears at 0\n");
for (const [k, level] of m.levels.entries()) {
  // That is the inverse logit of the level's threshold. The last level has none, since all who reach it stop.
  const thresholds = k < m.levels.length - 1 ? fit.draws(fit.names[k]).flatMap((chain) => [...chain]) : [Infinity];
  const stopping = thresholds.reduce((total, tau) => total + 1 / (1 + Math.exp(-tau)), 0) / thresholds.length;
  console.log(`${String(level).padStart(2)}  ${stopping.toFixed(3)}`);
}
await plot.stoppingProbabilities(fit, { at: { TotalWorkingYears: 0 } }).save(`${out}/3-stopping.svg`);

console.log("\nAttrition 4. Observed counts, against those that the model predicts\n");
const predictive = await fit.posteriorPredictive({ seed });
console.log(predictive.counts());
await plot.predictiveCheck(fit, { seed }).save(`${out}/4-check.svg`);

console.log("\nAttrition 5. The same model under Ordinalia's default priors\n");
const ours = await model(formula, data, { family: "sratio" }).fit({ seed });
console.log(ours.summary({ names: "TotalWorkingYears" }));
console.log(`
Bambi holds all 35 thresholds near 0 for someone who has never worked. Only long careers reach the later levels, so
those thresholds can stay small only if the slope does. Ordinalia's prior is wider, and applies at a typical career.`);
await plot.predictiveCheck(ours, { seed }).save(`${out}/5-check.svg`);

console.log(`\nAttrition 6. How long people stay, from all ${attrition().length} records\n`);
// Those who have not left will leave after at least their present years. Working years include the years at the
// company, so they cannot predict them here.
const tenure = model('atLeast(YearsAtCompany, Attrition == "No") ~ OverTime + BusinessTravel', attrition(), {
  family: "sratio",
});
const stays = await tenure.fit({ seed });
console.log(tenure);
console.log();
console.log(stays.summary({ names: ["OverTime", "BusinessTravel"] }));
console.log("\nThe probability of staying more than 5 years, for someone who seldom travels:");
for (const OverTime of ["No", "Yes"]) {
  const [{ mean }] = stays.predictExceedance([{ OverTime, BusinessTravel: "Travel_Rarely" }], { above: [5] });
  console.log(`OverTime ${OverTime.padEnd(3)}  ${mean.toFixed(3)}`);
}

await plot.report(fit, { title: "Years at the company" }).save(`${out}/report.html`);
