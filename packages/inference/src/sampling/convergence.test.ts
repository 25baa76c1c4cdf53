import { createRandom } from "@ordinalia/samplers";
import { expect, test } from "vitest";
import { checkRun } from "./convergence.ts";

/** Four chains of Gaussian proposals, each of which stays put for `stay` draws at a time. */
async function warningsWith(stay) {
  const random = createRandom(1);
  const values = new Float64Array(4000);
  for (let k = 0; k < values.length; k++) values[k] = k % stay ? values[k - 1] : random.normal();
  const stats = [0, 1, 2, 3].map((chain) => ({ logDensity: values.subarray(1000 * chain, 1000 * (chain + 1)) }));
  const diagnostics = { sampler: "nuts", chains: 4, draws: 1000, integrator: Array(4).fill("gaussian"), ebfmi: [] };
  const { warnings } = await checkRun({ values, stats, diagnostics }, [{ name: "x", role: "slope" }]);
  return warnings.map(({ code }) => code);
}

test("Gaussian proposals that stick are warned of, as any slow chain is", async () => {
  expect(await warningsWith(1)).toEqual([]);
  expect(await warningsWith(25)).toContain("low-ess");
});
