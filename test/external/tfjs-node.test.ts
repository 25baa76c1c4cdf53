/**
 * Fits on tfjs's native binding, installed beside the package as a user has it. Its installer downloads TensorFlow, so
 * the binding is compiled here instead, by `g++`, against the `libtensorflow` of the active conda environment.
 */

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { peerDependencies } from "../../package.json";
import { expectMean } from "../draws.testing.ts";
import { expectSamePosterior, FAMILIES, plainModel, rows } from "../families.testing.ts";
import { printedBy, root, run } from "../process.testing.ts";

const NATIVE = "@tensorflow/tfjs-node";
const prefix = process.env.CONDA_PREFIX;
const cwd = mkdtempSync(join(tmpdir(), "ordinalia-"));

beforeAll(async () => {
  expect(prefix, "CONDA_PREFIX, which names an environment made from .ci/environment.yml").toBeDefined();
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ dependencies: { [NATIVE]: peerDependencies[NATIVE] } }));
  await run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, timeout: 500_000 });
  for (const name of ["package.json", "dist"])
    cpSync(join(root, name), join(cwd, "node_modules/ordinalia", name), { recursive: true });

  const native = join(cwd, "node_modules", NATIVE);
  mkdirSync(join(native, "lib/napi-v8"), { recursive: true });
  const sources = "-shared -fPIC binding/tfjs_backend.cc binding/tfjs_binding.cc -o lib/napi-v8/tfjs_binding.node";
  const headers = [join(process.execPath, "../../include/node"), join(prefix, "include")].map((path) => `-I${path}`);
  await run("g++", [...sources.split(" "), ...headers, `-L${join(prefix, "lib")}`, "-ltensorflow"], { cwd: native });
});

afterAll(() => rmSync(cwd, { recursive: true }));

/** The draws that an expression gives, once it is seen to have run natively and called nothing deprecated. */
async function nativeDraws(expression) {
  const env = { ...process.env, LD_LIBRARY_PATH: join(prefix, "lib"), NODE_OPTIONS: "--throw-deprecation" };
  const { backend, draws } = await printedBy(
    `const draws = (${expression}).map((chains) => chains.map((chain) => [...chain]));
    console.log(JSON.stringify({ draws, backend: (await import("@tensorflow/tfjs")).getBackend() }));`,
    { cwd, env, timeout: 500_000 },
  );
  expect(backend).toBe("tensorflow");
  return draws.map((chains) => chains.map((chain) => Float64Array.from(chain)));
}

// families.test.ts samples every family on tfjs. These take in the special functions, where a binding could differ.
const SAMPLED = FAMILIES.filter(({ family }) => ["cumulative", "gamma"].includes(family));

test.each([...SAMPLED, { name: "sratio, probit", formula: "grade ~ g", family: "sratio", link: "probit" }])(
  "$name on the native binding agrees with wasm",
  async (subject) => {
    const { formula, family, link } = subject;
    const m = plainModel(subject);
    const names = m.parameters.map(({ name }) => name);
    const draws = await nativeDraws(`
    await (await import("ordinalia"))
      .model(...${JSON.stringify([formula, rows, { family, link }])})
      .fit({ seed: 1, backend: "tfjs", chains: 2, draws: 200, tune: 100 })
      .then((fit) => fit.names.map((name) => fit.draws(name)))`);
    await expectSamePosterior(m, (name) => draws[names.indexOf(name)]);
  },
);

test("a density written in tfjs is sampled on the native binding", async () => {
  const [x] = await nativeDraws(`
    await (await import("ordinalia/samplers"))
      .sample((await import("ordinalia/tfjs")).tfjsDensity((x) => x.sub(3).square().sum().mul(-0.5), 1), { seed: 1, chains: 2 })
      .then(({ draws }) => draws)`);
  expectMean(x, 3);
});
