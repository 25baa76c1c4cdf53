/**
 * Sorts group effects into hierarchies: grouping factors of which each is nested in the next. A hierarchy may fork once,
 * as where the cells `a:b` are nested in both `a` and `b`. The levels before the fork are its trunk.
 */

import { type Expr, gather, offsetOf, scatter } from "@ordinalia/autodiff";
import type { GroupBlock } from "@ordinalia/model";
import { deserializer, range } from "@ordinalia/model";

/** All the effects, from whatever terms, of one grouping factor's groups or of some of them. */
interface Level {
  features: GroupBlock[];
  groups: Int32Array;
  /** For each row, a place in `groups`, or −1 for none. No other group of the level has an effect on that row. */
  codes: Int32Array | undefined;
}

/** One effect for each group of a level. */
export interface EffectVector {
  level: number;
  /** 0 in the trunk, and from 1 up in the branches. */
  branch: number;
  feature: GroupBlock;
  /** Its row of the feature's factor. */
  row: number;
  /** Its places among the free coordinates. */
  places: Int32Array;
}

export interface Hierarchy {
  /**
   * The trunk and then each branch, finest level first, and within a term the last effect first. In that order the
   * prior's precision has a lower-triangular root, so whitened effects do not turn as the correlations change.
   */
  components: EffectVector[];
  /** Those of all the components, end to end. */
  places: Int32Array;
  /** How many effects the trunk has, and then each branch. */
  sizes: number[];
  /** A vector over the groups of a coarser level, read at those of a finer one. */
  lower(x: Expr, coarse: EffectVector, fine: EffectVector): Expr;
  /** A vector over the groups of a finer level, summed within those of a coarser one. */
  lift(x: Expr, fine: EffectVector, coarse: EffectVector): Expr;
}

/** Whether each group of the first lies in one group of the second, which comes no earlier in their hierarchy. */
export const isNested = (fine: EffectVector, coarse: EffectVector): boolean =>
  fine.branch === 0 || fine.branch === coarse.branch;

/** Splits a vector over all of a hierarchy's effects. */
export function byComponent({ components }: Hierarchy, vector: Expr): Expr[] {
  const read = deserializer(vector);
  return components.map(({ places }) => read(places.length));
}

/** Eliminating q effects of a group together takes about q³ operations, so past this they are treated apart. */
const MOST_COMPONENTS = 10;

const widthOf = ({ effects, count }: GroupBlock): number => effects.size / count;
const widthOfAll = (levels: readonly Level[]): number =>
  levels.flatMap(({ features }) => features).reduce((width, feature) => width + widthOf(feature), 0);

/** The coarser level's group for each group of the finer, if that is always the same one. */
function parentsOf({ codes, groups }: Level, coarse: Level): Int32Array | undefined {
  if (!codes || !coarse.codes) return undefined;
  const parents = new Int32Array(groups.length).fill(-1);
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue;
    if (parents[codes[row]] >= 0 && parents[codes[row]] !== coarse.codes[row]) return undefined;
    parents[codes[row]] = coarse.codes[row];
  }
  return parents.map((parent) => Math.max(parent, 0));
}

/** The trunk, and then any branches. */
type Tree = Level[][];

function hierarchyOf(tree: Tree): Hierarchy {
  const levels = tree.flat();
  const parents = levels.map((fine, i) => levels.map((coarse, k) => (k > i ? parentsOf(fine, coarse) : undefined)));
  const components = levels.flatMap((own, level) =>
    own.features.flatMap((feature) =>
      Array.from(range(widthOf(feature)).toReversed(), (row) => ({
        level,
        branch: tree.findIndex((chain) => chain.includes(own)),
        feature,
        row,
        places: own.groups.map((j) => offsetOf(feature.effects) + row * feature.count + j),
      })),
    ),
  );
  return {
    components,
    places: Int32Array.from(components.flatMap(({ places }) => [...places])),
    sizes: tree.map((chain) => chain.reduce((size, level) => size + level.groups.length * widthOfAll([level]), 0)),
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

/** Puts a level at the end of the tree's only chain, or of a branch, if the level there is nested in it. */
function extend(tree: Tree, level: Level): boolean {
  const chain = tree.slice(Number(tree.length > 1)).find((own) => parentsOf(own[own.length - 1], level));
  return chain?.push(level) !== undefined;
}

/** Starts a branch with a level that some of the trunk is nested in, unless the tree has forked elsewhere. */
function fork(tree: Tree, level: Level): boolean {
  const [trunk] = tree;
  const length = 1 + trunk.findLastIndex((fine) => parentsOf(fine, level));
  if (length === 0 || (tree.length > 1 && length < trunk.length)) return false;
  if (length < trunk.length) tree.push(trunk.splice(length));
  tree.push([level]);
  return true;
}

/**
 * A level as several: the first of its groups in each group of `anchor`, the second, and so on, the rarest first. Any
 * other level that is nested in the anchor is nested in each of those, and each is nested in the next.
 */
function byRankWithin(level: Level, anchor: Level): Level[] | undefined {
  const parents = parentsOf(level, anchor);
  if (!parents) return undefined;
  const seen = new Int32Array(anchor.groups.length);
  const ranks = Map.groupBy(level.groups, (group) => seen[parents[group]]++);
  if (ranks.size > MOST_COMPONENTS) return undefined;
  return [...ranks.values()].reverse().map((groups) => {
    const places = new Int32Array(anchor.groups.length).fill(-1);
    for (const [place, group] of groups.entries()) places[parents[group]] = place;
    return { ...level, groups: Int32Array.from(groups), codes: anchor.codes?.map((code) => places[code]) };
  });
}

/** Adds a level that is crossed with the end of the tree's only chain within some anchor, as `a:c` is with `a:b`. */
function interleave(tree: Tree, level: Level, anchors: readonly Level[]): boolean {
  const [chain] = tree;
  const anchor = anchors.find((own) => parentsOf(chain[chain.length - 1], own) && parentsOf(level, own));
  const ranked = anchor && tree.length === 1 && byRankWithin(level, anchor);
  if (!ranked || widthOfAll([...chain, ...ranked, anchor]) > MOST_COMPONENTS) return false;
  chain.push(...ranked);
  return true;
}

export function hierarchiesOf(features: readonly GroupBlock[]): Hierarchy[] {
  const levels: Level[] = [];
  for (const feature of features.toSorted((a, b) => b.count - a.count)) {
    const same = levels.find(
      (level) => level.features[0].name === feature.name && widthOfAll([level]) + widthOf(feature) <= MOST_COMPONENTS,
    );
    if (same) same.features.push(feature);
    else levels.push({ features: [feature], groups: range(feature.count), codes: feature.codes });
  }
  const trees: Tree[] = [];
  for (const [k, level] of levels.entries()) {
    const roomy = trees.filter((tree) => widthOfAll([...tree.flat(), level]) <= MOST_COMPONENTS);
    const isPlaced =
      roomy.some((tree) => extend(tree, level)) ||
      roomy.some((tree) => interleave(tree, level, levels.slice(k + 1))) ||
      roomy.some((tree) => fork(tree, level));
    if (!isPlaced) trees.push([[level]]);
  }
  return trees.map(hierarchyOf);
}
