/** Bytes as text, and places in that text. */

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { OrdinaliaError, quote } from "@ordinalia/errors";

/** As in the Encoding Standard, a byte-order mark outranks `label`. */
export function decode(bytes: Uint8Array, label = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? label;
  const refusal = (subject: string, cause?: unknown): OrdinaliaError =>
    new OrdinaliaError(
      "ambiguous-file",
      `${subject} is not ${encoding.toUpperCase()} text. Save it as UTF-8, or set the option "encoding": Excel on ` +
        'Western Windows writes CSV in "windows-1252".',
      { cause },
    );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw refusal("The file", cause);
    const message = `The option "encoding" must name an encoding, such as "windows-1252", not ${quote(encoding)}.`;
    throw new OrdinaliaError("invalid-option", message, { cause });
  }
  const nul = text.indexOf("\0");
  if (nul !== -1) throw refusal(`Line ${lineAt(text, nul)} holds a NUL character, so the file`);
  return text;
}

/** The line, counted from 1, that holds the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}
