/** What the plots of one probability for each level share. */

import type { LevelDraws } from "@ordinalia/analysis";
import { expectedAt, gridOf } from "@ordinalia/analysis";
import { PROB_OPTION } from "@ordinalia/core";
import { checkOptions } from "@ordinalia/errors";
import type { Plot } from "../drawing/plot.ts";
import { across, probability } from "./channels.ts";
import { inline } from "./data.ts";
import { asWritten, type Labelling } from "./labelling.ts";
import { levelTint, onScale, scaleNote, widthFor } from "./levels.ts";
import { barRange, pointRange, pointSize } from "./marks.ts";
import { HELD_OPTIONS, type HeldOptions, type IntervalOptions } from "./options.ts";
import { type Fitted, heldNote, intervalNote } from "./subject.ts";
import { PALE, single } from "./theme.ts";

export interface LevelOptions extends HeldOptions, IntervalOptions {}

interface Design {
  call: string;
  title: string;
  axis: string;
  derive(draws: LevelDraws): Float64Array[];
  /** Bars suit the shares of a whole. Otherwise points are joined by a line, along the scale. */
  asBars: boolean;
  labelling?: Labelling;
}

export function byLevel(fitted: Fitted, options: unknown, { call, axis, derive, asBars, ...design }: Design): Plot {
  const { model } = fitted;
  const { labelling = asWritten(model) } = design;
  const checked = checkOptions(call, { ...HELD_OPTIONS, ...PROB_OPTION }, options);
  const { at, prob, title = design.title, width = widthFor(model), height = 250 } = checked;
  const grid = gridOf(model, new Map(), at);
  const [cells] = expectedAt(fitted, grid.rows, { prob, derive, onScale: !asBars });
  const x = across("level", asBars ? labelling.levels : onScale(model, labelling.levels), model.response, width);
  const y = probability("mean", axis, height, !asBars);
  const step = width / cells.length;
  const layer = asBars
    ? barRange(y, levelTint(model, x.values), step)
    : [{ mark: { type: "line", color: PALE }, encoding: { y } }, ...pointRange("y", y, Math.min(pointSize(step), 30))];
  // No row stops at a level that its set of thresholds never reaches.
  const rows = cells.map((cell, k) => ({ level: x.values[k], ...cell })).filter(({ mean }) => !Number.isNaN(mean));
  return single(
    {
      title,
      notes: [intervalNote(fitted, prob), heldNote(model, grid, at, labelling), !asBars && scaleNote(model)],
      width,
      height,
    },
    { ...inline(rows), encoding: { x: x.channel }, layer },
  );
}
