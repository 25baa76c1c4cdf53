/** The priors that a user gave, handed to the parameters that they name. */

import { quote, suggestion } from "@ordinalia/errors";
import { type Prior, priorsOfEach, refusePrior } from "./prior.ts";

/** A name without what does not change its meaning: spaces, backticks and the order within an interaction. */
function canonical(name: string): string {
  if (name === "`threshold`") return name;
  const parts = name.normalize().split(/(\[[^\]]*\])/);
  const tight = parts.map((part, k) => (k % 2 === 0 ? part.replace(/[\s`]/g, "") : part)).join("");
  return tight.split(":").sort().join(":");
}

export class GivenPriors {
  private readonly given: Map<string, Prior>;
  private readonly byCanonical = new Map<string, string>();
  private readonly used = new Set<string>();
  private readonly offered = new Set<string>();

  constructor(priors: Readonly<Record<string, Prior>>) {
    this.given = new Map(Object.entries(priors));
    for (const key of this.given.keys()) this.byCanonical.set(canonical(key), key);
  }

  /** The prior given under `name`, as it was written. */
  named(name: string): Prior | undefined {
    this.offered.add(name);
    if (this.given.size === 0) return undefined;
    const key = this.given.has(name) ? name : this.byCanonical.get(canonical(name));
    if (key === undefined) return undefined;
    this.used.add(key);
    return this.given.get(key);
  }

  /**
   * Each parameter's prior, if it has one. `names` lists what each may be called, most particular first; after those
   * comes the `term`, whose prior may list a value for each, and then any `wider` names.
   */
  forTerm(term: string, names: readonly (readonly string[])[], wider: readonly string[] = []): (Prior | undefined)[] {
    const single = (name: string): Prior | undefined => {
      const prior = this.named(name);
      return prior && priorsOfEach(prior, 1, name)[0];
    };
    const ofTerm = this.named(term);
    const shared = ofTerm && priorsOfEach(ofTerm, names.length, term);
    const widest = wider.map(single).find(Boolean);
    return names.map(
      (own, k) =>
        own
          .filter((name) => name !== term)
          .map(single)
          .find(Boolean) ??
        shared?.[k] ??
        widest,
    );
  }

  /** Refuses a prior that no parameter asked for. */
  checkAllUsed(): void {
    const stray = [...this.given.keys()].find((key) => !this.used.has(key));
    if (stray === undefined) return;
    const twin = [...this.used].find((key) => canonical(key) === canonical(stray));
    if (twin) refusePrior(`The priors for ${quote(twin)} and ${quote(stray)} are for the same term. Give one.`);
    refusePrior(
      `There is a prior for ${quote(stray)}, but the model has no such term or parameter. ${suggestion(stray, [...this.offered])}`,
    );
  }
}
