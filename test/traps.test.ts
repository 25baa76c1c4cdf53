/** Faults that users have met in other ordinal and formula packages, each with the right result. */

import { constant, model } from "ordinalia";
import { describe, expect, test } from "vitest";
import { refusal, simulate, wine } from "./data.testing.ts";
import { expectClose, logistic, pooled, total } from "./draws.testing.ts";

const cumulative = (formula, data, options) => model(formula, data, { family: "cumulative", ...options });
const quickly = (m) => m.fit({ seed: 1, draws: 250 });
const names = (m) => m.parameters.map(({ name }) => name);

const rows = simulate(
  1,
  120,
  (random, i) => ({ x: random.normal(), z: random.uniform(), g: "abc"[i % 3] }),
  ({ x, g }) => x + (g === "b"),
  [-1, 1],
);
const changed = (change) => rows.map((row, i) => ({ ...row, ...change(row, i) }));
const withCell = (column, value) => changed((_, i) => i === 6 && { [column]: value });
const labelled = (labels) => changed(({ y }) => ({ y: labels[y] }));

async function expectRefusal(call, code, ...mentions) {
  const error = await refusal(call);
  for (const mention of mentions) expect(error.message).toMatch(mention);
  expect(error.code).toBe(code);
}

describe("levels", () => {
  const WORDS = ["low", "mid", "high"];

  test("words are never put in alphabetical order", async () => {
    await expectRefusal(() => cumulative("y ~ x", labelled(WORDS)), "invalid-levels", ...WORDS, "levels: { y: [");
  });

  test.each([
    [[-2, -1, 0, 2, 10]],
    [["1 - Poor", "2 - Fair", "9 - Fine", "10 - Superb"]],
    [["0", "1", "2", "3+"]],
    [[false, true]],
  ])("%j go by their numbers", (levels) => {
    expect(cumulative("y ~ 1", { y: levels.toReversed() }).levels).toEqual(levels);
  });

  test("numbers as text go in numeric order", () => {
    expect(cumulative("y ~ 1", { y: ["10", "-1", "2", "-2", "0"] }).levels.map(Number)).toEqual([-2, -1, 0, 2, 10]);
  });

  test.each([[[1, 2, 3]], [WORDS], [["?", "a b", "__proto__"]], [["threshold", "chain", "constructor"]]])(
    "the labels %j give the fit of 0, 1, 2, under those labels",
    async (labels) => {
      const plain = await quickly(cumulative("y ~ x", rows));
      const fit = await quickly(cumulative("y ~ x", labelled(labels), { levels: { y: labels } }));
      expect(fit.draws("x")).toEqual(plain.draws("x"));
      expect(fit.names[0]).toBe(`threshold[${labels[0]}|${labels[1]}]`);
      expect(fit.classify()).toEqual(plain.classify().map((level) => labels[level]));
      expect(fit.predict([{ x: 0 }]).map(({ level }) => level)).toEqual(labels);
      expect((await fit.posteriorPredictive()).counts().map(({ level }) => level)).toEqual(labels);
    },
  );

  describe.each(["cumulative", "sratio"])("in a %s model", (family) => {
    test.each([0, 2, 3])("a declared level with no rows keeps place %i", async (place) => {
      const m = model("y ~ x", rows, { family, levels: { y: [0, 1, 2].toSpliced(place, 0, 7) } });
      const fit = await m.fit({ seed: 1 });
      const [probabilities] = fit.probabilities([{ x: 0 }]);
      expect(probabilities[place]).toBeGreaterThan(0);
      expect(probabilities[place]).toBeLessThan(0.03);
      expect(total(probabilities)).toBeCloseTo(1, 12);
      expect(Math.max(...fit.summary().map(({ rHat }) => rHat))).toBeLessThan(1.02);
      expect((await refusal(() => m.mle())).message).toMatch(/7/);
    });
  });

  test("a value outside the declared levels is refused with its row", () =>
    expectRefusal(
      () => cumulative("y ~ x", withCell("y", 99), { levels: { y: [0, 1, 2] } }),
      "unknown-level",
      "99",
      "row 7",
    ));

  test("one level is refused", () =>
    expectRefusal(() => cumulative("y ~ x", labelled([4, 4, 4])), "invalid-levels", "at least two"));

  test.each(["?", "a b", "__proto__", "threshold", "chain", "constructor"])(
    "a column may be named %s",
    async (name) => {
      const renamed = rows.map(({ x, y }) => ({ y, [name]: x }));
      const fit = await quickly(cumulative(`y ~ \`${name}\``, renamed));
      const plain = await quickly(cumulative("y ~ x", rows));
      expect(fit.draws(fit.names[2])).toEqual(plain.draws("x"));
      expect(fit.probabilities(renamed)).toEqual(plain.probabilities());
      const asResponse = cumulative(
        `\`${name}\` ~ x`,
        rows.map(({ x, y }) => ({ x, [name]: y })),
        { levels: { [name]: [2, 1, 0] } },
      );
      expect(asResponse.levels).toEqual([2, 1, 0]);
    },
  );

  test("level 1 of a factor v is not the column v1", () => {
    const data = changed(({ x }, i) => ({ v: i % 2, v1: x }));
    expect(new Set(names(cumulative("y ~ C(v) + v1", data))).size).toBe(4);
  });
});

describe("data", () => {
  test.each([null, undefined, Number.NaN, "", "NA"])("%s is missing", async (value) => {
    const data = withCell("x", value);
    await expectRefusal(() => cumulative("y ~ x", data), "missing-values", '"x"', "row 7", "drop");
    expect(cumulative("y ~ z", data).observations).toBe(120);

    const m = cumulative("y ~ x", data, { missing: "drop" });
    expect([m.observations, m.dropped, m.rows[6]]).toEqual([119, 1, 7]);
    expect(String(m)).toMatch(/119.*1 /);
    expect((await m.mle()).logLik).toBe((await cumulative("y ~ x", rows.toSpliced(6, 1)).mle()).logLik);
  });

  test("a missing-value code is not a level", () => {
    const m = cumulative("y ~ x", withCell("y", "Don't know"), {
      missing: "drop",
      missingValues: { y: ["Don't know"] },
    });
    expect([m.levels, m.dropped]).toEqual([[0, 1, 2], 1]);
  });

  test("a typing slip does not turn numbers into a factor", async () => {
    const data = changed((_, i) => ({ x: i === 6 ? "12o" : String(i % 3) }));
    await expectRefusal(() => cumulative("y ~ x", data), "invalid-data", '"12o"', "row 7");
    expect(names(cumulative("y ~ C(x)", data))).toHaveLength(5);
  });

  test("spaces are trimmed, and labels that differ in case are named", async () => {
    expect(names(cumulative("y ~ g", withCell("g", "a ")))).toEqual(names(cumulative("y ~ g", rows)));
    expect((await refusal(() => cumulative("y ~ g", withCell("g", "A")))).message).toMatch(/"A".*"a"|"a".*"A"/);
  });

  test.each([3, "same"])("a column that is always %s is refused", (k) =>
    expectRefusal(
      () =>
        cumulative(
          "y ~ x + k",
          changed(() => ({ k })),
        ),
      "constant-column",
      '"k"',
    ),
  );

  test("columns that are copies warn, and mle() refuses them", async () => {
    const m = cumulative(
      "y ~ x + z + copy",
      changed(({ x }) => ({ copy: 2 * x + 1 })),
    );
    expect((await quickly(m)).warnings[0].message).toMatch(/"copy".*"x"|"x".*"copy"/);
    await expectRefusal(() => m.mle(), "rank-deficient", '"copy"', '"x"');
  });

  test.each(["cumulative", "sratio"])("perfect separation has a finite %s posterior", async (family) => {
    const m = model("y ~ x", { x: [0, 0, 1, 1], y: [1, 1, 3, 3] }, { family });
    const [slope] = (await m.fit({ seed: 1 })).summary({ names: "x" });
    expect(slope.mean).toBeGreaterThan(2);
    expect(slope.upper).toBeLessThan(20);
    await expectRefusal(() => m.mle(), "separation", '"x"');
  });

  test.each([
    ["a negative weight", () => cumulative("y ~ x", withCell("z", -1), { likelihoodWeights: "z" }), /"z".*row 7/],
    ["an infinite weight", () => cumulative("y ~ x", withCell("z", Infinity), { weights: "z" }), /row 7/],
    ["Infinity", () => cumulative("y ~ x", withCell("x", Infinity)), /row 7/],
    ["the log of 0", () => cumulative("y ~ log(z)", withCell("z", 0)), /row 7/],
    ["unequal columns", () => cumulative("y ~ x", { y: [1, 2, 3], x: [1, 2] }), /"x"/],
    ["no rows", () => cumulative("y ~ x", []), /no rows/],
    ["empty columns", () => cumulative("y ~ x", { x: [], y: [] }), /no rows/],
    [
      "dates",
      () =>
        cumulative(
          "y ~ x",
          changed((_, i) => ({ x: new Date(2020, 0, i) })),
        ),
      /"x".*date/is,
    ],
    ["a path for data", () => cumulative("y ~ x", "survey.csv"), /data/],
  ])("%s is refused", (_, call, message) => expectRefusal(call, "invalid-data", message));

  test("booleans are factors, and BigInt is a number", async () => {
    const numbers = changed(({ x, g }) => ({ x: Math.round(9 * x), g: Number(g === "b") }));
    const typed = numbers.map(({ x, g, y }) => ({ x: BigInt(x), g: g === 1, y: BigInt(y) }));
    const [expected, actual] = await Promise.all([numbers, typed].map((data) => cumulative("y ~ x + g", data).mle()));
    expect(actual.names).toEqual(["threshold[0|1]", "threshold[1|2]", "x", "g[true]"]);
    expect(actual.logLik).toBeCloseTo(expected.logLik, 9);
  });
});

describe("formulas and options", () => {
  const m = cumulative("rating ~ temp", wine);

  test.each([
    ["column", () => cumulative("rating ~ tmep", wine), "temp"],
    ["response", () => cumulative("ratnig ~ temp", wine), "rating"],
    ["function", () => cumulative("y ~ scael(x)", rows), "scale"],
    ["option", () => cumulative("y ~ x", rows, { prior: {} }), "priors"],
    ["family", () => model("y ~ x", rows, { family: "cumulitive" }), "cumulative"],
    ["link", () => cumulative("y ~ x", rows, { link: "porbit" }), "probit"],
    ["column in levels", () => cumulative("rating ~ temp", wine, { levels: { tmep: ["cold", "warm"] } }), "temp"],
    ["column in missingValues", () => cumulative("rating ~ temp", wine, { missingValues: { ratnig: [9] } }), "rating"],
    ["column of weights", () => cumulative("rating ~ temp", wine, { weights: "bottel" }), "bottle"],
    ["option of fit()", () => m.fit({ chain: 2 }), "chains"],
    ["sampler", () => m.fit({ sampler: "NUTS" }), "nuts"],
    ["option of priorPredictive()", () => m.priorPredictive({ sede: 1 }), "seed"],
    ["option of summary()", async () => (await quickly(m)).summary({ name: "temp" }), "names"],
    ["name in summary()", async () => (await quickly(m)).summary({ names: "tmep" }), "temp"],
    ["name in draws()", async () => (await quickly(m)).draws("temp[wram]"), "temp[warm]"],
    ["rule", async () => (await quickly(m)).classify(wine, { rule: "medain" }), "median"],
  ])("a misspelt %s is refused with the nearest name", async (_, call, nearest) => {
    expect((await refusal(call)).message).toContain(`"${nearest}"`);
  });

  test("a syntax error has a caret under its place", async () => {
    const lines = (await refusal(() => cumulative("y ~ x + * z", rows))).message.split("\n");
    const at = lines.findIndex((line) => line.includes("y ~ x + * z"));
    expect(lines[at + 1].indexOf("^")).toBe(lines[at].indexOf("*"));
  });

  test.each([
    ["0 + g + 1", "g"],
    ["0 + g", "g"],
    ["x * g", "x + g + x:g"],
    ["x + g + x:g", "g + x + g:x"],
    ["x:g", "g:x"],
  ])("%s and %s are the same model", async (first, second) => {
    const [a, b] = await Promise.all([first, second].map((terms) => cumulative(`y ~ ${terms}`, rows).map()));
    expectClose(a.probabilities(), b.probabilities(), 1e-7);
  });

  test("two monotonic effects are separate", () => {
    const data = changed((_, i) => ({ a: i % 3, b: i % 4 }));
    const shares = (term, steps) => [term, ...steps.map((step) => `${term}[${step}]`)];
    expect(names(cumulative("y ~ mo(a) + mo(b)", data)).slice(2).sort()).toEqual(
      [...shares("mo(a)", ["0|1", "1|2"]), ...shares("mo(b)", ["0|1", "1|2", "2|3"])].sort(),
    );
  });

  test("the discrimination has no intercept", () => {
    expect(names(cumulative(["y ~ x + g", "disc ~ 1 + g"], rows)).slice(-3)).toEqual([
      "g[c]",
      "disc(g[b])",
      "disc(g[c])",
    ]);
  });
});

describe("prediction and output", () => {
  test.each([
    "I(scale(x)^2)",
    "poly(x, 2)",
    "center(x) * g",
    "scale(x) * scale(z) + offset(z)",
    "mo(g) * scale(x)",
    "x + (1 | g)",
  ])("%s predicts a row alone as it does in a batch", async (terms) => {
    const levels = terms.includes("mo(") ? { g: ["a", "c", "b"] } : {};
    const fit = await quickly(cumulative(`y ~ ${terms}`, rows, { levels }));
    const { y: _, ...row } = rows[7];
    expectClose(fit.probabilities([row]), [fit.probabilities()[7]], 1e-12);
    expectClose(fit.probabilities(rows.slice(5, 9)), fit.probabilities().slice(5, 9), 1e-12);
  });

  test("an unseen level is refused by name", async () => {
    const fit = await quickly(cumulative("y ~ g", rows));
    await expectRefusal(() => fit.probabilities([{ g: "a" }, { g: "d" }]), "unknown-level", '"d"', '"g"', "row 2");
  });

  test("an unseen group is drawn from the population, alike each time", async () => {
    const fit = await quickly(cumulative("y ~ x + (1 | g)", rows));
    const [known, unseen] = ["a", "new"].map((g) => fit.predict([{ x: 0, g }])[0]);
    expect(unseen.upper - unseen.lower).toBeGreaterThan(known.upper - known.lower);
    const data = [{ x: 0, g: "new" }];
    const simulated = async () => [...(await fit.posteriorPredictive({ data, seed: 1 }))];
    expect(await simulated()).toEqual(await simulated());
    expect(fit.probabilities(data)).toEqual(fit.probabilities(data));
  });

  test("thresholds that cross for a new row are reported, and no probability is negative", async () => {
    const fit = await quickly(cumulative("y ~ cs(x)", rows));
    const probabilities = fit.probabilities({ x: [0, -100, 100] });
    expect(probabilities.warnings.map(({ code }) => code)).toEqual(["thresholds-cross"]);
    expect(Math.min(...probabilities.flat())).toBeGreaterThanOrEqual(0);
    expectClose(probabilities.map(total), [1, 1, 1], 1e-12);
  });

  describe.each(["cumulative", "sratio"])("far in the tails of a %s model", (family) => {
    const data = { y: [1, 2, 3, 1, 2, 3], x: [-1, 0, 1, 1, 0, -1] };

    test("η of ±800 has its exact log likelihood, and probabilities of 0 and 1", async () => {
      const priors = { x: constant(800), threshold: constant([-1, 1]) };
      const free = { ...data, z: [0, 1, 0, 0, -1, 0] };
      const estimate = await model("y ~ x + z", free, { family, priors }).mle();
      // The free slope is 0 by symmetry. The sequential model passes both steps to reach 3.
      const [middle, top] = family === "cumulative" ? [logistic(1) - logistic(-1), -801] : [logistic(1) ** 2, -1600];
      expect(estimate.logLik).toBeCloseTo(2 * Math.log(middle) - 801 + top, 8);
      expectClose(estimate.probabilities({ x: [-1, 1], z: [0, 0] }), [1, 0, 0, 0, 0, 1], 1e-300);
    });

    test("a probit threshold of 45 can be fitted", async () => {
      const m = model("y ~ x", data, { family, link: "probit", priors: { threshold: constant([0, 45]) } });
      const fit = await quickly(m);
      expect(pooled(fit, "x").every(Number.isFinite)).toBe(true);
      expect(fit.diagnostics.divergences).toBe(0);
    });
  });

  test("thresholds are reported on the model's own scale", async () => {
    const far = changed(({ x }) => ({ x: x + 100 }));
    const [near, moved] = await Promise.all([rows, far].map((data) => quickly(cumulative("y ~ x", data))));
    const slopes = pooled(moved, "x");
    const back = pooled(moved, "threshold[0|1]").map((threshold, i) => threshold - 100 * slopes[i]);
    const [{ mean, mcseMean }] = near.summary();
    expect(Math.abs(total(back) / back.length - mean)).toBeLessThan(4 * Math.SQRT2 * mcseMean);
  });

  test("a label stays text in HTML", async () => {
    const labels = ["<script>", "<img>", "&"];
    const data = changed(({ y, g }) => ({ y: labels[y], "<b>": `<i>${g}` }));
    const m = cumulative("y ~ `<b>`", data, { levels: { y: labels } });
    const fit = await quickly(m);
    const predictive = await fit.posteriorPredictive();
    for (const shown of [m, fit, fit.predict(), predictive, predictive.counts({ by: "<b>" }), await m.mle()]) {
      expect(shown.toHTML()).not.toMatch(/<(script|img|b|i)>/);
      expect(shown.toHTML()).toContain("&#60;script&#62;");
    }
  });
});
