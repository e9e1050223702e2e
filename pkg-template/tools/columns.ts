/** A long list as the module sends it: one array for each field. */
export type Columns<Field extends string> = Record<Field, Uint32Array>;

/** The list as objects, one for each cell of `column`. */
export function rowsOf<T>(column: Uint32Array, row: (i: number) => T): T[] {
  const rows = [];
  for (let i = 0; i < column.length; i++) rows.push(row(i));
  return rows;
}
