/** The product of a sparse matrix of data and a vector. */

import type { Expr } from "@ordinalia/autodiff";
import { gather, mul, scatter } from "@ordinalia/autodiff";
import type { SparseRow } from "@ordinalia/formula";

export function sparseProduct(rows: readonly SparseRow[], x: Expr): Expr {
  const targets = Int32Array.from(rows.flatMap(({ columns }, row) => columns.map(() => row)));
  const sources = Int32Array.from(rows.flatMap(({ columns }) => columns));
  return scatter(
    mul(Float64Array.from(rows.flatMap(({ values }) => values)), gather(x, sources)),
    targets,
    rows.length,
  );
}
