import { expect, test } from "vitest";
import { add, exp, log, log1p, mul, sqrt } from "../graph/elementwise.ts";
import { inOrder, isElementwise } from "../graph/expr.ts";
import { input } from "../graph/structural.ts";
import { compileValues } from "./compile.ts";
import { fission } from "./fission.ts";

test.each([64, 601])("a loop of %i rows that is cut in parts keeps what later parts read", (rows) => {
  const x = input(rows);
  const early = exp(x);
  const late = add(mul(log(add(sqrt(log1p(early)), exp(mul(-1, x)))), early), x);
  expect(fission(inOrder([late]).filter(isElementwise)).length).toBeGreaterThan(2);
  const position = Float64Array.from({ length: rows }, (_, i) => Math.sin(i));
  const kernel = compileValues([late]);
  kernel.run(position);
  for (const [i, at] of position.entries()) {
    const truth = Math.log(Math.sqrt(Math.log1p(Math.exp(at))) + Math.exp(-at)) * Math.exp(at) + at;
    expect(kernel.outputs[0][i]).toBeCloseTo(truth, 13);
  }
});
