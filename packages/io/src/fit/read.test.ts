import { model } from "@ordinalia/core";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { h5wasm, library, refused, rewritten, withManifest } from "./edits.testing.ts";
import { readManifest, writeManifest } from "./manifest.ts";
import { namer } from "./netcdf.ts";
import { loadFit, saveFit } from "./saving.ts";
import { seal } from "./seal.ts";

const rows = Array.from({ length: 40 }, (_, i) => ({ y: (i * 7) % 3, x: Math.sin(i), g: "ab"[i % 2] }));
const built = model("y ~ x + g", rows, {
  family: "cumulative",
  priors: { x: "normal(0, 1)" },
  levels: { g: ["b", "a"] },
});
const fit = await built.fit({ seed: 1, draws: 20, chains: 2, workers: 0 });
const [saved, estimated] = [await saveFit(fit), await saveFit(await built.mle())];

afterEach(() => vi.restoreAllMocks());

test("says what is wrong with a file that is not a whole fit", async () => {
  await refused(new Uint8Array(), /not a fit saved by Ordinalia. It is empty/);
  await refused(new TextEncoder().encode("y,x\n1,2\n"), /not a NetCDF file/);
  await refused("fit.nc", /ordinalia\/node/);
  await refused(saved.subarray(0, -1), /cut short/);
  await refused(
    rewritten(saved, (file) => file.create_group("more")),
    /another program has rewritten it/,
  );
  await refused(await seal(saved.slice(), 3), /newer Ordinalia, in format version 3/);
  await refused(await seal(saved.slice(), 1), /not of format version 1/);
  await refused(await withManifest(saved, (manifest) => Object.assign(manifest, { rowCount: 2e9 })), /sizes/);

  new h5wasm.File("/foreign.nc", "w").close();
  await refused(library.FS.readFile("/foreign.nc"), /from another program/);
  library.FS.unlink("/foreign.nc");
});

test("an estimate reports its saved numbers, unless they are no longer the maximum", async () => {
  let wanted = 0;
  const shifted = (by) =>
    withManifest(estimated, ({ result }) => {
      wanted = result.estimates[2] += by;
      result.logLik = -40;
    });
  const loaded = await loadFit(await shifted(1e-7));
  expect([loaded.summary()[2].estimate, loaded.logLik, loaded.aic]).toEqual([wanted, -40, 88]);
  await refused(await shifted(0.1), /do not have the log likelihood/);
});

test("no flipped bit or cut is ever loaded", async () => {
  const place = fc.oneof(fc.nat(saved.length - 1), fc.integer({ min: saved.length - 80, max: saved.length - 1 }));
  const property = fc.property(place, fc.nat(7), async (at, bit) => {
    await refused(saved.with(at, saved[at] ^ (1 << bit)));
    await refused(saved.subarray(0, at));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

/** A file that passes its checksum is refused with our error, or gives a fit that works. */
async function expectRefusedOrSound(bytes) {
  try {
    const loaded = await loadFit(bytes);
    expect(String(loaded)).toContain("threshold");
    expect(loaded.probabilities()).toHaveLength(rows.length);
  } catch (error) {
    expect(error.name, error.stack).toBe("OrdinaliaError");
  }
}

test("a model that was edited and sealed again lets out no other error", async () => {
  const slots = (parent) =>
    Object.keys(parent).flatMap((key) => [
      [parent, key],
      ...(Object(parent[key]) === parent[key] ? slots(parent[key]) : []),
    ]);
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 0, 1, -1, 1e9, "x", "g", "/", [], [[]]),
  );
  const property = fc.property(fc.constantFrom(saved, estimated), fc.nat(), value, async (bytes, place, other) => {
    const edit = (manifest) => {
      const [parent, key] = slots(manifest)[place % slots(manifest).length];
      parent[key] = other;
    };
    await expectRefusedOrSound(await withManifest(bytes, edit));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("HDF5 stays quiet about bad bytes, and keeps nothing between calls", async () => {
  const noise = [vi.spyOn(console, "error"), vi.spyOn(console, "log"), vi.spyOn(console, "warn")];
  for (let at = 8; at < saved.length; at += 997) await expectRefusedOrSound(await seal(saved.with(at, ~saved[at])));
  const held = () => [library.HEAPU8.length, library.FS.readdir("/tmp"), library.FS.streams.filter(Boolean).length];
  const before = held();
  for (let k = 0; k < 20; k++) expect(String(await loadFit(await saveFit(fit)))).toBe(String(fit));
  expect(held()).toEqual(before);
  for (const spy of noise) expect(spy).not.toHaveBeenCalled();
});

test("any plain option survives, and any other is refused", async () => {
  let manifest = {};
  await withManifest(saved, (read) => {
    manifest = read;
  });
  manifest.call.options.later = { limits: [-Infinity, -0, Number.NaN], text: "\0\ud800" };
  expect(readManifest(writeManifest(manifest), 2)).toEqual(manifest);
  manifest.call.options.later = new Map();
  expect(() => writeManifest(manifest)).toThrow(/"later" is not plain data/);
});

test("any texts become distinct names that NetCDF allows", async () => {
  const property = fc.property(
    fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.string({ maxLength: 2 }))),
    (texts) => {
      const names = texts.map(namer(["a"]));
      expect(new Set([...names, "a"]).size).toBe(texts.length + 1);
      for (const name of names) expect(name).toMatch(/^[\w\P{ASCII}][^/\p{Cc}]*(?<! )$/u);
    },
  );
  await fc.assert(property, { seed: 1 });
});
