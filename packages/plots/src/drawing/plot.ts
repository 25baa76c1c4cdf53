/** A plot: a Vega-Lite spec that can draw, save and display itself. */

import { checkNoOptions, checkOptions, OrdinaliaError, quote } from "@ordinalia/errors";
import * as v from "valibot";
import { formatOf, type Output, PAGE_OUTPUT } from "./output.ts";
import { page } from "./page.ts";
import { renderSvg } from "./render.ts";
import { merged, type Spec } from "./spec.ts";

export interface ImageOptions {
  /** Pixels of a PNG to each of the plot's. Default 2, at most 8. */
  scale?: number;
}

const isScale = (value: unknown): boolean => typeof value === "number" && value >= 0.25 && value <= 8;
const IMAGE_OPTIONS = { scale: v.optional(v.custom<number>(isScale, "a number from 0.25 to 8"), 2) };

/** A Vega-Lite spec that can be edited, drawn and saved. */
export class Plot {
  /** The Vega-Lite spec. Edits to it show in whatever is drawn or saved afterwards. */
  spec: Spec;
  readonly #output: Output;

  /** @internal */
  constructor(spec: Spec, output = PAGE_OUTPUT) {
    this.spec = spec;
    this.#output = output;
    // `plot.width = 500` is a slip for `plot.spec.width = 500`, and must not pass in silence.
    Object.preventExtensions(this);
  }

  /** @internal */
  through(output: Output): Plot {
    return new Plot(this.spec, output);
  }

  /**
   * A copy with `changes` merged into its spec. A title given as text keeps the subtitle.
   *
   * @example
   * await plot.forest(fit).with({ title: "What makes an action less permissible", width: 500 }).save("forest.svg");
   */
  with(changes: Spec): Plot {
    if (typeof changes !== "object" || changes === null || Array.isArray(changes))
      throw new OrdinaliaError(
        "invalid-option",
        `with() takes an object such as { width: 500 }, not ${quote(changes)}.`,
      );
    const title = typeof changes.title === "string" && { title: { text: changes.title } };
    return new Plot(structuredClone(merged(this.spec, { ...changes, ...title })), this.#output);
  }

  /** A copy of the spec for any Vega-Lite tool. It is what `JSON.stringify` writes. */
  toJSON(): Spec {
    const spec = structuredClone(this.spec);
    if (!spec.concat) return spec;
    // Vega-Lite takes no size for a set of panels, but has a default size for each.
    const { width, height, ...rest } = spec;
    const view = {
      ...(width && { continuousWidth: width, discreteWidth: width }),
      ...(height && { continuousHeight: height, discreteHeight: height }),
    };
    return merged(rest, { config: { view } });
  }

  #words(): string[] {
    const { title = "Plot" } = this.spec;
    const parts = typeof title === "string" ? [title] : [title.text, title.subtitle];
    return parts.map((lines) => [lines ?? ""].flat().join(" ")).filter(Boolean);
  }

  /** The title and subtitle. */
  toString(): string {
    return this.#words().join(". ");
  }

  async toSVG(options?: never): Promise<string> {
    checkNoOptions("toSVG()", options);
    return renderSvg(this.toJSON(), this.toString());
  }

  async toPNG(options?: ImageOptions): Promise<Uint8Array> {
    const { scale } = checkOptions("toPNG()", IMAGE_OPTIONS, options);
    return this.#output.rasterise(await this.toSVG(), scale);
  }

  /** A whole page that holds the picture, with no scripts. It works offline. */
  async toHTML(options?: never): Promise<string> {
    checkNoOptions("toHTML()", options);
    return page(this.#words()[0] ?? "Plot", "svg{max-width:100%;height:auto}", await this.toSVG());
  }

  /**
   * Writes the format that the name ends in: `.svg`, `.png`, `.html` or `.json`. A browser downloads the file.
   *
   * @example
   * await plot.forest(fit).save("forest.png", { scale: 3 });
   */
  async save(path: string | URL, options?: ImageOptions): Promise<void> {
    const image = checkOptions("save()", IMAGE_OPTIONS, options);
    const writers = {
      svg: () => this.toSVG(),
      png: () => this.toPNG(image),
      html: () => this.toHTML(),
      json: () => `${JSON.stringify(this)}\n`,
    };
    await this.#output.write(path, await writers[formatOf(path, ["svg", "png", "html", "json"])]());
  }

  /** @internal */
  async [Symbol.for("Jupyter.display")](): Promise<Record<string, unknown>> {
    const svg = await this.toSVG();
    return {
      "application/vnd.vegalite.v5+json": this.toJSON(),
      "image/svg+xml": svg,
      // Notebooks strip inline SVG from untrusted HTML, but keep an image.
      "text/html": `<img style="max-width:100%" src="data:image/svg+xml,${encodeURIComponent(svg)}">`,
      "text/plain": this.toString(),
    };
  }
}
