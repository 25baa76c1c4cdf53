/** Encoding channels. Users' text goes only into values and titles, never into a field's name or an expression. */

import type { Label } from "@ordinalia/formula";
import type { Part } from "../drawing/spec.ts";
import { captions, textWidth, widest, wrap } from "../drawing/text.ts";
import { orderedScheme, orderedWithGrey, UNORDERED } from "./theme.ts";

/** Labels on a scale: the value to put in the data for each, and the channel that reads them. */
export interface Labelled {
  values: string[];
  channel: Part;
}

const titled = (title: string | null, length: number): string[] | null => (title ? wrap(title, length, 2) : null);

/** A number along an axis of `length` pixels. */
export function quantity(
  field: string,
  title: string | null,
  length: number,
  { scale, axis }: { scale?: Part; axis?: Part } = {},
): Part {
  const tickCount = Math.max(3, Math.round(length / 60));
  return { field, type: "quantitative", scale, axis: { title: titled(title, length + 30), tickCount, ...axis } };
}

/** A probability, from 0 to 1 if `whole`, or else from 0 to what is needed. */
export function probability(field: string, title: string | null, length: number, whole = false): Part {
  return quantity(field, title, length, { scale: whole ? { domain: [0, 1] } : { zero: true } });
}

/** A number whose axis fits the data, with no grid. */
export function span(field: string, title: string | null, length: number, domain?: readonly number[]): Part {
  // A thousands separator would make a year of 2,020.
  const [scale, axis] = [
    { zero: false, nice: false, domain },
    { grid: false, format: ".10~g" },
  ];
  return quantity(field, title, length, { scale, axis });
}

/** A height whose numbers mean nothing to a reader, such as a density's. */
export function unmarked(field: string, scale?: Part): Part {
  return { field, type: "quantitative", axis: null, stack: null, scale };
}

/** At most `most` evenly spaced members, from the first. */
function sparse(values: readonly string[], most: number): string[] {
  const least = Math.ceil(values.length / Math.max(1, most));
  const stride = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => each >= least) ?? least;
  return values.filter((_, k) => k % stride === 0);
}

const LINE = 14;
const SHORT_LABEL = 40;

/** Labels along the x axis. Words are wrapped if they fit and slanted if not, and a crowd of labels is thinned. */
export function across(field: string, labels: readonly Label[], title: string | null, width: number): Labelled {
  const step = width / labels.length;
  const texts = labels.map(String);
  const isShort = widest(texts) <= SHORT_LABEL && texts.every((text) => /\d/.test(text));
  const fits = (text: string): boolean =>
    text.split(" ").every((word) => textWidth(word) <= step - 4) && wrap(text, step - 4, 6).length <= 5;
  const upright = isShort || texts.every(fits);
  const lines = step >= 3 * LINE ? 2 : 1;
  const values = upright ? captions(labels, isShort ? Infinity : step - 4, 5) : captions(labels, 170, lines);
  const shown = sparse(values, Math.floor(width / (upright ? widest(values) + 4 : 1.25 * LINE)));
  const axis = {
    title: titled(title, width),
    labelAngle: upright ? 0 : -45,
    labelOverlap: false,
    ...(shown.length < values.length && { values: shown }),
  };
  const scale = { type: "band", domain: values, paddingInner: step < 4 ? 0 : 0.2, paddingOuter: 0.1 };
  return { values, channel: { field, type: "ordinal", scale, axis } };
}

/** Labels down the y axis, with the height that each needs and the width that they take. */
export function down(
  field: string,
  labels: readonly Label[],
  title: string | null,
  room = 190,
): Labelled & { step: number; margin: number } {
  const values = captions(labels, room);
  const lines = values.reduce((most, value) => Math.max(most, value.split("\n").length), 1);
  const step = Math.max(Math.min(26, Math.max(16, 600 / labels.length)), LINE * lines + (lines > 1 ? 8 : 0));
  const axis = {
    title,
    ticks: false,
    domain: false,
    labelPadding: 8,
    // Vega centres a label's first line on its tick.
    ...(lines > 1 && { labelOffset: { expr: `${-LINE / 2} * (length(split(datum.value, '\\n')) - 1)` } }),
  };
  const scale = { type: "band", domain: values, paddingInner: 0.25, paddingOuter: 0.15 };
  return { values, step, margin: widest(values) + 10, channel: { field, type: "ordinal", scale, axis } };
}

const MOST_IN_LEGEND = 12;

/** Labels by colour, in their own order, over a legend that fits `width`. */
export function coloured(
  field: string,
  labels: readonly Label[],
  { title, width, ordered, outside = -1 }: { title: string | null; width: number; ordered: boolean; outside?: number },
): Labelled {
  const values = captions(labels, Math.max(width, 280), 2);
  const shown = values.length > MOST_IN_LEGEND ? [...sparse(values.slice(0, -1), 7), ...values.slice(-1)] : values;
  const fitting = Math.floor((width + 40) / (widest(shown) + 30));
  const legend = {
    title: titled(title, width),
    // A few entries read best in one row or one column.
    columns: fitting >= shown.length ? shown.length : shown.length <= 5 ? 1 : Math.max(1, fitting),
    symbolType: "square",
    symbolOpacity: 1,
    symbolStrokeWidth: 0,
    symbolSize: 150,
    ...(shown.length < values.length && { values: shown }),
  };
  const inOrder =
    outside < 0 ? { scheme: orderedScheme(values.length) } : { range: orderedWithGrey(values.length, outside) };
  const colours = ordered || values.length > UNORDERED.length ? inOrder : { range: UNORDERED };
  return { values, channel: { field, type: "nominal", scale: { domain: values, ...colours }, legend } };
}
