// What the `read` tool shows of a report.
import { formatLocation } from '../method/cells.js';
import { highest, perRight, RIGHTS } from '../method/rights.js';
import { footnoteOf, levelsOf, placeGroupsOf, stepsOf, straysOf, byUrgency } from '../render/outline.js';
import { cautionsOf, labelOf, levelOf, remarksOf } from '../render/wording.js';
import type { Report, ReportedFact, SubjectReport } from '../report/types.js';
import { InputError } from '../tree/errors.js';
import { firstOf, pageOf, untrusted } from './result.js';

export interface ReadView {
  subject?: string;
  detail: 'summary' | 'facts';
  offset: number;
}

function headOf({ kind, advice, notation, code, unread }: SubjectReport): object {
  const levels = perRight((right) => `${levelOf(code[right])} ${labelOf(right, 'code', code[right])}`);
  return { kind, advice: advice.word, notation, levels, unread_parts: unread.length };
}

function rowOf(subject: SubjectReport): object {
  const { name, path } = subject;
  return { ...headOf(subject), ...untrusted({ name, path, cautions: firstOf(cautionsOf(subject), 2) }) };
}

function summaryOf(subject: SubjectReport): object {
  const { name, path, pin, code, declared, facts } = subject;
  const steps = stepsOf(subject).map((step) => ({ ...step }));
  const raised = RIGHTS.filter((right) => code[right].level);
  return {
    ...headOf(subject),
    declared_levels: perRight((right) => declared[right]?.level ?? null),
    digest: pin.digest,
    facts: facts.length,
    ...untrusted({
      name,
      path,
      version: pin.version,
      commit: pin.commit,
      cautions: cautionsOf(subject),
      steps: firstOf(steps, 6),
      places: Object.fromEntries(placeGroupsOf(subject).map(({ kind, names }) => [kind, firstOf(names, 6)])),
      evidence: Object.fromEntries(raised.map((right) => [right, code[right].evidence.split('; ').slice(0, 2)])),
      remarks: remarksOf(subject),
    }),
  };
}

/** The unread parts, then the facts that reach furthest. */
function factsOf(subjects: readonly SubjectReport[]): object[] {
  const levelOfFact = ({ levels }: ReportedFact): number => highest(Object.values(levels));
  return subjects.flatMap(({ name, unread, facts }) => {
    const owner = subjects.length > 1 ? name : undefined;
    return [
      ...unread.map(({ file, reason }) => ({ levels: 'not read', ...untrusted({ subject: owner, at: file, reason }) })),
      ...facts
        .toSorted((a, b) => levelOfFact(b) - levelOfFact(a))
        .map((fact) => ({
          levels: levelsOf(fact),
          ...untrusted({ subject: owner, at: formatLocation(fact.at), reason: fact.reason, line: fact.excerpt }),
        })),
    ];
  });
}

export function viewOfReport(report: Report, { subject, detail, offset }: ReadView): object {
  const subjects = byUrgency(report.subjects).filter(
    ({ name, path }) => subject === undefined || subject === name || subject === path,
  );
  if (subjects.length === 0)
    throw new InputError(`the source has no subject with the name or path ${subject ?? ''}; leave it out to list them`);
  const all = detail === 'facts' ? factsOf(subjects) : subjects.map(subjects.length === 1 ? summaryOf : rowOf);
  const { items, ...paging } = pageOf(all, offset);
  const strays = straysOf(report, 3);
  return {
    note: footnoteOf(report),
    ...paging,
    [detail === 'facts' ? 'facts' : 'subjects']: items,
    ...(strays.length > 0 && untrusted({ strays })),
  };
}
