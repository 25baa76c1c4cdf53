/** Schemas of stored data that the compiler holds to their types: a field or a kind cannot be added to one alone. */

import * as v from "valibot";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** A schema for every field, the optional ones included. */
export type Fields<T> = { [Key in keyof Required<T>]: Schema<T[Key]> };

/** These fields and no others, since one that was passed over could change what the rest mean. */
export function exactly<T>(fields: Fields<T>): Schema<T> {
  return v.strictObject(fields as v.ObjectEntries) as Schema<T>;
}

/** A key of a table. */
export function keyOf<Key extends string>(table: Record<Key, unknown>): Schema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}

/** A union, told apart by `kind`. The table is a function, so that its fields can hold the union itself. */
export function byKind<T extends { kind: string }>(
  table: () => { [Kind in T["kind"]]: Fields<Omit<Extract<T, { kind: Kind }>, "kind">> },
): Schema<T> {
  let union: Schema<unknown> | undefined;
  return v.lazy(() => {
    union ??= v.variant(
      "kind",
      Object.entries(table()).map(([kind, fields]) => v.strictObject({ ...(fields as object), kind: v.literal(kind) })),
    );
    return union;
  }) as Schema<T>;
}

/** A schema whose parts must also agree with one another. */
export function where<T>(schema: Schema<T>, holds: (value: T) => boolean): Schema<T> {
  return v.pipe(schema, v.check(holds));
}
