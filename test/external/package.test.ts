/** The package as users get it: installed by npm and by pnpm outside the checkout, from a tarball and from a git URL. */

import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { root, run } from "../process.testing.ts";

const home = mkdtempSync(join(tmpdir(), "ordinalia-"));
const source = join(home, "source");
const RELEASES = { npm: "npm@12.2.3", pnpm: manifest.scripts.setup.match(/pnpm@\S+/)[0] };
const ADDRESSES = { TARBALL: join(home, `ordinalia-${manifest.version}.tgz`), URL: `git+${pathToFileURL(source)}` };

/** Runs a line that starts with `npm` or `pnpm`, on the release above. */
function shell(cwd, line) {
  const env = { ...process.env, ...ADDRESSES, npm_config_audit: "false" };
  return run("sh", ["-c", `npx --yes ${line.replace(/^\w+/, (name) => RELEASES[name])}`], {
    cwd,
    env,
    timeout: 500_000,
  });
}

const readme = readFileSync(join(root, "README.md"), "utf8");
const installLines = readme.match(/^p?npm .*\$(TARBALL|URL)$/gm);

// Packing rebuilds dist/, which other tests are using, so it happens in a copy of the working tree.
beforeAll(async () => {
  const { stdout } = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of stdout.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  const git = (...args) =>
    run("git", ["-c", "user.name=test", "-c", "user.email=test@localhost", ...args], { cwd: source });
  await git("init");
  await git("add", ".");
  await git("commit", "--message", "Copy the working tree");
  await shell(source, "pnpm install --frozen-lockfile --ignore-scripts");
  await shell(source, "npm pack --pack-destination ..");
});

afterAll(() => rmSync(home, { recursive: true }));

test("the README has a line for each package manager and kind of address", () => expect(installLines).toHaveLength(4));

describe.each(installLines)("%s", (line) => {
  const cwd = mkdtempSync(join(home, "user-"));
  const installed = join(cwd, "node_modules", "ordinalia");
  const node = (...args) => run(process.execPath, args, { cwd });

  beforeAll(async () => {
    const devDependencies = { "@types/node": manifest.devDependencies["@types/node"] };
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module", devDependencies }));
    await shell(cwd, line);
    cpSync(new URL("consumer.ts", import.meta.url), join(cwd, "consumer.ts"));
  });

  /** What a strict compiler finds wrong in a file, or in any declarations that it reaches. */
  async function typeErrors(file) {
    const options =
      "--strict --exactOptionalPropertyTypes --skipLibCheck false --module nodenext --target esnext --types node";
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { stdout } = await node(tsc, ...options.split(" "), file).catch((failure) => failure);
    return stdout.split("\n").filter((line) => /^\S/.test(line));
  }

  test("a typed program fits with workers, and ends by itself", async () => {
    expect(await typeErrors("consumer.ts")).toEqual([]);
    const { stdout, stderr } = await node("consumer.js");
    const { summary, probabilities } = JSON.parse(stdout);
    expect(summary.map(({ rHat }) => rHat < 1.01)).toEqual(Array(9).fill(true));
    expect(probabilities[0]).toHaveLength(7);
    expect(stderr).toBe("");
  });

  test("every entry loads, and has sound declarations with no any", async () => {
    const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"));
    const exports = entries.map((entry, k) => `export * as entry${k} from "ordinalia${entry.slice(1)}";`);
    writeFileSync(join(cwd, "entries.ts"), exports.join("\n"));
    // tfjs's own declarations clash with TypeScript's, which only users of ordinalia/tfjs meet.
    const theirs = /^[^(]*node_modules\/(?!ordinalia\/)/;
    expect((await typeErrors("entries.ts")).filter((line) => !theirs.test(line))).toEqual([]);
    await node("entries.js");
    for (const file of readdirSync(join(installed, "dist")).filter((name) => name.endsWith(".d.ts"))) {
      const code = readFileSync(join(installed, "dist", file), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
      expect(code.match(/.*\bany\b.*/g), file).toBeNull();
    }
  });

  test("publint has no complaint", async () => {
    expect((await publint({ pkgDir: installed, pack: false, level: "warning" })).messages).toEqual([]);
  });

  test("the main entry loads no other package, and is under 150 KB gzipped", async () => {
    writeFileSync(
      join(cwd, "trace.js"),
      `
      import { registerHooks } from "node:module";
      registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
      const { model } = await import("ordinalia");
      (await model("y ~ 1", { y: [1, 2, 3] }, { family: "cumulative" }).fit()).summary();`,
    );
    const loaded = (await node("trace.js")).stdout.trim().split("\n");
    expect(loaded.filter((url) => !url.includes("/node_modules/ordinalia/dist/"))).toEqual([]);
    const bytes = loaded.reduce((total, url) => total + gzipSync(readFileSync(new URL(url))).length, 0);
    expect(bytes).toBeLessThan(150_000);
  });
});
