import type { SqlValue } from "../../store/query.ts";
import type { Store } from "../../store/store.ts";
import { hasWildcard } from "../../store/wildcard.ts";
import type { SqlCondition } from "./filters.ts";

/** Up to this many matches of related rows are looked up one by one. More are common enough to find by a scan. */
const FEW = 2000;

export interface Clause {
  sql: string;
  values: SqlValue[];
}

/** Values travel as one JSON list, so that the statement's text, and its plan, do not depend on their number. */
export const oneOf = (expression: string, values: string[]): Clause =>
  values.length === 1
    ? { sql: `${expression} = ?`, values }
    : { sql: `${expression} IN (SELECT value FROM json_each(?))`, values: [JSON.stringify(values)] };

export const allOf = (clauses: Clause[]): Clause => ({
  sql: clauses.map((clause) => clause.sql).join(" AND "),
  values: clauses.flatMap((clause) => clause.values),
});

/**
 * Turns filters into clauses on the table `listed`. SQLite keeps no statistics on values, so it cannot tell a
 * volume's own name from a tag that all volumes carry: the index is asked, until one filter has narrowed the search.
 */
export function compileConditions(store: Store, conditions: SqlCondition[], isNarrow: boolean): Clause[] {
  let narrow = isNarrow;
  return conditions.map(({ expression, related, values, tagKey }) => {
    const test = values.some(hasWildcard)
      ? { sql: `matches_any(${expression}, ?)`, values: [JSON.stringify(values)] }
      : oneOf(expression, values);
    const where = tagKey === undefined ? test : allOf([oneOf("key", [tagKey]), test]);
    if (!related) return where;

    const { table, link } = related;
    if (!narrow) {
      const probe = store.query<{ id: string }>(
        `SELECT ${link} AS id FROM ${table} WHERE ${where.sql} LIMIT ${FEW + 1}`,
      );
      const ids = probe.all(...where.values).map((row) => row.id);
      narrow = ids.length <= FEW;
      if (narrow) return oneOf("listed.id", ids);
    }
    return { sql: `EXISTS (SELECT 1 FROM ${table} WHERE ${link} = listed.id AND ${where.sql})`, values: where.values };
  });
}
