import * as fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "./read.testing.ts";
import { writeCsv } from "./write.ts";

test.each(["=1+1", "+A1", "-1+1", "@SUM(A1)", " =1", "=1\n+1", "\tx"])(
  "%j stays text, as a name or a cell",
  (label) => {
    expect(writeCsv([{ [label]: label }])).toBe(`"'${label}"\n"'${label}"\n`);
  },
);

test("negative numbers stay numbers, and a formula cannot start after a semicolon", () => {
  expect(writeCsv([{ a: -0.5, b: "-2", c: -1e-9, d: "x;=1" }])).toBe('a,b,c,d\n-0.5,-2,-1e-9,"x;=1"\n');
});

test("the header has every key, and missing values are empty", () => {
  expect(writeCsv([{ a: Number.NaN, b: null }, { ["__proto__"]: 1 }])).toBe("a,b,__proto__\n,,\n,,1\n");
  expect(writeCsv([])).toBe("");
});

test("what is written is read back", async () => {
  const label = fc.string({ unit: fc.constantFrom(...'aé ,;"\n\t|1') }).map((text) => `a${text}z`);
  const row = fc.record({ label, n: fc.integer(), flag: fc.option(fc.boolean()) });
  const property = fc.property(fc.array(row, { minLength: 1 }), async (rows) => {
    expect(await read(writeCsv(rows))).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
