import type { Location } from '../method/facts.js';
import type { Claim, Statement } from '../method/statements.js';

export const HINTS = ['readOnlyHint', 'destructiveHint', 'openWorldHint'] as const;
export type Hint = (typeof HINTS)[number];

/** A tool of a server, with the annotations that its author wrote. A default that nobody wrote is absent. */
export interface ToolAnnotations {
  at: Location;
  hints: Partial<Record<Hint, { value: boolean; at: Location }>>;
}

export function annotationStatements(tools: readonly ToolAnnotations[]): Statement[] {
  const statement = (claim: Claim, hint: Hint, value: boolean, quantifier: 'some' | 'every'): Statement[] => {
    const matches = (tool: ToolAnnotations): boolean => tool.hints[hint]?.value === value;
    const at = tools[quantifier](matches) ? tools.find(matches)?.hints[hint]?.at : undefined;
    return at ? [{ claim, value: `${hint}: ${String(value)}`, at }] : [];
  };
  return [
    ...statement('all-tools-read-only', 'readOnlyHint', true, 'every'),
    ...statement('tool-modifies', 'readOnlyHint', false, 'some'),
    ...statement('tool-modifies', 'destructiveHint', true, 'some'),
    ...statement('all-tools-closed-world', 'openWorldHint', false, 'every'),
    ...statement('tool-open-world', 'openWorldHint', true, 'some'),
  ];
}
