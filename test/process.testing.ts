/** Runs programs as users do: in a process of their own, against the built package. */

import { execFile } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Rejects unless the program ends by itself, and with status 0. */
export async function run(program, args, options) {
  try {
    return await promisify(execFile)(program, args, { cwd: root, timeout: 100_000, maxBuffer: 2 ** 26, ...options });
  } catch (error) {
    error.message += error.killed ? "\nIt did not end by itself." : error.stdout;
    throw error;
  }
}

/** The JSON that a module prints. */
export async function printedBy(source, options) {
  return JSON.parse((await run(process.execPath, ["--input-type=module", "--eval", source], options)).stdout);
}

export const runTypeScript = (file, cwd) => run(process.execPath, [file], { cwd });

/** An empty folder inside the checkout, where `ordinalia` and the development dependencies resolve. */
export function scratchFolder(name) {
  const folder = join(root, ".cache", "scratch", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}
