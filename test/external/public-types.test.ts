/** Plots and io compile against the declarations of core and analysis, from which all that is internal is stripped. */

import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, run } from "../process.testing.ts";

test("plots and io see a fit only through public types", async () => {
  const home = mkdtempSync(join(tmpdir(), "ordinalia-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  symlinkSync(join(root, "node_modules"), join(home, "node_modules"));

  /** What the compiler finds wrong in some files of the packages. */
  async function compile(compilerOptions, files) {
    const include = [...files, "*/src/**/*.d.ts"].map((file) => join(root, "packages", file));
    const project = join(home, "tsconfig.json");
    writeFileSync(project, JSON.stringify({ extends: join(root, "tsconfig.json"), compilerOptions, include }));
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    return (await run(process.execPath, [tsc, "--project", project]).catch((failure) => failure)).stdout;
  }

  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: home };
  expect(await compile({ ...emit, rootDir: join(root, "packages") }, ["core/src", "analysis/src"])).toBe("");
  const paths = Object.fromEntries(
    ["core", "analysis"].map((name) => [`@ordinalia/${name}`, [join(home, name, "src/index.d.ts")]]),
  );
  expect(await compile({ paths }, ["plots/src/index.ts", "io/src/index.ts"])).toBe("");
});
