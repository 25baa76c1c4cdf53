/** Reads from a hypothesis's arithmetic what kind of quantity it is, and so the scale on which to summarise it. */

import type { Scale } from "@ordinalia/core";
import { LOGIT, PLAIN, RATIO, rescaled, waldScale } from "@ordinalia/core";
import type { Parameter } from "@ordinalia/model";
import type { Step } from "./parser.ts";

/** origin + unit·core. A number has no core. */
interface AffineForm {
  origin: number;
  unit: number;
  /** `scale` is absent where none is known. `text` tells one core from another, and a sum lists its `addends`' texts. */
  core?: { scale: Scale | undefined; text: string; addends: string[] };
}

const textOf = ({ origin, unit, core }: AffineForm): string =>
  core ? `(${origin} + ${unit} ${core.text})` : `${origin}`;

function formOf(scale: Scale | undefined, name: string, operands: readonly AffineForm[]): AffineForm {
  const texts = operands.map(textOf);
  return { origin: 0, unit: 1, core: { scale, text: `${name}(${texts})`, addends: [] } };
}

const numberOf = (origin: number): AffineForm => ({ origin, unit: 0 });
const times = (form: AffineForm, by: number): AffineForm => ({
  ...form,
  origin: form.origin * by,
  unit: form.unit * by,
});
const isRatio = ({ origin, core }: AffineForm): boolean => origin === 0 && core?.scale === RATIO;

function sumOf(a: AffineForm, b: AffineForm): AffineForm {
  const varying = [a, b].filter(({ core }) => core);
  const origin = a.origin + b.origin;
  if (varying.length === 1) return { ...varying[0], origin };
  const scale = varying.every(({ core }) => core?.scale === PLAIN) ? PLAIN : undefined;
  const addends = varying.flatMap((form) => [textOf({ ...form, origin: 0 }), ...(form.core?.addends ?? [])]);
  return { origin, unit: 1, core: { scale, text: `sum(${[a, b].map(textOf)})`, addends } };
}

/** Whether it is a/(a + b). */
function isShare(part: AffineForm, whole: AffineForm): boolean {
  const isBesideNumber = whole.origin !== 0 && textOf({ ...whole, origin: 0 }) === textOf(part);
  return isBesideNumber || Boolean(whole.core?.addends.includes(textOf(part)));
}

function operated(name: string, a: AffineForm, b: AffineForm): AffineForm {
  if (name === "+" || name === "-") return sumOf(a, name === "+" ? b : times(b, -1));
  if (name === "*" && !(a.core && b.core)) return a.core ? times(a, b.origin) : times(b, a.origin);
  if (name === "/" && !b.core) return times(a, 1 / b.origin);
  if (name === "/") return formOf(isShare(a, b) ? LOGIT : RATIO, name, [a, b]);
  const staysRatio = name === "*" ? isRatio(a) && isRatio(b) : !a.core || isRatio(a);
  return formOf(staysRatio ? RATIO : undefined, name, [a, b]);
}

function applied(name: string, a: AffineForm): AffineForm {
  if (name === "-") return times(a, -1);
  if (name === "logistic") return formOf(LOGIT, name, [a]);
  if (name === "exp" || (name === "sqrt" && isRatio(a))) return formOf(RATIO, name, [a]);
  return formOf(name === "log" && isRatio(a) ? PLAIN : undefined, name, [a]);
}

/**
 * The log scale for exp(b) or a/b, and for what only moves or stretches one, as 100·(exp(b) − 1) does. Likewise the
 * logit scale for a share, and the plain one for a weighted sum. There is none for other arithmetic, or if the `draws`
 * leave the scale's range, as those of a/b do when a may have either sign.
 */
export function scaleOfProgram(
  program: readonly Step[],
  parameters: readonly Parameter[],
  draws: Float64Array,
): Scale | undefined {
  const stack: AffineForm[] = [];
  for (const step of program) {
    if (step.kind === "number") stack.push(numberOf(step.value));
    else if (step.kind === "parameter") stack.push(formOf(waldScale(parameters[step.index]), `${step.index}`, []));
    else if (step.kind === "function") {
      const [a] = stack.splice(-1);
      stack.push(a.core ? applied(step.name, a) : numberOf(step.apply(a.origin)));
    } else {
      const [a, b] = stack.splice(-2);
      stack.push(a.core || b.core ? operated(step.name, a, b) : numberOf(step.apply(a.origin, b.origin)));
    }
  }
  const [{ origin, unit, core }] = stack;
  if (!core?.scale) return undefined;
  // A ratio may be negative throughout.
  const scale = rescaled(core.scale, origin, core.scale.isRatio ? Math.sign(draws[0] - origin) : unit);
  return draws.every((value) => Number.isFinite(scale.to(value))) ? scale : undefined;
}
