import { mkdtemp, readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { confusionMatrix, crossValidate, model } from "ordinalia";
import { diabetes, trolley } from "ordinalia/datasets";
import * as plot from "ordinalia/plots";
import { hdi } from "ordinalia/samplers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { captions, widest } from "../packages/plots/src/drawing/text.ts";
import * as browser from "../src/plots-browser.ts";
import { housing, refusal, simulate, stayers, wine } from "./data.testing.ts";
import { TROLLEY } from "./plots.testing.ts";

const fit = await model(TROLLEY, trolley(), { family: "cumulative" }).fit({ seed: 1, workers: 0 });
const grades = await model("grade ~ bmi + bp", diabetes(), { family: "cumulative" }).mle();

const logistic = (z) => 1 / (1 + Math.exp(-z));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const pooled = (fitted, name) => fitted.draws(name).flatMap((chain) => [...chain]);
const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));

/** The rows of a part of a spec, however they are stored. */
function rowsOf({ data: { values }, transform }) {
  if (!transform?.[0].flatten) return values;
  const columns = Object.entries(values[0]);
  return columns[0][1].map((_, i) => Object.fromEntries(columns.map(([field, all]) => [field, all[i]])));
}
const column = (part, field) => rowsOf(part).map((row) => row[field]);
const area = (rows) =>
  rows.slice(1).reduce((sum, { x, density }, i) => sum + ((x - rows[i].x) * (density + rows[i].density)) / 2, 0);

describe("the figures in a plot", () => {
  test("the trolley's cumulative log odds are the published ones", () => {
    expect(column(plot.cumulativeLogOdds(fit).spec, "logOdds")).toEqual(
      near([-1.916, -1.267, -0.719, 0.248, 0.89, 1.769], 3),
    );
  });

  test("shares and Likert bars count frequency weights", () => {
    const levels = ["Low", "Medium", "High"];
    const m = model("Sat ~ Cont", housing, { family: "cumulative", weights: "Freq", levels: { Sat: levels } });
    expect(column(plot.responseShares(m).spec, "count")).toEqual([567, 446, 668]);
    const low = rowsOf(plot.likert(m).spec).filter(({ group }) => group === "Low");
    expect(low.map(({ level }) => level)).toEqual(levels);
    expect(low.map(({ share }) => share)).toEqual(near([262, 178, 273].map((count) => count / 713)));
    expect(low[1].from).toBeCloseTo(-low[1].to);
  });

  test("a forest has the summary's intervals", () => {
    const rows = fit.summary({ prob: 0.8 }).slice(6);
    const { spec } = plot.forest(fit, { prob: 0.8 });
    expect(column(spec, "name")).toEqual(rows.map(({ name }) => name));
    for (const field of ["mean", "lower", "upper"])
      expect(column(spec, field)).toEqual(
        near(
          rows.map((row) => row[field]),
          3,
        ),
      );
  });

  test("cumulative probabilities with no predictor acting are the thresholds' inverse logits", () => {
    const draws = fit.names.slice(0, 6).map((name) => pooled(fit, name).map(logistic));
    const { spec } = plot.cumulativeProbabilities(fit);
    expect(column(spec, "mean")).toEqual(near([...draws.map(mean), 1]));
    expect(column(spec, "lower")).toEqual(near([...draws.map((own) => hdi(own).lower), 1]));
    const first = rowsOf(plot.thresholdHistograms(fit).spec).filter(({ level }) => level === "1");
    expect(area(first)).toBeCloseTo(1, 2);
    expect(first[0].x).toBeCloseTo(Math.min(...draws[0]), 4);
  });

  test("so are the stopping probabilities of an sratio model", async () => {
    const tenure = await model("YearsAtCompany ~ TotalWorkingYears", stayers, { family: "sratio" }).map();
    const thresholds = tenure.summary({ names: "threshold" }).map(({ estimate }) => logistic(estimate));
    const { spec } = plot.stoppingProbabilities(tenure, { at: { TotalWorkingYears: 0 } });
    expect(column(spec, "mean")).toEqual(near([...thresholds, 1]));
    const runs = rowsOf(plot.effect(tenure, "TotalWorkingYears").spec).filter(({ x }) => x === 10);
    expect(runs.reduce((sum, row) => sum + row.mean, 0)).toBeCloseTo(1, 4);
  });

  test("an effect is the prediction at the values that its subtitle states", () => {
    const made = plot.effect(grades, "bmi");
    expect(String(made)).toContain("At bp = 93.");
    const predicted = grades.predict([{ bmi: 30, bp: 93 }]);
    const rows = rowsOf(made.spec).filter(({ x }) => x === 30);
    for (const field of ["mean", "lower", "upper"])
      expect(rows.map((row) => row[field])).toEqual(near(predicted.map((row) => row[field])));
  });

  test("latent bands have the areas worked out by hand", async () => {
    const priors = { threshold: "constant([-1, 0.5, 2])" };
    const fixed = await model("grade ~ scale(bmi)", diabetes(), { family: "cumulative", priors }).map();
    const [one, three] = plot.latent(fixed, { scores: [1, 3] }).spec.concat.map(({ layer }) => layer);
    expect(column(one[2], "share")).toEqual(near([0.119, 0.258, 0.354, 0.269], 3));
    expect(column(three[2], "share")).toEqual(near([0.018, 0.058, 0.193, 0.731], 3));
    expect(area(rowsOf(one[0]).filter(({ level }) => level === "3"))).toBeCloseTo(0.354, 2);
  });

  test("curves against the score do not depend on where a predictor has its zero", async () => {
    const rows = simulate(
      1,
      300,
      (random) => ({ x: Math.round(4 * random.normal()) }),
      ({ x }) => x / 4,
      [-1, 1],
    );
    const curves = [];
    for (const origin of [0, 2000]) {
      const moved = rows.map(({ x, y }) => ({ x: x + origin, y }));
      curves.push(plot.cumulativeCurves(await model("y ~ x", moved, { family: "cumulative" }).mle()).spec);
    }
    for (const field of ["mean", "lower"]) expect(column(curves[1], field)).toEqual(near(column(curves[0], field), 2));
    const threshold = grades.summary()[0].estimate;
    const lowest = rowsOf(plot.stackedProbabilities(grades).spec).filter(({ level }) => level === "1");
    expect(lowest.map(({ to }) => to)).toEqual(
      near(
        lowest.map(({ score }) => logistic(threshold - score)),
        3,
      ),
    );
  });

  test("the predictive check has the counts of posteriorPredictive()", async () => {
    const counts = (await fit.posteriorPredictive({ seed: 3 })).counts();
    const { spec } = plot.predictiveCheck(fit, { seed: 3 });
    expect(column(spec, "observed")).toEqual([1274, 909, 1071, 2323, 1462, 1445, 1446]);
    expect(column(spec, "upper3")).toEqual(
      near(
        counts.map(({ upper }) => upper),
        0,
      ),
    );
  });

  test("a numeric response's check counts every row once", async () => {
    const rows = rowsOf(
      plot.predictiveCheck(await model("progression ~ bmi", diabetes(), { family: "gaussian" }).mle()).spec,
    );
    expect(rows.reduce((sum, { observed }) => sum + observed, 0)).toBe(442);
    const { from, to, observed } = rows[5];
    expect(observed).toBe(diabetes().filter(({ progression }) => progression >= from && progression < to).length);
  });

  test("a normal approximation's density is normal", () => {
    const { estimate, se } = grades.summary({ names: "bmi" })[0];
    for (const { x, density } of rowsOf(plot.posterior(grades, { names: "bmi" }).spec.concat[0].layer[0])) {
      const exact = Math.exp(-0.5 * ((x - estimate) / se) ** 2) / Math.sqrt(2 * Math.PI);
      // Four standard errors of a kernel estimate from 4,000 draws, at the peak.
      expect(Math.abs(density * se - exact)).toBeLessThan(4 * Math.sqrt((0.4 * 0.282) / (4000 * 0.2)));
    }
  });

  test("a trace keeps each chain's extremes, and ranks count every draw", () => {
    const values = column(plot.trace(fit, { names: "action" }).spec.concat[0].layer[0], "value");
    expect(Math.min(...values)).toBeCloseTo(Math.min(...pooled(fit, "action")), 4);
    const bars = rowsOf(plot.rank(fit, { names: "action" }).spec.concat[0].layer[0]);
    expect(bars.filter(({ from }) => from === 0).reduce((sum, { top, floor }) => sum + top - floor, 0)).toBe(200);
  });

  test("a divergence is marked where it happened", async () => {
    const rough = await model("rating ~ temp + contact", wine, { family: "cumulative" }).fit({
      seed: 1,
      draws: 100,
      workers: 0,
    });
    rough.stats[1].diverging[7] = 1;
    const [{ x, y }] = rowsOf(plot.pairs(rough, { names: ["temp", "contact"] }).spec.layer[1]);
    expect([x, y]).toEqual(near(["temp[warm]", "contact[yes]"].map((name) => rough.draws(name)[1][7])));
    const trace = plot.trace(rough, { names: "temp" });
    expect(column(trace.spec.concat[0].layer[1], "draw")).toEqual([8]);
    expect(await trace.toSVG()).toContain("Orange ticks");
  });

  test("the confusion matrix and the scores are those given", async () => {
    const matrix = confusionMatrix([1, 1, 2, 2, 2, 3, 3, 3, 4, 4], [1, 2, 2, 1, 2, 3, 4, 3, 4, 3]);
    expect(String(plot.confusion(matrix))).toContain("60% of 10 predictions");
    const result = await crossValidate(
      diabetes(),
      { ordinal: { formula: "grade ~ bmi", family: "cumulative", estimate: "mle" } },
      { seed: 1 },
    );
    const { mean: centre, sd } = result.summary().find(({ metric }) => metric === "quadraticKappa");
    const [row] = rowsOf(plot.crossValidation(result, { metrics: ["quadraticKappa"] }).spec.concat[0]);
    expect([row.lower, row.upper]).toEqual(near([centre - sd, centre + sd]));
  });
});

describe("a plot", () => {
  const widthOf = async (made) => Number((await made.toSVG()).match(/ width="(\d+)"/)[1]);

  test.each(["forest", "posterior"])("%s follows edits to its spec", async (name) => {
    const made = plot[name](fit, { names: "action", width: 400 });
    const before = await widthOf(made);
    made.spec.width = 700;
    expect(Math.abs((await widthOf(made)) - before - 300)).toBeLessThan(20);
    expect(() => Object.assign(made, { width: 500 })).toThrow(TypeError);
  });

  test("with() copies, and a new title keeps the subtitle", () => {
    const made = plot.forest(fit);
    expect(made.with({ title: "New" }).spec.title).toEqual({ text: "New", subtitle: made.spec.title.subtitle });
    expect(String(made)).toMatch(/^Posterior effects/);
  });

  test("saves in each format, and in no other", async () => {
    const folder = await mkdtemp(join(tmpdir(), "ordinalia-"));
    const made = plot.forest(fit).with({ width: 300 });
    const saved = async (name) => made.save(join(folder, name)).then(() => readFile(join(folder, name)));
    expect(String(await saved("a.svg"))).toBe(await made.toSVG());
    expect(JSON.parse(await saved("a.json"))).toEqual(made.spec);
    expect(String(await saved("a.HTML"))).toMatch(/^<!doctype html>.*<svg /s);
    expect((await saved("a.png")).readUInt32BE(16)).toBe(2 * (await widthOf(made)));
    expect((await refusal(() => saved("a.pdf"))).message).toContain('".svg", ".png"');
    expect((await refusal(() => saved("absent/a.svg"))).code).toBe("unwritable-file");
    expect(await readdir(folder)).toHaveLength(4);
  });

  test("displays itself in a notebook", async () => {
    const bundle = await plot.forest(fit)[Symbol.for("Jupyter.display")]();
    expect(Object.keys(bundle)).toEqual([
      "application/vnd.vegalite.v5+json",
      "image/svg+xml",
      "text/html",
      "text/plain",
    ]);
    expect(bundle["application/vnd.vegalite.v5+json"].$schema).toContain("v5");
  });

  test("loads no data from elsewhere, and says when its spec is broken", async () => {
    const made = plot.responseShares(fit);
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    made.spec.data = { url: "rows.json" };
    expect((await refusal(() => made.toSVG())).message).toContain("plots load nothing");
    expect((await refusal(() => plot.responseShares(fit).with({ mark: "pie" }).toSVG())).message).toContain(
      "Cannot draw",
    );
  });

  test("has the same names in a browser", () => {
    expect(Object.keys(plot).sort()).toEqual(Object.keys(browser).sort());
  });

  test("any labels give distinct captions that fit", async () => {
    const labels = fc.array(fc.string({ unit: "grapheme", maxLength: 60 }), { maxLength: 8 });
    const holds = (texts) => {
      const made = captions([...texts, ...texts], 120);
      return new Set(made).size === made.length && widest(made.map((text) => text.trim())) <= 120;
    };
    await fc.assert(fc.property(labels, holds), { seed: 1 });
  });

  test.each([
    [() => plot.forest(fit, { name: "action" }), 'Did you mean "names"'],
    [() => plot.forest(fit, { names: "acton" }), 'Did you mean "action"'],
    [() => plot.forest(fit.model), "not a model"],
    [() => plot.forest(Promise.resolve(fit)), "Await it"],
    [() => plot.effect(fit, "contat"), 'Did you mean "contact"'],
    [() => plot.effect(fit, "action", { at: { action: 1 } }), "varies here"],
    [() => plot.levelProbabilities(fit, { at: { action: "x" } }), '"action"'],
    [() => plot.pairs(fit, { names: fit.names }), "room for 6"],
    [() => plot.predictiveCheck(grades, { by: "bmi" }), "room for 24"],
    [() => plot.priors(fit.model), "priorPredictive()"],
    [() => plot.confusion([1, 2]), "confusionMatrix()"],
    [() => plot.report(fit).save("report.pdf"), '".html"'],
  ])("refusal %#", async (call, words) => {
    expect((await refusal(call)).message).toContain(words);
  });
});

describe("a report", () => {
  const estimates = async (formula, options, data = wine) =>
    plot
      .estimatesSection(await model(formula, data, options).mle())
      .content.filter((part) => typeof part === "string")
      .join("");

  test("gives odds ratios, and says what they are odds of", async () => {
    // R: exp(coef(ordinal::clm(rating ~ temp + contact, data = wine))["tempwarm"]) is 12.22.
    expect(await estimates("rating ~ temp + contact", { family: "cumulative" })).toMatch(
      />12\.22\d<.*above any given level/,
    );
    expect(await estimates("rating ~ temp", { family: "sratio" })).toContain("going beyond a level");
    expect(await estimates("rating ~ temp", { family: "acat" })).toContain("next level up");
    expect(await estimates("response ~ temp", { family: "poisson" })).toContain("Ratio of means");
  });

  test("gives none where no one ratio holds", async () => {
    expect(await estimates("rating ~ temp", { family: "cumulative", link: "probit" })).not.toMatch(/ratio/i);
    expect(await estimates(["rating ~ temp", "disc ~ contact"], { family: "cumulative" })).not.toMatch(/ratio/i);
  });

  test("names no group and no row's values, even in a warning", async () => {
    const rows = diabetes().map((row, i) => ({
      ...row,
      bmi: i === 0 ? 77.777 : row.bmi,
      doctor: `Dr Secret ${i % 20}`,
    }));
    const rough = await model("grade ~ bmi + (1|doctor)", rows, { family: "cumulative" }).fit({
      seed: 1,
      draws: 20,
      workers: 0,
    });
    const made = plot.report(rough);
    const text = (await made.toHTML()).replace(/<[^>]*>/g, " ");
    expect(text).toMatch(/Not reliable yet.*effective sample size/s);
    expect(text.match(/Smallest effective sample\s+(\d+)/)[1]).toBe(text.match(/\(lowest (\d+),/)[1]);
    expect(text + JSON.stringify(made.sections)).not.toMatch(/Secret|77\.777/);
  });

  test("takes more sections", async () => {
    const html = await plot
      .report(grades, { title: "<b>", sections: [{ heading: "More", content: [plot.latent(grades)] }] })
      .toHTML();
    expect(html).toMatch(/<h1>&#60;b&#62;<\/h1>.*Predictive check.*<h2>More<\/h2>\n<figure><svg/s);
  });
});
