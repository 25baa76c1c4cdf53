/** A file of version 2 is opened from its spec alone, and a spec that has been spoilt is refused. */

import { model } from "@ordinalia/core";
import { expect, test } from "vitest";
import { refused, withManifest } from "./edits.testing.ts";
import { loadFit, saveFit } from "./saving.ts";

const rows = Array.from({ length: 60 }, (_, i) => ({
  y: ["low", "mid", "high"][(i * 7 + (i >> 3)) % 3],
  x: 5 + Math.sin(i),
  z: Math.cos(3 * i),
  f: "abc"[(i >> 1) % 3],
  g: i % 5,
}));
const options = { family: "cumulative", levels: { y: ["low", "mid", "high"] } };
const QUICK = { seed: 1, draws: 10, tune: 20, chains: 1, workers: 0 };
const plain = await model("y ~ x * f", rows, options).fit(QUICK);
const rich = await model("y ~ x * f + poly(z, 2) + (1 + x | g)", rows, options).fit(QUICK);
const [savedPlain, savedRich] = [await saveFit(plain), await saveFit(rich)];

const modeOf = async ({ model }) => (await model.map()).summary().map(({ estimate }) => estimate);
const priorOf = (spec, name) => spec.priors.parameters.find(({ names }) => names.includes(name));
const designOf = (spec) => spec.responses[0].predictors.mu.operands[0].columns;

test("the options that settled a model are not consulted again", async () => {
  const others = {
    defaultPriors: "bambi",
    link: "probit",
    levels: {},
    priors: { x: { distribution: "flat", args: [] } },
  };
  const loaded = await loadFit(await withManifest(savedPlain, ({ call }) => Object.assign(call.options, others)));
  expect(String(loaded.model)).toBe(String(plain.model));
  expect(await modeOf(loaded)).toEqual(await modeOf(plain));
});

test("the priors are those in the file, whatever the defaults would be", async () => {
  const bambi = model("y ~ x * f", rows, { ...options, defaultPriors: "bambi" });
  const { priors, responses } = bambi.spec;
  const loaded = await loadFit(
    await withManifest(savedPlain, ({ spec }) => Object.assign(spec, { priors, responses })),
  );
  expect(loaded.model.priors).toEqual(bambi.priors);
  expect(await modeOf(loaded)).toEqual(await modeOf({ model: bambi }));
  expect(await modeOf(loaded)).not.toEqual(await modeOf(plain));
});

/** What is done to the spec, and what the refusal says. */
const DAMAGE = {
  "a field from a later version": [(spec) => Object.assign(spec, { design: {} }), /unknown field "design".*newer/],
  "an unknown family": [(spec) => Object.assign(spec.responses[0], { family: "constructor" }), /unknown family/],
  "another family's link": [(spec) => Object.assign(spec.responses[0], { link: "log" }), /does not suit/],
  "another link": [(spec) => Object.assign(spec.responses[0], { link: "probit" }), /log likelihood/],
  "levels out of order": [(spec) => spec.responses[0].levels.reverse(), /a prior too many for "threshold\[low/],
  "an input's levels out of order": [(spec) => spec.inputs[1].levels.reverse(), /saved column "f"/],
  "a threshold beyond the levels": [(spec) => spec.responses[0].thresholds.sets[0].levels.push(7), /"responses.0"/],
  "another formula": [(spec) => Object.assign(spec.responses[0].syntax, { text: "y ~ z" }), /its formula/],
  "a vast basis": [(spec) => Object.assign(designOf(spec).written.variables[2].basis, { size: 1e9 }), /basis.size"/],
  "a shift that is not the centring's": [(spec) => designOf(spec).shift.fill(0), /centred design/],
  "code for a function": [
    (spec) => {
      const [variable] = designOf(spec).written.variables;
      variable.expression = { kind: "call", callee: "constructor", operand: variable.expression, text: "x" };
    },
    /expression.callee"/,
  ],
  "a predictor with no terms": [(spec) => spec.responses[0].predictors.mu.operands.splice(0), /do not fit together/],
  "a missing prior": [(spec) => priorOf(spec, "sd(1|g)").names.pop(), /no prior for "sd\(1\|g\)"/],
  "two priors": [(spec) => spec.priors.parameters.push(priorOf(spec, "x")), /a prior too many for "x"/],
  "a negative scale": [
    (spec) => priorOf(spec, "sd(1|g)").prior.args.fill(-1),
    /no valid "priors.parameters.\d+.prior"/,
  ],
  "a normal prior on a correlation": [
    (spec) => Object.assign(priorOf(spec, "cor(1,x|g)").prior, { distribution: "halfNormal" }),
    /of a kind that it does not take/,
  ],
  "a contrast of no coefficient": [
    (spec) =>
      spec.priors.predictors.mu.contrasts.push({
        prior: { distribution: "normal", args: [0, 1] },
        shape: [],
        cells: [{ columns: [99], values: [1] }],
      }),
    /do not fit its design/,
  ],
};

test.for(Object.keys(DAMAGE))("a spec with %s is refused", async (name) => {
  const [change, message] = DAMAGE[name];
  await refused(await withManifest(savedRich, ({ spec }) => change(spec)), message);
});

test("text in a spec stays text", async () => {
  const text = '<img src=x onerror="alert(1)">';
  const marked = rows.map(({ y, f }) => ({ y, $number: f, ["__proto__"]: f === "a" ? "-0x" : text }));
  const fit = await model("y ~ `__proto__` + (1 | `$number`)", marked, options).fit(QUICK);
  const noted = ({ spec }) => Object.assign(priorOf(spec, "sd(1|$number)"), { note: text });
  const loaded = await loadFit(await withManifest(await saveFit(fit), noted));
  expect(loaded.probabilities(marked)).toEqual(fit.probabilities(marked));
  expect(String(loaded.model)).toContain(`, ${text}`);
  expect(loaded.model.toHTML() + loaded.toHTML()).not.toContain("<img");
});
