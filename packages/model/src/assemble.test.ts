/** What the assembler can build that no formula yet asks for: several responses, and predictors that are products. */

import { compileValues, input } from "@ordinalia/autodiff";
import { describe, expect, test } from "vitest";
import { checkDerivatives } from "../../autodiff/src/backends.testing.ts";
import { DEFAULT_PRIORS } from "./defaults/ordinalia.ts";
import { assemble, assembleResponses } from "./density/assemble.ts";
import { jointDensity } from "./density/joint.ts";
import { logProbabilities } from "./families/likelihood.ts";
import { plan, readPlanned } from "./learning/plan.ts";
import { settlePriors } from "./learning/priors.ts";
import { specify } from "./learning/specify.ts";
import { normal } from "./priors/builders.ts";

const rows = Array.from({ length: 40 }, (_, i) => ({
  x: 3 + Math.sin(i),
  z: 1 + Math.cos(i * i),
  arm: "ab"[i % 2],
  id: `s${i % 5}`,
  pain: (i * i + (i >> 2)) % 4,
  rest: i % 3,
  sleep: 7 + Math.sin(3 * i),
}));
const total = (values) => values.reduce((a, b) => a + b, 0);
const positionOf = (dimension) => Float64Array.from({ length: dimension }, (_, k) => 0.3 * Math.sin(3 * k + 1));

function define(formula, family) {
  const planned = plan(formula, Object.keys(rows[0]), { family });
  const { assembly, training } = specify(planned, readPlanned(planned, rows));
  return { assembly, ...assembly.responses[0], observations: training.observations };
}

/** One model of the parts' responses. */
function join(parts, priors = {}) {
  const responses = parts.map(({ response }) => response);
  const assembled = assembleResponses(
    responses,
    parts.map(({ likelihood }) => likelihood.family),
  );
  const observations = parts.map((part) => part.observations);
  const settled = settlePriors(assembled, observations, priors, DEFAULT_PRIORS);
  const assembly = assemble({ ...parts[0].assembly.spec, responses, priors: settled }, assembled);
  return { assembly, joint: jointDensity(assembly, observations, "posterior") };
}

/** The reported values, by name, and the parts of the log density. */
function evaluate({ joint }, position) {
  const { values, logPrior, logJacobian, logLatent, logLikelihood } = joint.at(input(joint.dimension));
  const kernel = compileValues([values, logLikelihood(), logPrior, logJacobian, logLatent]);
  kernel.run(position);
  const [reported, ...parts] = kernel.outputs;
  const named = Object.fromEntries(joint.parameters.map(({ name }, k) => [name, reported[k]]));
  return { reported, named, parts: parts.map(([value]) => value) };
}

/** A response's log likelihood as prediction would give it, from the reported values. */
function replayed({ assembly }, reported, { patterns, events, eventWeights }, response = 0) {
  const values = input(reported.length);
  const state = assembly.replay(values, patterns, { groups: "known", noise: () => input(0) }, response);
  const kernel = compileValues([logProbabilities(assembly.responses[response].likelihood, state, events)]);
  kernel.run(reported);
  return total(kernel.outputs[0].map((value, i) => value * eventWeights[i]));
}

describe.each([
  [["pain ~ x + cs(arm) + (1 + z | id)", "disc ~ arm"], "sratio", ["sleep ~ arm + (1 | id)", "sigma ~ x"], "gaussian"],
  ["pain ~ arm", "stereotype", "rest ~ s(x, k = 4) + mo(pain)", "hurdle_cumulative"],
  ["pain ~ x * arm", "cumulative", "arm ~ x", "categorical"],
])("%j (%s) and %j (%s) together", (first, firstFamily, second, secondFamily) => {
  const parts = [define(first, firstFamily), define(second, secondFamily)];
  const [both, alone] = [join(parts), parts.map((part) => join([part]))];
  const position = positionOf(both.joint.dimension);
  const ours = evaluate(both, position);
  const split = alone[0].joint.dimension;
  const theirs = [evaluate(alone[0], position.slice(0, split)), evaluate(alone[1], position.slice(split))];

  test("have each response's parameters, under its name", () => {
    const entries = theirs.flatMap(({ named }, r) =>
      Object.entries(named).map(([name, value]) => [`${parts[r].likelihood.name}~${name}`, expect.closeTo(value, 12)]),
    );
    expect(ours.named).toEqual(Object.fromEntries(entries));
  });

  test("have the sum of the separate densities", () => {
    for (const [k, part] of ours.parts.entries()) expect(part).toBeCloseTo(theirs[0].parts[k] + theirs[1].parts[k], 10);
  });

  test("predict each response from the values of all", () => {
    for (const [r, { observations }] of parts.entries())
      expect(replayed(both, ours.reported, observations, r)).toBeCloseTo(theirs[r].parts[0], 9);
  });

  test("have the derivatives of finite differences", () =>
    checkDerivatives("wasm", (free) => both.joint.at(free).logLikelihood(), position));
});

test("a prior goes to the response that it names", () => {
  const parts = [define("pain ~ x", "cumulative"), define("sleep ~ x", "gaussian")];
  const { parameters } = join(parts, { "sleep~x": normal(1, 2) }).assembly;
  expect(parameters.filter(({ prior }) => prior.distribution === "normal").map(({ name }) => name)).toEqual([
    "sleep~x",
  ]);
});

describe("a predictor that holds a product", () => {
  const logistic = (x) => 1 / (1 + Math.exp(-x));
  const termsOf = (right) => define(`sleep ~ ${right}`, "gaussian").response.predictors.mu;
  const product = { kind: "product", factors: { a: termsOf("z"), b: termsOf("arm + (1 | id)") } };
  const etaOf = (p, { x, z, arm, id }) =>
    p.x * x +
    (p["a(Intercept)"] + p["a(z)"] * z) * (p["b(Intercept)"] + p["b(arm[b])"] * (arm === "b") + p[`b(1|id[${id}])`]);

  describe.each([
    [
      "gaussian",
      ["sleep ~ x + offset(0 * z)", "sigma ~ arm + id"],
      (p, row) => {
        const sigma = Math.exp(
          p["sigma(Intercept)"] + p["sigma(arm[b])"] * (row.arm === "b") + (p[`sigma(id[${row.id}])`] ?? 0),
        );
        return (
          -0.5 * ((row.sleep - p.Intercept - etaOf(p, row)) / sigma) ** 2 - Math.log(sigma * Math.sqrt(2 * Math.PI))
        );
      },
    ],
    [
      "cumulative",
      ["pain ~ x", "disc ~ z + arm + id"],
      (p, row) => {
        const cuts = [-Infinity, p["threshold[0|1]"], p["threshold[1|2]"], p["threshold[2|3]"], Infinity];
        const disc = Math.exp(
          p["disc(z)"] * row.z + p["disc(arm[b])"] * (row.arm === "b") + (p[`disc(id[${row.id}])`] ?? 0),
        );
        const [low, high] = cuts.slice(row.pain).map((cut) => logistic(disc * (cut - etaOf(p, row))));
        return Math.log(high - low);
      },
    ],
  ])("in the %s family", (family, formulas, logProbability) => {
    const build = () => {
      const base = define(formulas, family);
      const { predictors } = base.response;
      const mu = { kind: "sum", operands: [...predictors.mu.operands, product] };
      return { ...base, ...join([{ ...base, response: { ...base.response, predictors: { ...predictors, mu } } }]) };
    };

    test("has the likelihood written out by hand, in fitting and in prediction", () => {
      const built = build();
      const { named, reported, parts } = evaluate(built, positionOf(built.joint.dimension));
      const expected = total(rows.map((row) => logProbability(named, row)));
      expect(parts[0]).toBeCloseTo(expected, 9);
      expect(replayed(built, reported, built.observations)).toBeCloseTo(expected, 9);
    });

    test("has the derivatives of finite differences", () => {
      const { joint } = build();
      return checkDerivatives("wasm", (free) => joint.at(free).logLikelihood(), positionOf(joint.dimension));
    });
  });
});
