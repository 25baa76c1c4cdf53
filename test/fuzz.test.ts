/** Seeded nonsense for our own parsers, through the public calls. Only an OrdinaliaError may come out. */

import * as fc from "fast-check";
import { hypothesis, model } from "ordinalia";
import { expect, test } from "vitest";

/** ORDINALIA_FUZZ=20 tries 20 times as many. */
const TIMES = Number(process.env.ORDINALIA_FUZZ ?? 1);

const rows = Array.from({ length: 24 }, (_, i) => ({
  y: 1 + (i % 3),
  top: 3,
  x: 2 + Math.sin(i),
  z: (i * 7) % 5,
  g: "abc"[(i >> 1) % 3],
  b: i % 4 === 0,
  "a b": i % 2,
}));

/** Tries `runs` inputs. Both outcomes must be common, or the generator has stopped reaching the code. */
async function fuzz(inputs, runs, call) {
  let accepted = 0;
  const property = fc.property(inputs, async (input) => {
    try {
      await call(input);
      accepted++;
    } catch (error) {
      if (error?.name !== "OrdinaliaError" || /\[object /.test(error.message)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: runs * TIMES });
  expect(accepted / (runs * TIMES)).toBeGreaterThan(0.03);
  expect(accepted / (runs * TIMES)).toBeLessThan(0.97);
}

const pick = fc.constantFrom;
const mostly = (usual, rare, weight = 9) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const list = (item, separator, maxLength = 3) =>
  fc.array(item, { minLength: 1, maxLength }).map((all) => all.join(separator));

const JUNK = fc.oneof(
  pick(..."()[]`\"'\\~|,=:^*.-\n\0−\ud800", "", "__proto__", "1e999"),
  fc.string({ unit: "binary", maxLength: 2 }),
);
/** Sometimes with a few characters replaced. */
const slipped = (texts) =>
  mostly(
    texts,
    fc.tuple(texts, fc.nat(), fc.nat(2), JUNK).map(([text, place, cut, junk]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + junk + text.slice(at + cut);
    }),
    4,
  );

const NUMBER = mostly(pick("0", "1", "2", "3", "0.5"), pick("-1", "1e308", "1e-320", "1e999", "NaN", "99999999999"), 4);
const COLUMN = mostly(pick("x", "z", "g", "b", "`a b`"), pick("y", "top", ".", "constructor", '"a"', "true"));
const CALLS = "I C log sqrt exp scale center offset cs mo s poly ns bs toString".split(" ");
const KEYWORD = pick("", "", "k = ", "df = ", "degree = ", "knots = ", "ref = ", "raw = ");
const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    { arbitrary: mostly(COLUMN, NUMBER), weight: 4 },
    joined(tie("term"), pick(..."++**::-/^", " == ", " < ", " & "), tie("term")),
    joined(pick(...CALLS), "(", tie("term"), mostly(pick(""), joined(", ", KEYWORD, NUMBER), 3), ")"),
    joined("(", tie("term"), pick(" | ", " || "), pick("g", "z", "g:b", "g/b", "x", "1"), ")"),
    joined("(", tie("term"), ")", pick("", "^2")),
  ),
}));
const RIGHT = list(term, " + ");
const LEFT = mostly(
  pick("y"),
  fc.oneof(
    term,
    pick("atLeast(y, b)", "between(y, top)", "p(y, top)"),
    joined(pick("p", "atMost", "between"), "(", list(term, ", "), ")"),
  ),
  3,
);

const DISTRIBUTION = pick(
  ..."normal studentT cauchy laplace uniform halfNormal halfStudentT halfCauchy exponential gamma lognormal".split(" "),
  ..."flat constant horseshoe dirichlet inducedDirichlet lkj Student_t constructor".split(" "),
);
const ARGUMENT = joined(
  mostly(pick(""), pick("mu = ", "sigma: ", "nu=")),
  mostly(NUMBER, joined("[", list(NUMBER, ", "), "]"), 4),
);
const PRIOR = slipped(joined(DISTRIBUTION, "(", list(ARGUMENT, ", "), ")"));
const KEY = pick(
  "x",
  "g",
  "g[b]",
  "threshold",
  "threshold[1|2]",
  "slopes",
  "sd",
  "cor",
  "mo(z)",
  "shares(mo(z))",
  "disc",
);

const FAMILY = pick(
  "cumulative",
  "cumulative",
  "sratio",
  "acat",
  "categorical",
  "gaussian",
  "poisson",
  "binomial",
  "gamma",
);
const OPTION = fc.oneof(
  fc.record({ link: pick("probit", "cloglog", "log", "identity") }),
  fc.record({ thresholds: pick("equidistant", "symmetric") }),
  fc.record({ thresholdsBy: pick("g", "x", "y", "top") }),
  fc.record({ weights: pick("z", "x", "b", "g", "y") }),
  fc.record({ defaultPriors: pick("bambi") }),
  fc.record({ reference: fc.boolean() }),
  fc.dictionary(
    pick("levels", "missingValues", "priors"),
    fc.dictionary(
      pick("y", "g", "x"),
      fc.oneof(fc.anything({ maxDepth: 1, withBigInt: true }), fc.shuffledSubarray([1, 2, 3, 4, "a"])),
      { maxKeys: 2 },
    ),
  ),
  fc.dictionary(
    pick("family", "link", "levels", "missing", "missingValues", "priors", "weights"),
    fc.anything({ maxDepth: 1, withNullPrototype: true }),
    { maxKeys: 1 },
  ),
);
const CALL = fc.tuple(
  slipped(joined(LEFT, " ~ ", RIGHT)),
  mostly(fc.constant([]), fc.tuple(joined(pick("disc", "sigma", "alpha"), " ~ ", RIGHT)), 5),
  FAMILY,
  mostly(fc.constant({}), OPTION, 2),
);
const build = ([first, others, family, options]) => model([first, ...others], rows, { family, ...options });
const BRIEFLY = { seed: 1, chains: 1, draws: 4, tune: 4, maxTreeDepth: 3, workers: 0 };

test("formulas and options give a model that prints, or a refusal", () =>
  fuzz(CALL, 1500, (call) => String(build(call))));

test("a model that is accepted can be fitted and can predict, or says why not", () =>
  fuzz(CALL, 120, async (call) => (await build(call).fit(BRIEFLY)).predict(rows.slice(0, 2))));

const withPrior = ([key, prior]) =>
  model(["y ~ x + g + mo(z) + (x | b)", "disc ~ x"], rows, { family: "cumulative", priors: { [key]: prior } });

test("prior strings give a model that prints, or a refusal", () =>
  fuzz(fc.tuple(KEY, PRIOR), 1000, (input) => String(withPrior(input))));

test("a prior that is accepted can be fitted, or says why not", () =>
  fuzz(fc.tuple(pick("x", "threshold"), PRIOR), 200, ([key, prior]) =>
    model("y ~ x", rows, { family: "cumulative", priors: { [key]: prior } }).fit(BRIEFLY),
  ));

test("hypotheses give a table that prints, or a refusal", async () => {
  const fit = await model("y ~ x * g", rows, { family: "cumulative" }).fit({ ...BRIEFLY, draws: 20 });
  const { side } = fc.letrec((tie) => ({
    side: fc.oneof(
      { maxDepth: 3, depthSize: "small" },
      { arbitrary: mostly(pick(...fit.names), NUMBER, 2), weight: 3 },
      joined(tie("side"), pick(" + ", " - ", " * ", " / ", "^"), tie("side")),
      joined(pick("", "-", "exp", "log", "abs", "valueOf"), "(", tie("side"), ")"),
    ),
  }));
  const claim = slipped(joined(side, pick(" > ", " < ", " = ", " >= ", " "), side));
  await fuzz(claim, 1500, (text) => String(hypothesis(fit, text)));
});
