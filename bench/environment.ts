/** Finds, or makes with micromamba, the conda-forge environments that the peers run in. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The git-ignored home of environments and compiled programs. */
export const cache = process.env.ORDINALIA_BENCH_CACHE ?? fileURLToPath(new URL("../.cache/bench", import.meta.url));

/** The start of a command that runs a program in the environment described by environments/`name`.yml. */
export function inEnvironment(name: string): string[] {
  mkdirSync(cache, { recursive: true });
  return [
    "micromamba",
    "run",
    "--prefix",
    process.env[`ORDINALIA_BENCH_${name.toUpperCase()}`] ?? ownEnvironment(name),
  ];
}

function ownEnvironment(name: string): string {
  const file = fileURLToPath(new URL(`environments/${name}.yml`, import.meta.url));
  const prefix = join(cache, name);
  // The copy is written last, so an interrupted install is redone, as is one whose file has since changed.
  const madeFrom = `${prefix}.yml`;
  const wanted = readFileSync(file, "utf8");
  if (!existsSync(madeFrom) || readFileSync(madeFrom, "utf8") !== wanted) {
    console.error(`Installing the ${name} peers in ${prefix}`);
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--file", file]);
    writeFileSync(madeFrom, wanted);
  }
  return prefix;
}
