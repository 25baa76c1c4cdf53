/** A file's bytes as callers give them, and its name in refusals. */

import { OrdinaliaError, quote } from "@ordinalia/errors";

export function asBytes(given: unknown, call: string): Uint8Array {
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  // A notebook's cell may run in another realm, where `instanceof` fails.
  if (Object.prototype.toString.call(given) === "[object ArrayBuffer]") return new Uint8Array(given as ArrayBuffer);
  throw new OrdinaliaError(
    "invalid-data",
    `This ${call} takes a file's bytes, as a Uint8Array or an ArrayBuffer, not ${quote(given)}. ` +
      'The one in "ordinalia/node" takes a path.',
  );
}

/** Runs `work`, putting the file's name before any refusal. */
export async function inFile<Result>(name: string | undefined, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof OrdinaliaError) || name === undefined) throw error;
    throw new OrdinaliaError(error.code, `${name}: ${error.message}`, { cause: error.cause });
  }
}
