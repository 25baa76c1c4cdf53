/** Metrics, Frank and Hall's method, cross-validation, and the diabetes example that uses them all. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tableFromJSON } from "apache-arrow";
import { from } from "arquero";
import * as fc from "fast-check";
import {
  accuracy,
  cohenKappa,
  confusionMatrix,
  crossValidate,
  frankHall,
  logScore,
  meanAbsoluteError,
  model,
  quadraticKappa,
  rankedProbabilityScore,
} from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import { describe, expect, test } from "vitest";
import { housing, refusal, simulate, wine } from "./data.testing.ts";
import { root, runTypeScript, scratchFolder } from "./process.testing.ts";

const patients = diabetes();
const grades = [1, 2, 3, 4];
const ordinal = { formula: "grade ~ scale(bmi) + scale(s5)", family: "cumulative", estimate: "mle" };
const total = (values) => values.reduce((a, b) => a + b, 0);

function expectRows(actual, expected, digits = 8) {
  expect(actual).toEqual(expected.map((row) => row.map((value) => expect.closeTo(value, digits))));
}

describe("metrics", () => {
  const truth = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4];
  const near = [1, 2, 2, 1, 2, 3, 4, 3, 4, 3];

  test("match values worked by hand", () => {
    expect(accuracy(truth, near)).toBe(0.6);
    expect(meanAbsoluteError(truth, near)).toBe(0.4);
    expect(cohenKappa(truth, near)).toBeCloseTo(1 - 0.4 / 0.74, 12);
    expect(cohenKappa(truth, near, grades, { weighting: "linear" })).toBeCloseTo(1 - 0.4 / 1.14, 12);
    expect(quadraticKappa(truth, near, grades)).toBeCloseTo(1 - 4 / 21, 12);
    const forecasts = [
      [0.2, 0.5, 0.3],
      [1, 0, 0],
    ];
    expect(rankedProbabilityScore([..."ba"], forecasts, [..."abc"])).toBeCloseTo((0.2 ** 2 + 0.3 ** 2) / 4, 12);
    expect(logScore([..."ba"], forecasts, [..."abc"])).toBeCloseTo(Math.LN2 / 2, 12);
  });

  test("count levels, whatever their labels, and even those that never occur", () => {
    expect(meanAbsoluteError([0, 2], [10, "2"], [0, 2, 10])).toBe(1);
    expect(meanAbsoluteError(["low"], ["high"], ["low", "mid", "high"])).toBe(2);
    expect(accuracy([1, 2], ["1", "2"])).toBe(1);
  });

  test("take a weight of n as n rows", async () => {
    const level = fc.constantFrom(...grades);
    const property = fc.property(fc.array(fc.tuple(level, level, fc.nat(3)), { minLength: 1 }), (given) => {
      const rows = [[1, 2, 1], ...given];
      const repeated = rows.flatMap((row) => Array.from({ length: row[2] }, () => row));
      for (const metric of [accuracy, meanAbsoluteError, cohenKappa, quadraticKappa]) {
        const score = (some, options) =>
          metric(
            some.map(([a]) => a),
            some.map(([, b]) => b),
            grades,
            options,
          );
        expect(score(rows, { weights: rows.map((row) => row[2]) })).toBeCloseTo(score(repeated), 10);
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  test("the confusion matrix is tidy, and prints as a matrix in which labels stay text", () => {
    const matrix = confusionMatrix(["<b>", "<b>", "z"], ["z", "z", "z"]);
    expect(matrix[1]).toEqual({ truth: "<b>", predicted: "z", count: 2 });
    expect(
      String(matrix)
        .split("\n")
        .map((line) => line.split(/ {2,}/)),
    ).toEqual([
      ["truth \\ predicted", "<b>", "z"],
      ["<b>", "0", "2"],
      ["z", "0", "1"],
    ]);
    expect(matrix.toHTML()).not.toContain("<b>");
  });

  test.each([
    [() => accuracy([1, 2], [1]), /each of 2 rows, not 1 value/],
    [() => accuracy([], []), /one label or more/],
    [() => accuracy([1, 2], [1, null]), /"predicted" has no value in row 2/],
    [() => meanAbsoluteError(["low"], ["high"]), /levels from lowest to highest/],
    [() => quadraticKappa([1, 2], [1, 2]), /needs the levels/],
    [() => quadraticKappa([1, 2], [1, 7], grades), /7/],
    [() => accuracy([1], [1], grades, { weights: [-1] }), /negative/],
    [() => logScore([1], [[0.5, 0.6]], [1, 2]), /Row 1 .* sum to 1/],
  ])("refuse bad input: %#", async (call, message) => {
    expect((await refusal(call)).message).toMatch(message);
  });
});

describe("Frank and Hall's method", () => {
  test("takes differences of separate Bernoulli models, for new rows too", async () => {
    const questions = await frankHall("grade ~ scale(bmi)", patients, { estimate: "mle", link: "probit" });
    const rows = [{ bmi: 20 }, { bmi: 35 }];
    const curves = await Promise.all(
      [1, 2, 3].map(async (k) =>
        (await model(`I(grade > ${k}) ~ bmi`, patients, { family: "bernoulli", link: "probit" }).mle()).probabilities(
          rows,
        ),
      ),
    );
    const above = rows.map((_, i) => [1, ...curves.map((curve) => curve[i][1]), 0]);
    expectRows(
      questions.differences(rows),
      above.map((own) => grades.map((k) => own[k - 1] - own[k])),
    );
    expect(questions.classify(rows)).toEqual([1, 4]);
  });

  test("repairs and counts crossings of any classifier", async () => {
    const classifier = (_, answers) => (rows) => rows.map(({ x }) => (total(answers) === 2 ? 0.5 : x));
    const data = { x: [0.1, 0.2, 0.7], y: ["low", "mid", "high"] };
    const questions = await frankHall("y ~ x", data, { classifier, levels: { y: data.y } });
    expectRows(
      [questions.differences()[2], questions.probabilities()[2]],
      [
        [0.5, -0.2, 0.7],
        [5 / 12, 0, 7 / 12],
      ],
    );
    expect(questions.probabilities().crossed).toBe(1);
    expect(questions.probabilities([{ x: 0 }]).warnings).toEqual([]);
    expect(questions.classify()).toEqual(["low", "low", "high"]);
    expect(String(questions)).toContain("cross in 1 of 3");
  });

  test("samples by default, and gives a declared level with no rows no probability", async () => {
    const questions = await frankHall("rating ~ temp", wine, {
      levels: { rating: [1, 2, 3, 4, 5, 6] },
      sampling: { seed: 1, draws: 200 },
    });
    for (const row of questions.probabilities()) expect([total(row), row[5]]).toEqual([expect.closeTo(1, 12), 0]);
  });

  test.each([
    [{ classifier: () => (rows) => rows.map(() => 2) }, /gave 2, which is not a probability/],
    [{ classifier: () => [] }, /must return a function/],
    [{ classifier: () => {}, link: "probit" }, /"link"/],
    [{ estimate: "mle", sampling: {} }, /"sampling"/],
  ])("refuses bad input: %#", async (options, message) => {
    const error = await refusal(async () => (await frankHall("rating ~ temp", wine, options)).probabilities());
    expect(error.message).toMatch(message);
  });
});

describe("cross-validation", () => {
  /** The same method, written as a user would write it. */
  const byHand =
    ({ formula, estimate, ...options }) =>
    async (train, test) =>
      (await model(formula, train, options)[estimate]()).probabilities(test);
  const probabilitiesOf = (result, method) => result.predictions(method).map(({ probabilities }) => probabilities);

  test("learns transforms and priors from the training rows alone", async () => {
    const method = {
      formula: "grade ~ scale(bmi) + poly(s5, 2)",
      family: "sratio",
      estimate: "map",
      priors: { "scale(bmi)": "normal(0, 0.1)" },
    };
    const result = await crossValidate(patients, { ours: method, own: byHand(method) }, { seed: 1 });
    expectRows(probabilitiesOf(result, "ours"), probabilitiesOf(result, "own"));
    expect(result.predictions("ours").map(({ row }) => row)).toEqual([...patients.keys()]);
  });

  test("scores, summaries and paired differences follow from the predictions", async () => {
    const result = await crossValidate(patients, { ordinal, two: (_, test) => test.map(() => 2) }, { folds: "fold" });
    const errors = ["ordinal", "two"].map((method) =>
      result.folds.map((fold) => {
        const rows = result.predictions(method).filter((each) => patients[each.row].fold === fold);
        return total(rows.map(({ row, predicted }) => Math.abs(patients[row].grade - predicted))) / rows.length;
      }),
    );
    expect(result.scores.filter(({ metric }) => metric === "meanAbsoluteError").map(({ value }) => value)).toEqual(
      errors.flat(),
    );
    const gaps = errors[1].map((error, fold) => error - errors[0][fold]);
    const variance = total(gaps.map((gap) => (gap - total(gaps) / 5) ** 2)) / 4;
    const { difference, se, correctedSe } = result.differences()[0];
    expectRows(
      [[difference, se ** 2, correctedSe ** 2]],
      [[total(gaps) / 5, variance / 5, variance * (1 / 5 + 1 / 4)]],
    );
    expect(
      result
        .summary()
        .filter(({ method }) => method === "two")
        .map(({ metric }) => metric),
    ).not.toContain("logScore");
    expect(total(result.confusionMatrix().map(({ count }) => count))).toBe(442);
  });

  test("folds are stratified, or keep groups whole, and follow the seed", async () => {
    const dealt = async (options) =>
      (
        await crossValidate(
          wine,
          { guess: (_, test) => test.map(() => 3) },
          { response: "rating", folds: 3, ...options },
        )
      ).predictions();
    const rows = await dealt({ seed: 1 });
    for (const level of new Set(rows.map(({ truth }) => truth))) {
      const counts = [1, 2, 3].map((fold) => rows.filter((row) => row.fold === fold && row.truth === level).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThan(2);
    }
    expect(await dealt({ seed: 1 })).toEqual(rows);
    expect(await dealt({ seed: 2 })).not.toEqual(rows);
    const grouped = await dealt({ seed: 1, groups: "judge" });
    expect(new Set(grouped.map(({ row, fold }) => `${wine[row].judge} ${fold}`)).size).toBe(9);
    expect(grouped.filter(({ fold }) => fold === 1)).toHaveLength(24);
  });

  test("a table of counts scores as its rows written out", async () => {
    const levels = { Sat: ["Low", "Medium", "High"] };
    const methods = {
      ordinal: { formula: "Sat ~ Infl + Type", family: "cumulative", estimate: "mle" },
      regression: { formula: "Sat ~ Infl + Type", family: "gaussian", estimate: "mle" },
      questions: { formula: "Sat ~ Infl + Type", family: "bernoulli", frankHall: true, estimate: "map" },
    };
    const long = housing.flatMap((row) => Array.from({ length: row.Freq }, () => row));
    const counts = await crossValidate(housing, methods, { levels, weights: "Freq", seed: 1 });
    const rows = await crossValidate(long, methods, { levels, seed: 1 });
    expectRows([counts.scores.map(({ value }) => value)], [rows.scores.map(({ value }) => value)]);
  });

  const base = simulate(
    1,
    150,
    (random, i) => ({ x: random.normal(), g: "bc"[i % 2], h: "no", fold: i % 3 }),
    ({ x }) => x,
    [-1, 1],
  );
  const rare = { x: 0, g: "b", h: "no", y: 1, fold: 0 };

  test.each([-1, 0.5, 3])(
    "the level %d, missing from a training set, gets the limit of maximum likelihood",
    async (y) => {
      for (const family of ["cumulative", "sratio", "categorical"]) {
        const result = await crossValidate(
          [...base, { ...rare, y }],
          { m: { formula: "y ~ x", family, estimate: "mle" } },
          { folds: "fold" },
        );
        const without = await model(
          "y ~ x",
          base.filter(({ fold }) => fold > 0),
          { family },
        ).mle();
        const expected = without.probabilities([rare])[0].toSpliced(result.levels.indexOf(y), 0, 0);
        expectRows([result.predictions().at(-1).probabilities], [expected], 4);
        expect(result.warnings[0]).toMatchObject({ code: "invalid-levels", fold: 0 });
      }
    },
  );

  test.each(["mle", "map", "fit"])(
    "under %s, a predictor's level may be missing from a training set",
    async (estimate) => {
      const data = [...base, { ...rare, g: "a" }, { ...rare, g: "z", y: 0.5 }, { ...rare, h: "yes" }];
      const sampling = estimate === "fit" ? { draws: 100 } : undefined;
      const methods = Object.fromEntries(
        ["x + g", "x * h", "x + cs(h)"].map((right) => [
          right,
          { formula: `y ~ ${right}`, family: "sratio", estimate, sampling },
        ]),
      );
      const result = await crossValidate(data, methods, { folds: "fold", seed: 1 });
      for (const { probabilities } of result.predictions()) expect(total(probabilities)).toBeCloseTo(1, 9);
      if (estimate !== "mle") return;
      // The rows that training can speak for are predicted as if the level did not exist.
      const without = await model(
        "y ~ x + g",
        base.filter(({ fold }) => fold > 0),
        { family: "sratio" },
      ).mle();
      expectRows([probabilitiesOf(result, "x + g")[0].toSpliced(1, 1)], without.probabilities([base[0]]), 4);
    },
  );

  test("a group that training never saw is drawn from the population", async () => {
    const method = { formula: "rating ~ temp + (1 | judge)", family: "cumulative", sampling: { draws: 200 } };
    const result = await crossValidate(wine, { method }, { groups: "judge", folds: 3, seed: 1 });
    expect(result.summary().find(({ metric }) => metric === "logScore").mean).toBeLessThan(Math.log(5));
  });

  test("a row that any method lacks is dropped for all", async () => {
    const data = patients.map((row, i) => ({ ...row, bp: i === 3 ? null : row.bp }));
    const methods = { ordinal, other: { ...ordinal, formula: "grade ~ bp" } };
    const result = await crossValidate(data, methods, { missing: "drop", seed: 1 });
    expect([result.dropped, result.predictions("ordinal")[3].row]).toEqual([1, 4]);
  });

  test("a function gets row objects from any kind of table, and never the test rows' response", async () => {
    const columns = Object.fromEntries(["grade", "bmi"].map((name) => [name, patients.map((row) => row[name])]));
    for (const data of [columns, from(patients), tableFromJSON(patients)]) {
      const peek = (train, test) => test.map((row) => row.grade ?? (row.bmi > 30 && train[0].grade ? 4 : 1));
      const result = await crossValidate(data, { peek }, { response: "grade", seed: 1 });
      expect(result.predictions().map(({ predicted }) => predicted)).toEqual(
        patients.map(({ bmi }) => (bmi > 30 ? 4 : 1)),
      );
    }
  });

  test("numbers and unordered labels get the metrics that suit them", async () => {
    const number = await crossValidate(
      patients,
      { m: { formula: "progression ~ 1", family: "gaussian", estimate: "mle" } },
      { folds: "fold" },
    );
    const others = patients.filter(({ fold }) => fold !== patients[0].fold).map(({ progression }) => progression);
    expect(number.predictions()[0].predicted).toBeCloseTo(total(others) / others.length, 6);
    expect(number.metrics).toEqual(["meanAbsoluteError", "rootMeanSquaredError"]);
    const labels = await crossValidate(housing, {
      m: { formula: "Type ~ Cont", family: "categorical", estimate: "map" },
    });
    expect(labels.metrics).toEqual(["accuracy", "unweightedKappa", "logScore"]);
  });

  test.each([
    [{}, {}, /methods by name/],
    [{ a: { ...ordinal, famliy: "t" } }, {}, /Method "a".*"famliy"/],
    [{ ordinal, b: { ...ordinal, formula: "sex ~ bmi" } }, {}, /one response only/],
    [{ ordinal }, { folds: 500 }, /442 rows cannot fill 500 folds/],
    [{ ordinal }, { folds: "flod" }, /Did you mean "fold"/],
    [{ ordinal }, { groups: "sex" }, /2 groups/],
    [{ ordinal }, { folds: "fold", stratify: true }, /"stratify"/],
    [{ a: () => [] }, {}, /"response"/],
    [{ ordinal, a: () => [1] }, {}, /Method "a", fold 1: .* not 1 value/],
    [{ ordinal, a: (_, test) => test.map(() => 2.5) }, {}, /2\.5/],
    [{ a: { ...ordinal, frankHall: true } }, {}, /"bernoulli"/],
    [{ a: { ...ordinal, formula: "grade ~ I(age * 0)" } }, {}, /every row/],
    [{ a: { ...ordinal, weights: "age" }, b: { ...ordinal, weights: "sex" } }, {}, /"weights" differs/],
    [{ ordinal }, { signal: AbortSignal.abort() }, /cancelled/],
  ])("refuses bad input: %#", async (methods, options, message) => {
    expect((await refusal(() => crossValidate(patients, methods, options))).message).toMatch(message);
  });
});

test("the diabetes example prints the published figures, and writes its plots", async () => {
  const folder = scratchFolder("diabetes");
  const { stdout, stderr } = await runTypeScript(join(root, "examples", "diabetes.ts"), folder);
  expect(stderr).toBe("");
  const figuresOf = (name) =>
    stdout
      .split("\n")
      .find((line) => line.startsWith(`${name} `))
      .slice(name.length)
      .match(/-?[\d.]+/g)
      .map(Number);
  for (const [name, figures] of Object.entries({
    "score 1": [0.119, 0.258, 0.354, 0.269],
    "score 3": [0.018, 0.058, 0.193, 0.731],
    near: [0.6, 0.4, 0.459, 0.81],
    far: [0.6, 1, 0.474, -0.04],
    "threshold[1|2]": [-1.664],
    "threshold[2|3]": [-0.131],
    "threshold[3|4]": [1.658],
    "Maximum likelihood:": [-468.832],
    multinomial: [0.676, 0.126, 0.629, 0.089],
    regression: [0.627, 0.024, 0.613, 0.052],
    "Frank and Hall": [0.662, 0.109, 0.637, 0.076],
    ordinal: [0.653, 0.102, 0.648, 0.069],
  }))
    expect(figuresOf(name).slice(0, figures.length), name).toEqual(figures);
  expect(readdirSync(join(folder, "out", "diabetes")).filter((file) => file.endsWith(".svg"))).toHaveLength(5);
});
