import { block, NOTHING, type Expr } from '../ir.js';

export interface Branch {
  /** Absent for the `else` or `default`. */
  test?: Expr;
  body: Expr;
}

/** A chain longer than this is laid out flat, so that a dispatcher of hundreds of tools does not nest as deep. */
const LONGEST_NESTED = 8;

/** Branches of which the first whose test holds runs. */
export function lowerChain(branches: readonly Branch[]): Expr {
  if (branches.length > LONGEST_NESTED)
    return block(branches.map(({ test, body }) => ({ type: 'if', test, then: body })));
  const ordered = branches.toSorted((a, b) => Number(!a.test) - Number(!b.test));
  const chain = ordered.reduceRight<Expr | undefined>(
    (otherwise, { test, body }) => (test || otherwise ? { type: 'if', test, then: body, otherwise } : body),
    undefined,
  );
  return chain ?? NOTHING;
}
