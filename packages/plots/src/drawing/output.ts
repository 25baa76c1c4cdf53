/** What plots need from the platform: somewhere to put a file, and a way to turn SVG into PNG. */

import { listOf, OrdinaliaError, quote } from "@ordinalia/errors";

export interface Output {
  write(path: string | URL, content: Uint8Array | string): Promise<void>;
  /** `scale` is the number of pixels to each of the SVG's. */
  rasterise(svg: string, scale: number): Promise<Uint8Array>;
}

/** Which of `formats` a file's name asks for. */
export function formatOf<Format extends string>(path: unknown, formats: readonly Format[]): Format {
  const name = path instanceof URL ? path.pathname : path;
  const format = formats.find((each) => typeof name === "string" && name.toLowerCase().endsWith(`.${each}`));
  if (format) return format;
  const endings = `${formats.length > 1 ? "one of " : ""}${listOf(formats.map((each) => `.${each}`))}`;
  throw new OrdinaliaError(
    "invalid-option",
    `Cannot save as ${quote(name)}. Give a file name that ends in ${endings}.`,
  );
}

function needPage(what: string): void {
  if (typeof document !== "undefined") return;
  throw new OrdinaliaError("unsupported-call", `${what} needs Node, Deno or a web page. Use toSVG() or toHTML() here.`);
}

/** A web page downloads its files, and draws on a canvas. */
export const PAGE_OUTPUT: Output = {
  async write(path, content) {
    needPage("save()");
    const href = URL.createObjectURL(new Blob([content as BlobPart]));
    Object.assign(document.createElement("a"), { href, download: String(path) }).click();
    // The browser reads the address some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  async rasterise(svg, scale) {
    needPage("toPNG()");
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  },
};
