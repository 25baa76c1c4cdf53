/** Rewrites parameters' names so that some labels appear under aliases. */

import { backticked, type Label } from "@ordinalia/formula";

/** Every label of a factor, as text, with what is written for it. */
export type Aliases = ReadonlyMap<string, string>;

/** A withheld label goes by its place among the levels. `true` and `false` say nothing, and stay. */
export function aliased(levels: readonly Label[], withheld: readonly boolean[]): Label[] {
  return levels.map((label, k) => (withheld[k] && typeof label !== "boolean" ? `#${k + 1}` : label));
}

export function aliasesOf(levels: readonly Label[], shown: readonly Label[]): Aliases {
  return new Map(levels.map((label, k) => [String(label), String(shown[k])]));
}

type Rewrite = (text: string) => string | undefined;

/** Two parts with a separator between them. A label may hold the separator too, so each place is tried. */
function pair(first: Rewrite, separator: string, second: Rewrite): Rewrite {
  return (text) => {
    for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
      const parts = [first(text.slice(0, at)), second(text.slice(at + separator.length))];
      if (!parts.includes(undefined)) return parts.join(separator);
    }
    return undefined;
  };
}

/** A level, or the step between two. Where names would clash, a level is in quotes. */
export function levelOrStep(aliases: Aliases): Rewrite {
  const level: Rewrite = (text) => aliases.get(text);
  const quoted = new Map(aliases.entries().map(([label, alias]) => [JSON.stringify(label), JSON.stringify(alias)]));
  const step = pair(level, "|", level);
  return (text) => level(text) ?? step(text) ?? quoted.get(text);
}

/**
 * A function that rewrites the brackets of a name such as `cs(job[clerk])[low|high]`. A bracket after a variable holds
 * that variable's labels, and any other the response's, perhaps after the label of a set of thresholds.
 */
export function renamer(
  variables: ReadonlyMap<string, Aliases>,
  response: Aliases,
  sets: Aliases,
): (name: string) => string {
  const ofResponse = levelOrStep(response);
  const ofThreshold = pair((text) => sets.get(text), ", ", ofResponse);
  const owners = [...variables]
    .flatMap(([name, aliases]) => {
      const rewrite = levelOrStep(aliases);
      return [name, backticked(name)].map((spelling) => ({ spelling, rewrite }));
    })
    .sort((a, b) => b.spelling.length - a.spelling.length);

  return (name) => {
    let [written, from] = ["", 0];
    for (let open = name.indexOf("["); open >= 0; open = name.indexOf("[", Math.max(open + 1, from))) {
      const rewrites = owners.filter(({ spelling }) => name.endsWith(spelling, open)).map(({ rewrite }) => rewrite);
      // The longest label first, since a label may hold a bracket.
      for (let close = name.lastIndexOf("]"); close > open; close = name.lastIndexOf("]", close - 1)) {
        const inside = name.slice(open + 1, close);
        const shown = [...rewrites, ofThreshold, ofResponse].reduce<string | undefined>(
          (found, rewrite) => found ?? rewrite(inside),
          undefined,
        );
        if (shown === undefined) continue;
        [written, from] = [`${written}${name.slice(from, open)}[${shown}]`, close + 1];
        break;
      }
    }
    return written + name.slice(from);
  };
}
