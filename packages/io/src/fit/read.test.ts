import { model } from "@ordinalia/core";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { MANIFEST_ATTRIBUTE, readManifest, writeManifest } from "./manifest.ts";
import { namer } from "./netcdf.ts";
import { loadFit, saveFit } from "./saving.ts";
import { SEAL_BYTES, seal } from "./seal.ts";

const rows = Array.from({ length: 40 }, (_, i) => ({ y: (i * 7) % 3, x: Math.sin(i), g: "ab"[i % 2] }));
const built = model("y ~ x + g", rows, {
  family: "cumulative",
  priors: { x: "normal(0, 1)" },
  levels: { g: ["b", "a"] },
});
const fit = await built.fit({ seed: 1, draws: 20, chains: 2, workers: 0 });
const [saved, estimated] = [await saveFit(fit), await saveFit(await built.mle())];

const h5wasm = await import("h5wasm");
const library = await h5wasm.ready;

afterEach(() => vi.restoreAllMocks());

const refused = (bytes, message = /./) =>
  expect(loadFit(bytes)).rejects.toMatchObject({ name: "OrdinaliaError", message: expect.stringMatching(message) });

/** The file after `change` has had its way with it, unsealed. */
function rewritten(bytes, change) {
  library.FS.writeFile("/edited.nc", bytes.subarray(0, -SEAL_BYTES));
  const file = new h5wasm.File("/edited.nc", "a");
  change(file);
  file.close();
  const result = library.FS.readFile("/edited.nc");
  library.FS.unlink("/edited.nc");
  return result;
}

/** A file with a right checksum, whose model `change` has edited. */
function withManifest(bytes, change) {
  const edited = rewritten(bytes, (file) => {
    const manifest = JSON.parse(file.attrs[MANIFEST_ATTRIBUTE].value);
    change(manifest);
    file.delete_attribute(MANIFEST_ATTRIBUTE);
    file.create_attribute(MANIFEST_ATTRIBUTE, JSON.stringify(manifest), null, "S");
  });
  return seal(Buffer.concat([edited, new Uint8Array(SEAL_BYTES)]));
}

test("says what is wrong with a file that is not a whole fit", async () => {
  await refused(new Uint8Array(), /not a fit saved by Ordinalia. It is empty/);
  await refused(new TextEncoder().encode("y,x\n1,2\n"), /not a NetCDF file/);
  await refused("fit.nc", /ordinalia\/node/);
  await refused(saved.subarray(0, -1), /cut short/);
  await refused(
    rewritten(saved, (file) => file.create_group("more")),
    /another program has rewritten it/,
  );
  await refused(await seal(saved.slice(), 2), /newer Ordinalia, in format version 2/);
  await refused(await withManifest(saved, ({ call }) => Object.assign(call.options, { novel: 1 })), /newer.*"novel"/);
  await refused(await withManifest(saved, ({ call }) => call.formulas.fill("y ~ x")), /only one of them has "g\[a\]"/);
  await refused(await withManifest(saved, ({ call }) => Object.assign(call.options, { link: "probit" })), /likelihood/);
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
  await refused(await shifted(0.1), /has moved/);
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
  expect(readManifest(writeManifest(manifest))).toEqual(manifest);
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
