/**
 * The last bytes of a saved fit: a mark, the format's version, and a SHA-256 of all before it. HDF5 readers ignore
 * what follows their own data. The seal is checked first, so that damaged bytes never reach the HDF5 library.
 */

import { OrdinaliaError } from "@ordinalia/errors";

export const FORMAT_VERSION = 2;
/** What WebAssembly's 32-bit file offsets allow. */
const MOST_BYTES = 2e9;

const MARK = "ordinalia-fit-v";
const VERSION_DIGITS = 4;
const DIGEST_BYTES = 32;
export const SEAL_BYTES = MARK.length + VERSION_DIGITS + DIGEST_BYTES;

const textOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export function checkFitSize(bytes: number, subject: string, fix: string): void {
  if (bytes <= MOST_BYTES) return;
  const message = `${subject} ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MOST_BYTES / 1e6} MB. ${fix}`;
  throw new OrdinaliaError("limit-exceeded", message);
}

export function damagedFit(reason: string, cause?: unknown): OrdinaliaError {
  const message = `The saved fit is damaged: ${reason}. Copy it again from where it was saved, or fit the model again.`;
  return new OrdinaliaError("unreadable-file", message, { cause });
}

async function digest(file: Uint8Array): Promise<Uint8Array> {
  if (!globalThis.crypto?.subtle) {
    const message = "Saved fits have a checksum, which browsers compute only on secure pages. Use https or localhost.";
    throw new OrdinaliaError("unsupported-call", message);
  }
  return new Uint8Array(await crypto.subtle.digest("SHA-256", file.subarray(0, -DIGEST_BYTES) as BufferSource));
}

/** Fills the last `SEAL_BYTES` of `file`. */
export async function seal(file: Uint8Array, version = FORMAT_VERSION): Promise<Uint8Array> {
  file.set(new TextEncoder().encode(MARK + String(version).padStart(VERSION_DIGITS, "0")), file.length - SEAL_BYTES);
  file.set(await digest(file), file.length - DIGEST_BYTES);
  return file;
}

function unsealed(file: Uint8Array): OrdinaliaError {
  const head = textOf(file.subarray(0, 4096));
  if (head.includes("ordinalia_format"))
    return damagedFit("its end is missing, so it was cut short, or another program has rewritten it");
  const kind = head.startsWith("\x89HDF")
    ? "It is a NetCDF or HDF5 file from another program, or one that was cut short"
    : `It is ${file.length === 0 ? "empty" : "not a NetCDF file"}`;
  return new OrdinaliaError("unreadable-file", `The file is not a fit saved by Ordinalia. ${kind}.`);
}

/** The format's version. Refuses a file that is not whole, not ours, or of a later format. */
export async function checkSeal(file: Uint8Array): Promise<number> {
  const label = textOf(file.subarray(-SEAL_BYTES, -DIGEST_BYTES));
  if (file.length <= SEAL_BYTES || !label.startsWith(MARK)) throw unsealed(file);
  if (textOf(await digest(file)) !== textOf(file.subarray(-DIGEST_BYTES)))
    throw damagedFit("its bytes do not match its checksum");
  const version = Number(label.slice(MARK.length));
  if (!(Number.isInteger(version) && version >= 1)) throw damagedFit("it states no format version");
  if (version <= FORMAT_VERSION) return version;
  const message = `The fit was saved by a newer Ordinalia, in format version ${version}; this one reads up to version ${FORMAT_VERSION}. Update Ordinalia.`;
  throw new OrdinaliaError("unreadable-file", message);
}
