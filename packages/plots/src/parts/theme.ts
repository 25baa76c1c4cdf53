/** The one theme: type, colours, and the frame around every plot. */

import { Plot } from "../drawing/plot.ts";
import type { Part, Spec } from "../drawing/spec.ts";
import { LABEL_SIZE, wrap } from "../drawing/text.ts";

export const INK = "#1f2933";
export const MUTED = "#616e7c";
export const BLUE = "#31688e";
export const PALE = "#a9c6dc";
export const ORANGE = "#d55e00";

/** For things with no order, after Okabe and Ito. */
export const UNORDERED = [BLUE, "#e69f00", "#009e73", "#cc79a7", "#56b4e9", ORANGE, "#4d4d4d", "#c9bd1f"];

const [DARK, LIGHT] = [0.06, 0.87];

/**
 * Viridis, whose lightness rises evenly for every kind of colour vision, short of the yellow that fades on white. Vega
 * samples a scheme one step in from each end, so the extent is widened by a step.
 */
export function orderedScheme(count: number): Part {
  const step = (LIGHT - DARK) / Math.max(1, count - 1);
  return { name: "viridis", extent: [DARK - step, LIGHT + step].map((end) => Number(end.toFixed(4))) };
}

/** Viridis at every tenth of its length. */
const VIRIDIS = "440154 482575 414487 35608d 2a788e 21918d 22a884 43bf71 7ad151 bcdf27 fde725".split(" ");

/** The same colours spelt out, with grey at the place of a level that stands outside the order. */
export function orderedWithGrey(count: number, outside: number): string[] {
  const colours = Array.from({ length: count - 1 }, (_, k) => {
    const place = 10 * (DARK + ((LIGHT - DARK) * k) / Math.max(1, count - 2));
    const [from, to] = VIRIDIS.slice(Math.floor(place)).map((hex) => Number.parseInt(hex, 16));
    const channel = (shift: number): number =>
      Math.round(((from >> shift) & 255) * (1 - (place % 1)) + ((to >> shift) & 255) * (place % 1));
    return `rgb(${[16, 8, 0].map(channel)})`;
  });
  return colours.toSpliced(outside, 0, "#9aa5b1");
}

const [TITLE_SIZE, SUBTITLE_SIZE] = [15, 12];

function theme(): Part {
  const guide = { labelFontSize: LABEL_SIZE, labelColor: INK, titleFontSize: 12, titleColor: INK, labelLimit: 0 };
  return {
    font: "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif",
    background: "white",
    padding: 14,
    lineBreak: "\n",
    // Vega-Lite writes titles into the expressions behind ARIA labels. The picture as a whole is labelled instead.
    aria: false,
    view: { stroke: null },
    mark: { color: BLUE },
    text: { color: INK, fontSize: 11 },
    concat: { spacing: 22 },
    title: {
      anchor: "start",
      color: INK,
      fontSize: TITLE_SIZE,
      offset: 14,
      subtitleColor: MUTED,
      subtitleFontSize: SUBTITLE_SIZE,
      subtitleLineHeight: 16,
      subtitlePadding: 6,
    },
    axis: {
      ...guide,
      titleFontWeight: "normal",
      titlePadding: 8,
      labelPadding: 4,
      domainColor: "#9aa5b1",
      tickColor: "#9aa5b1",
      gridColor: "#e9ecef",
    },
    axisQuantitative: { labelSeparation: 6 },
    axisX: { labelFlush: false },
    legend: { ...guide, titleFontWeight: "normal", titleLimit: 0, orient: "bottom", symbolLimit: 0, offset: 14 },
  };
}

export interface Figure {
  title: string;
  /** Sentences that say what the marks are. */
  notes: readonly (string | false)[];
  width: number;
  height: number;
  /** The width taken by labels at the side, which titles may use too. */
  margin?: number;
}

function plotOf({ title, notes, width, height }: Figure, room: number, body: Part): Plot {
  const spec: Spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v5.json",
    title: {
      text: wrap(title, room / 1.08, 3, TITLE_SIZE),
      subtitle: wrap(notes.filter(Boolean).join(" "), room, 8, SUBTITLE_SIZE),
    },
    width,
    height,
    ...body,
    config: theme(),
  };
  // Through JSON, so that no two places share an object that a user might edit.
  return new Plot(JSON.parse(JSON.stringify(spec)));
}

const LEAST_ROOM = 320;

export function single(figure: Figure, body: Part): Plot {
  return plotOf(figure, Math.max(LEAST_ROOM, figure.width + (figure.margin ?? 50)), body);
}

/** Small multiples under their headings. One panel with no heading is a plain plot. */
export function panels(figure: Figure, columns: number, parts: readonly (Part & { heading?: string })[]): Plot {
  const concat = parts.map(({ heading, ...part }) => {
    if (heading === undefined) return part;
    const text = wrap(heading, figure.width / 1.08);
    return { title: { text, fontSize: LABEL_SIZE, anchor: "middle", frame: "group", offset: 8 }, ...part };
  });
  if (parts.length === 1 && parts[0].heading === undefined) return single(figure, concat[0]);
  const across = Math.min(columns, parts.length);
  const room = Math.max(LEAST_ROOM, across * (figure.width + (figure.margin ?? 30)));
  // A label that stuck out above a panel would lift its heading out of line.
  return plotOf(figure, room, { columns: across, align: "each", concat }).with({
    config: { axisY: { labelFlush: 1 } },
  });
}
