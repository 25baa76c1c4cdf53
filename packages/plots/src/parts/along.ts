/** Estimates along one axis: lines in bands over a number, and bars or points over labels. */

import type { Label } from "@ordinalia/formula";
import type { Part } from "../drawing/spec.ts";
import { across, type Labelled, span } from "./channels.ts";
import { barRange, pointRange, ribbon } from "./marks.ts";

export interface Along {
  title: string | null;
  values: readonly Label[];
  continuous: boolean;
  y: Part;
  width: number;
  /** What is told apart by colour. */
  series: Labelled | false;
  /** Whether the series are the shares of a whole, which are drawn as bars. */
  asBars: boolean;
}

/** A panel's encoding and layers, and the fields that put a row of data at the i-th value, in the k-th series. */
export function along({ title, values, continuous, y, width, series, asBars }: Along): {
  body: { encoding: Part; layer: Part[] };
  place(i: number, k: number): object;
} {
  const [color, field] = series ? [series.channel, String(series.channel.field)] : [];
  const inSeries = (k: number): object => (series ? { [field as string]: series.values[k] } : {});
  if (continuous) {
    return {
      body: { encoding: { x: span("x", title, width), color }, layer: ribbon(y) },
      place: (i, k) => ({ x: Number(values[i]), ...inSeries(k) }),
    };
  }
  const x = across("x", values, title, width);
  // The domain sets the order. Without a sort of its own, Vega-Lite would write the labels into an expression.
  const offset = series && { xOffset: { field, sort: "ascending", scale: { domain: series.values } } };
  const layer =
    asBars && series
      ? barRange(y, color, width / values.length / (1 + series.values.length))
      : [{ encoding: { color }, layer: pointRange("y", y) }];
  return {
    body: { encoding: { x: x.channel, ...offset }, layer },
    place: (i, k) => ({ x: x.values[i], ...inSeries(k) }),
  };
}
