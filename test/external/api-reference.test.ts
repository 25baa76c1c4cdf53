/** The generated reference is current. It is here because reading the types is slow. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, runTypeScript } from "../process.testing.ts";

test("docs/api.md is what `npm run docs:api` writes, and has no internal members", async () => {
  const { stdout } = await runTypeScript("docs/make-api.ts", root);
  expect(readFileSync(join(root, "docs/api.md"), "utf8")).toBe(stdout);
  expect(stdout).toContain("`probabilities(");
  expect(stdout).not.toMatch(/@internal|`(assembly|sampled):/);
});
