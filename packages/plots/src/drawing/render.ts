/** Draws a Vega-Lite spec as SVG. Vega is loaded on first use, interprets its expressions, and may fetch nothing. */

import { escapeHtml } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Loader } from "vega";
import type { TopLevelSpec } from "vega-lite";
import type { Spec } from "./spec.ts";
import { textWidth } from "./text.ts";

type Measure = (item: { fontSize?: number; fontWeight?: unknown }, text: unknown) => number;

const refuseAddress = async (address: string): Promise<never> => {
  throw new Error(`it asks for ${quote(address)}, and plots load nothing. Put the rows in data.values`);
};

const estimateWidth: Measure = ({ fontSize = 11, fontWeight }, text) =>
  textWidth(String(text ?? "").trim(), fontSize) * (fontWeight === "bold" ? 1.08 : 1);

async function draw(spec: Spec): Promise<string> {
  const [vega, { compile }, { expressionInterpreter }] = await Promise.all([
    import("vega"),
    import("vega-lite"),
    import("vega-interpreter"),
  ]);
  // With no canvas to measure on, Vega takes every character for 0.8 em wide. This is its hook for a better guess.
  const { textMetrics } = vega as unknown as { textMetrics: Record<"width" | "estimateWidth", Measure> };
  if (textMetrics.width === textMetrics.estimateWidth) textMetrics.width = estimateWidth;

  // Vega reports a failure to its logger and draws what is left.
  const failures: unknown[] = [];
  const logger = vega.logger(vega.Warn);
  logger.error = (failure) => {
    failures.push(failure);
    return logger;
  };
  const load = (address: string): Promise<never> =>
    refuseAddress(address).catch((failure) => Promise.reject(failures[failures.push(failure) - 1]));
  const loader: Loader = { load, sanitize: load, http: load, file: load };
  const runtime = vega.parse(compile(spec as unknown as TopLevelSpec).spec, undefined, { ast: true });
  const view = new vega.View(runtime, { renderer: "none", expr: expressionInterpreter, loader, logger });
  const svg = await view.toSVG().finally(() => view.finalize());
  if (failures.length > 0) throw failures[0];
  return svg;
}

/** `label` is what a screen reader says of the picture. */
export async function renderSvg(spec: Spec, label: string): Promise<string> {
  try {
    return (await draw(spec)).replace("<svg ", () => `<svg role="img" aria-label="${escapeHtml(label)}" `);
  } catch (cause) {
    const reason = String((cause as Error)?.message ?? cause).replace(/\.$/, "");
    throw new OrdinaliaError("invalid-option", `Cannot draw the plot's spec: ${reason}.`, { cause });
  }
}
