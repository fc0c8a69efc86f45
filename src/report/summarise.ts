import { adviceFor } from '../method/advice.js';
import { codeColumn, declaredColumn } from '../method/columns.js';
import { readingsOf } from '../method/grade.js';
import { badgeNotation, longNotation, shortNotation } from '../method/notation.js';
import { declaredReadings } from '../method/statements.js';
import type { Subject } from '../subjects/subject.js';
import type { Examination } from './examine.js';
import type { CheckedReview } from './review.js';
import type { SubjectReport } from './types.js';

export function summarise(
  subject: Subject,
  source: string,
  found: Examination,
  reviewed: CheckedReview | undefined,
): SubjectReport {
  const { pin, statements, facts, unread, takesHostileInput } = found;
  const declared = declaredColumn(declaredReadings(statements));
  const code = codeColumn(readingsOf(facts), unread);
  return {
    name: subject.name,
    kind: subject.kind,
    source,
    path: subject.entry?.file.path ?? (subject.root || '.'),
    pin,
    declared,
    code,
    lab: null,
    surplus: null,
    beyond_static: [],
    notation: badgeNotation(code, declared, null),
    notation_short: shortNotation(code),
    notation_long: longNotation(code, declared, null),
    advice: adviceFor({ facts, unread, code, lab: null, takesHostileInput, added: reviewed }),
    review: reviewed?.review ?? null,
    scenarios: [],
    statements,
    facts,
    unread,
    launches: found.launches,
    unknown_packages: found.unknown_packages,
    unknown_programs: found.unknown_programs,
    copied_packages: found.copied_packages,
    suppressions: found.suppressions,
  };
}
