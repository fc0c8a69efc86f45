import type { Advice } from '../method/advice.js';
import type { Cell } from '../method/cells.js';
import type { CodeColumn, DeclaredColumn, LabColumn } from '../method/columns.js';
import type { Unread } from '../method/facts.js';
import type { GradedFact } from '../method/grade.js';
import type { METHOD, PerRight, Right, RULINGS } from '../method/rights.js';
import type { Statement } from '../method/statements.js';
import type { Surplus } from '../method/surplus.js';
import type { SourcePin } from '../source/source.js';
import type { SubjectKind } from '../subjects/subject.js';

export const FORMAT = 1;

export interface Pin extends SourcePin {
  /** Of the names and bytes of the subject's files: `sha256:...`. */
  digest: string;
}

export interface ReportedFact extends GradedFact {
  /** The line of source, with anything that looks like a secret hidden. */
  excerpt: string;
}

export type Fit = 'fits' | 'partial' | 'excessive';

/** What a reviewer says of this pin. Its evidence has been checked against the files. */
export interface Review {
  reviewer: string;
  values: Partial<PerRight<Cell>>;
  /** Whether the reach suits the purpose. armspan never computes this. */
  fit: Fit | null;
}

/** A package that the subject launches or wraps. */
export interface Launched {
  /** As a source that can be read: `npm:name@1.2.3`. */
  source: string;
  /** Null unless it was fetched and read as part of the subject. */
  pin: Pin | null;
}

export interface SubjectReport {
  name: string;
  kind: SubjectKind;
  /** The folder, archive, repository or package that was given. */
  source: string;
  /** Where the subject lies in the source; `.` for its root. */
  path: string;
  pin: Pin;
  declared: DeclaredColumn;
  code: CodeColumn;
  lab: LabColumn | null;
  surplus: Surplus | null;
  beyond_static: Right[];
  /** `reach 2 · not run yet` */
  notation: string;
  /** `reach 2 · open` */
  notation_short: string;
  /** `reach 2 from code (open); lab: not run yet` */
  notation_long: string;
  advice: Advice;
  review: Review | null;
  scenarios: never[];
  statements: Statement[];
  facts: ReportedFact[];
  unread: Unread[];
  launches: Launched[];
  /** Imports and programs that armspan's tables do not know, so that what they do is not counted. */
  unknown_packages: string[];
  unknown_programs: string[];
  /** Packages of which it ships a copy. They count for what it asks of them; their source is not audited. */
  copied_packages: string[];
  /** Its own ignore files and inline suppressions, which are reported and not obeyed. */
  suppressions: Unread[];
}

/** Something in a source that belongs to no subject and was not read. */
export interface Stray {
  source: string;
  file: string;
  reason: string;
}

export interface Report {
  format: typeof FORMAT;
  method: typeof METHOD;
  rulings: typeof RULINGS;
  subjects: SubjectReport[];
  strays: Stray[];
}
