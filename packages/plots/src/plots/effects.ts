/** A table of predictions, comparisons or slopes, as a picture. */

import type { EffectRow, Effects } from "@ordinalia/analysis";
import { outlineOf } from "@ordinalia/analysis";
import { checkOptions, counted, OrdinaliaError } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Plot } from "../drawing/plot.ts";
import { along } from "../parts/along.ts";
import { coloured, quantity } from "../parts/channels.ts";
import { inline } from "../parts/data.ts";
import { levelColours } from "../parts/levels.ts";
import { reference } from "../parts/marks.ts";
import { PLOT_OPTIONS, type PlotOptions } from "../parts/options.ts";
import { describeGiven, type Fitted, intervalNote, refuse, setting } from "../parts/subject.ts";
import { panels, UNORDERED } from "../parts/theme.ts";

/** Something that tells the table's rows apart. */
interface Dimension {
  title: string | null;
  values: Label[];
  of(row: EffectRow): Label;
}

const MOST_PANELS = 24;
const MOST_POINTS = 20_000;

function dimension(rows: readonly EffectRow[], title: string | null, of: (row: EffectRow) => unknown): Dimension {
  return { title, values: [...new Set(rows.map(of))] as Label[], of: of as Dimension["of"] };
}

const isContinuous = ({ values }: Dimension): boolean =>
  values.length > 3 && values.every((x) => typeof x === "number");

/**
 * The result of `predictions`, `comparisons` or `slopes`. A numeric predictor goes along the x axis if one varies, and
 * otherwise the levels do. What else varies is told apart by colour, and then by panel.
 *
 * @example
 * await plot.effects(comparisons(fit, { contrast: "treatment", conditional: "age" })).save("treatment.svg");
 */
export function effects(result: Effects, options?: PlotOptions): Plot {
  if (result?.about?.measure === undefined)
    refuse(`effects() needs the result of predictions(), comparisons() or slopes(), not ${describeGiven(result)}.`);
  const { title, ...size } = checkOptions("effects()", PLOT_OPTIONS, options);
  const { fitted, prob, measure, neutral, columns, rows: where } = result.about;
  const { model } = fitted;
  const level = "level" in result[0] && dimension(result, model.response, (row) => row.level);
  const change = dimension(result, null, ({ term, contrast }) =>
    term === undefined ? "All rows" : `${term}: ${contrast}`,
  );
  const varied = columns.map((name) => dimension(result, name, (row) => row[name]));

  const number = varied.find(isContinuous);
  const x = number ?? (level || varied[0]) ?? change;
  const others = [...varied, change].filter((each) => each !== x);
  const colour =
    level && level !== x
      ? level
      : others.find(({ values: { length } }) => length > 1 && length <= UNORDERED.length && varied.length > 0);
  const headed = others.filter((each) => each !== colour && (each !== change || neutral !== undefined));
  const panel = dimension(result, null, (row) =>
    headed.map(({ title: name, of }) => (name ? setting(name, of(row)) : of(row))).join(", "),
  );
  if (panel.values.length > MOST_PANELS || result.length > MOST_POINTS) {
    const fault = `${counted(result.length, "point")} in ${counted(panel.values.length, "panel")}`;
    const message = `effects() has room for ${counted(MOST_POINTS, "point")} in ${MOST_PANELS} panels, not ${fault}. Vary fewer predictors.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }

  const across = panel.values.length === 4 ? 2 : Math.min(3, panel.values.length);
  const { width = across > 1 ? 250 : 400, height = 220 } = size;
  const outside = level ? level.values.indexOf(model.levels[outlineOf(model).outside ?? -1]) : undefined;
  const series = colour
    ? colour === level
      ? levelColours(model, { labels: colour.values, outside }, width * across)
      : coloured("series", colour.values, { title: colour.title, width: width * across, ordered: false })
    : false;
  // Panels share their axis, so that they can be compared.
  const anchor = neutral ?? (level ? 0 : result[0].estimate);
  const ends = [anchor, ...result.flatMap(({ lower, upper }) => [lower, upper])].filter(Number.isFinite);
  const domain = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  const scale =
    neutral === 1 && domain[0] > 0
      ? { domain, type: "log", nice: false, padding: 8 }
      : { domain, nice: true, zero: false };
  const y = quantity("mean", null, height, { scale });
  const { body, place } = along({
    title: x.title,
    values: x.values,
    continuous: x === number,
    y,
    width,
    series,
    asBars: false,
  });

  const parts = panel.values.map((heading) => {
    const rows = result
      .filter((row) => panel.of(row) === heading)
      .map((row) => ({
        ...place(x.values.indexOf(x.of(row)), colour ? colour.values.indexOf(colour.of(row)) : 0),
        mean: row.estimate,
        lower: row.lower,
        upper: row.upper,
      }));
    return {
      ...(heading !== "" && { heading: String(heading) }),
      layer: [...(neutral === undefined ? [] : [reference("y", neutral)]), { ...inline(rows), ...body }],
    };
  });
  const notes = [
    intervalNote(fitted as Fitted, prob),
    neutral === 1 && "Ratios are summarised on the log scale.",
    where,
  ];
  return panels({ title: title ?? measure, notes, width, height }, across, parts);
}
