/** A spec's designs at some rows. Each is built once for a frame, since every term that shares it needs it. */

import type { Design, DesignSpec, Frame } from "@ordinalia/formula";
import { buildDesign } from "@ordinalia/formula";
import type { ColumnsSpec } from "./spec.ts";

function remembered(specOf: (columns: ColumnsSpec) => DesignSpec): (columns: ColumnsSpec, rows: Frame) => Design {
  const built = new WeakMap<Frame, WeakMap<ColumnsSpec, Design>>();
  return (columns, rows) =>
    built.getOrInsert(rows, new WeakMap()).getOrInsertComputed(columns, () => buildDesign(specOf(columns), rows));
}

export const centredSpec = ({ written, centred }: ColumnsSpec): DesignSpec => ({ ...written, variables: centred });

export const writtenDesign = remembered(({ written }) => written);
export const centredDesign = remembered(centredSpec);
