/** A model as it is stated: its formulas, data and priors. */

import { checkNoOptions } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type {
  Assembly,
  Call,
  Definition,
  Joint,
  Likelihood,
  LinkName,
  ModelSpec,
  Parameter,
  ResponseSpec,
  Training,
  Warning,
} from "@ordinalia/model";
import { aliasedColumns, jointDensity, totalWeight } from "@ordinalia/model";
import type { Displayable } from "../display/display.ts";
import { addDisplayHooks } from "../display/display.ts";
import type { PriorStatement } from "./description.ts";
import { modelAsHtml, modelAsText, priorStatements } from "./description.ts";

export class StatedModel implements Displayable {
  /** The response's formula, then any that model other parameters. */
  readonly formulas: readonly string[];
  readonly family: string;
  readonly link: LinkName;
  /** The response as the formula writes it. */
  readonly response: string;
  /** The response's levels from lowest to highest, under the user's labels. Empty for a numeric response. */
  readonly levels: readonly Label[];
  /** The number of rows used, or their total weight. */
  readonly observations: number;
  /** How many rows were left out: by `missing: "drop"`, or for bringing in a level with a weight of 0. */
  readonly dropped: number;
  readonly parameters: readonly Parameter[];
  /** Weaknesses of the design, such as columns that are copies. A fit repeats them. */
  readonly warnings: readonly Warning[];
  /** @internal */
  readonly call: Call;
  /** @internal */
  readonly assembly: Assembly;
  /** @internal */
  readonly spec: ModelSpec;
  /** @internal */
  readonly responseSpec: ResponseSpec;
  /** @internal */
  readonly likelihood: Likelihood;
  /** @internal */
  readonly training: Training;
  /** @internal The posterior's density. */
  readonly joint: Joint;

  /** @internal */
  constructor({ call, assembly, training }: Definition) {
    const [assembled] = assembly.responses;
    const { response, likelihood } = assembled;
    this.formulas = Object.freeze(call.formulas);
    this.family = response.family;
    this.link = response.link;
    this.response = response.syntax.name;
    this.levels = Object.freeze([...response.levels]);
    this.observations = totalWeight(training.observations);
    this.dropped = training.frame.dropped;
    this.parameters = Object.freeze(assembly.parameters);
    this.call = call;
    this.assembly = assembly;
    this.spec = assembly.spec;
    this.responseSpec = response;
    this.likelihood = likelihood;
    this.training = training;
    this.joint = jointDensity(assembly, [training.observations], "posterior");
    this.warnings = aliasedColumns(assembly, assembled, training.observations.patterns);
  }

  /** The columns that prediction reads. */
  get predictors(): string[] {
    return this.spec.inputs.map(({ name }) => name);
  }

  /** Every prior, as the printed model states it. */
  get priors(): PriorStatement[] {
    return priorStatements(this.parameters);
  }

  /** The index in the data of each row that the model uses. */
  get rows(): number[] {
    return [...this.training.frame.sourceRows];
  }

  toString(): string {
    return modelAsText(this);
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return modelAsHtml(this);
  }
}

addDisplayHooks(StatedModel.prototype);
