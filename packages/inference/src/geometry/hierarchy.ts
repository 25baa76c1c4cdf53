/** Sorts group effects into hierarchies: grouping factors of which each is nested in the next. */

import { type Expr, gather, offsetOf, scatter } from "@ordinalia/autodiff";
import type { GroupBlock } from "@ordinalia/model";
import { range } from "@ordinalia/model";

/** All the effects that one grouping factor has, from whatever terms. */
interface Level {
  features: GroupBlock[];
  count: number;
  codes: Int32Array | undefined;
}

/** One effect for each group of a level. */
export interface Component {
  level: number;
  feature: GroupBlock;
  /** Its row of the feature's factor. */
  row: number;
  /** Its places among the free coordinates. */
  places: Int32Array;
}

export interface Hierarchy {
  /** Finest level first. */
  components: Component[];
  /** A vector over the groups of a coarser level, read at those of a finer one. */
  lower(x: Expr, coarse: Component, fine: Component): Expr;
  /** A vector over the groups of a finer level, summed within those of a coarser one. */
  lift(x: Expr, fine: Component, coarse: Component): Expr;
}

/** Eliminating q effects of a group together takes about q³ operations, so past this they are treated apart. */
const MOST_COMPONENTS = 10;

const widthOf = ({ effects, count }: GroupBlock): number => effects.size / count;
const widthOfAll = (levels: readonly Level[]): number =>
  levels.flatMap(({ features }) => features).reduce((width, feature) => width + widthOf(feature), 0);

/** The coarser level's group for each group of the finer, if that is always the same one. */
function parentsOf({ codes, count }: Level, coarse: Level): Int32Array | undefined {
  if (!codes || !coarse.codes) return undefined;
  const parents = new Int32Array(count).fill(-1);
  for (let row = 0; row < codes.length; row++) {
    if (parents[codes[row]] >= 0 && parents[codes[row]] !== coarse.codes[row]) return undefined;
    parents[codes[row]] = coarse.codes[row];
  }
  return parents.map((parent) => Math.max(parent, 0));
}

function hierarchyOf(levels: readonly Level[]): Hierarchy {
  const parents = levels.map((fine, i) => levels.map((coarse, k) => (k > i ? parentsOf(fine, coarse) : undefined)));
  const components = levels.flatMap(({ features, count }, level) =>
    features.flatMap((feature) =>
      Array.from(range(widthOf(feature)), (row) => ({
        level,
        feature,
        row,
        places: range(count).map((j) => offsetOf(feature.effects) + row * count + j),
      })),
    ),
  );
  return {
    components,
    lower(x, coarse, fine) {
      const index = parents[fine.level][coarse.level];
      return index ? gather(x, index) : x;
    },
    lift(x, fine, coarse) {
      const index = parents[fine.level][coarse.level];
      return index ? scatter(x, index, coarse.places.length) : x;
    },
  };
}

export function hierarchiesOf(features: readonly GroupBlock[]): Hierarchy[] {
  const levels: Level[] = [];
  for (const feature of features.toSorted((a, b) => b.count - a.count)) {
    const same = levels.find(
      (level) => level.features[0].name === feature.name && widthOfAll([level]) + widthOf(feature) <= MOST_COMPONENTS,
    );
    if (same) same.features.push(feature);
    else levels.push({ features: [feature], count: feature.count, codes: feature.codes });
  }
  const chains: Level[][] = [];
  for (const level of levels) {
    const finer = chains.find(
      (chain) => widthOfAll([...chain, level]) <= MOST_COMPONENTS && parentsOf(chain[chain.length - 1], level),
    );
    if (finer) finer.push(level);
    else chains.push([level]);
  }
  return chains.map(hierarchyOf);
}
