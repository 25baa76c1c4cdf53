/** Edits saved fits, as someone with an HDF5 tool could. */

import { expect } from "vitest";
import { MANIFEST_ATTRIBUTE } from "./manifest.ts";
import { loadFit } from "./saving.ts";
import { SEAL_BYTES, seal } from "./seal.ts";

export const h5wasm = await import("h5wasm");
export const library = await h5wasm.ready;

export const refused = (bytes, message = /./) =>
  expect(loadFit(bytes)).rejects.toMatchObject({ name: "OrdinaliaError", message: expect.stringMatching(message) });

/** The file after `change` has had its way with it, unsealed. */
export function rewritten(bytes, change) {
  library.FS.writeFile("/edited.nc", bytes.subarray(0, -SEAL_BYTES));
  const file = new h5wasm.File("/edited.nc", "a");
  change(file);
  file.close();
  const result = library.FS.readFile("/edited.nc");
  library.FS.unlink("/edited.nc");
  return result;
}

/** A file with a right checksum, whose model `change` has edited. */
export function withManifest(bytes, change) {
  const edited = rewritten(bytes, (file) => {
    const manifest = JSON.parse(file.attrs[MANIFEST_ATTRIBUTE].value);
    change(manifest);
    file.delete_attribute(MANIFEST_ATTRIBUTE);
    file.create_attribute(MANIFEST_ATTRIBUTE, JSON.stringify(manifest), null, "S");
  });
  return seal(Buffer.concat([edited, new Uint8Array(SEAL_BYTES)]));
}
