// A report as SARIF: one result for each place in each file, so that a new host is a new alert.
import type { Finding } from '../../method/advice.js';
import { formatLocation } from '../../method/cells.js';
import { has, type Location } from '../../method/facts.js';
import { highest, RIGHTS } from '../../method/rights.js';
import { stepFor } from '../../method/steps.js';
import { TRIGGERS, triggerTest } from '../../method/triggers.js';
import { placesOf } from '../../report/places.js';
import type { Report, SubjectReport } from '../../report/types.js';
import { clip, evidenceItemsOf } from '../outline.js';
import { locatorFor, type Locate } from './locate.js';
import { sarifLog, type SarifResult } from './log.js';
import { levelRuleId, OTHER_RULES, READ_RULES, triggerRuleId } from './rules.js';

/** Reasons may cite a line or a size, which must not change a fingerprint. */
const withoutNumbers = (text: string): string => text.replace(/\d+/g, '');

function resultsOfFacts({ facts, advice }: SubjectReport): SarifResult[] {
  const triggerOf = triggerTest(facts, { takesHostileInput: advice.findings.some(({ trigger }) => trigger === 4) });
  const results = new Map<string, SarifResult & { related: { at: Location; message: string }[] }>();
  for (const fact of facts) {
    const level = highest(Object.values(fact.levels));
    const right = fact.action === 'docker' ? 'execution' : RIGHTS.findLast((name) => fact.levels[name] === level);
    const [place] = placesOf([fact]);
    if (!right || !place || (level < 2 && !has(fact, 'upload'))) continue;
    const trigger = level < 2 ? undefined : triggerOf(fact);
    let ruleId: string = level < 2 ? OTHER_RULES.upload : levelRuleId(right, level);
    if (trigger) ruleId = triggerRuleId(trigger);
    const identity = [place.kind, place.name, fact.mode === undefined ? 'default' : 'setting'];
    const key = JSON.stringify([ruleId, fact.at.file, identity]);
    const does = `It ${clip(fact.reason, 300)}.`;
    const earlier = results.get(key);
    if (earlier) {
      earlier.related.push({ at: fact.at, message: does });
      continue;
    }
    const isolation =
      trigger && advice.findings.find((finding) => finding.trigger === trigger && finding.right === right);
    const step = isolation ? isolation.step.text : level >= 2 && stepFor(right, [fact]);
    results.set(key, {
      ruleId,
      ...(fact.mode !== undefined && { level: 'note' }),
      message: [does, trigger && TRIGGERS[trigger], step].filter(Boolean).join(' '),
      at: fact.at,
      identity,
      related: (fact.route ?? []).map(({ name, ...at }) => ({ at, message: `via ${name}` })),
      properties: { levels: fact.levels, in_default_mode: fact.mode === undefined },
    });
  }
  return [...results.values()];
}

/** A result that is about the subject as a whole has no file of its own. */
const wholeOf = ({ path }: SubjectReport): Location => ({ file: path, line: 1 });

function firstLocationOf({ evidence }: Finding): Location | undefined {
  const [, file, line] = /^([^#]+)#L(\d+)/.exec(evidenceItemsOf(evidence)[0]?.where ?? '') ?? [];
  // `formatLocation` encodes only these.
  return file === undefined
    ? undefined
    : { file: file.replace(/%(?:3B|23|[01][\dA-F]|7F)/g, decodeURIComponent), line: Number(line) };
}

/** The findings that no fact and no unread part stands for. */
function resultsOfFindings(subject: SubjectReport): SarifResult[] {
  return subject.advice.findings.flatMap((finding): SarifResult[] => {
    const { by, level, right, summary, step, trigger, in_default_mode } = finding;
    if (by === 'armspan' && (level !== null || subject.unread.length > 0)) return [];
    const isolates = step.isolates || (trigger !== null && in_default_mode);
    return [
      {
        ruleId: by === 'reviewer' ? OTHER_RULES.review : OTHER_RULES.target,
        level: isolates ? 'error' : 'warning',
        message: `${summary} ${step.text}`,
        at: firstLocationOf(finding) ?? wholeOf(subject),
        identity: [right, summary],
      },
    ];
  });
}

function resultsOfGaps(subject: SubjectReport): SarifResult[] {
  return [
    ...subject.unread.map(({ file, line = 1, reason }) => ({
      ruleId: OTHER_RULES.unread,
      message: `Not read: ${file} ${reason}.`,
      at: { file, line },
      identity: [withoutNumbers(reason)],
    })),
    ...subject.unknown_packages.map((name) => ({
      ruleId: OTHER_RULES.imports,
      message: `armspan does not know ${name}; what it imports from there may reach further.`,
      at: wholeOf(subject),
      identity: [name],
    })),
    ...subject.suppressions.map(({ file, line = 1, reason }) => ({
      ruleId: OTHER_RULES.suppression,
      message: `${file} ${reason}, which armspan does not obey.`,
      at: { file, line },
      identity: [withoutNumbers(reason)],
    })),
  ];
}

function placed(result: SarifResult, locate: Locate, owner: string): SarifResult {
  const { at, isExact } = locate(result.at, owner);
  const { file } = result.at;
  const isNamed = isExact || file === owner || result.message.includes(file);
  return {
    ...result,
    at,
    message: isNamed ? result.message : `${result.message} (${formatLocation(result.at)})`,
    // A fetched package's name is followed by its version, which an update changes.
    identity: isExact ? result.identity : [...result.identity, file.replace(/^(\w+:@?[^@]+)@[^/]*/, '$1')],
    related: result.related?.flatMap((step) => {
      const found = locate(step.at, owner);
      return found.isExact ? { ...step, at: found.at } : [];
    }),
  };
}

/** `cwd` is what the report's sources were resolved against. */
export function sarifOf(report: Report, cwd: string): object {
  const locators = new Map<string, Locate>();
  const locatorOf = (source: string): Locate => {
    const locate = locators.get(source) ?? locatorFor(source, cwd);
    locators.set(source, locate);
    return locate;
  };
  const ofSubjects = report.subjects.flatMap((subject) =>
    [...resultsOfFacts(subject), ...resultsOfFindings(subject), ...resultsOfGaps(subject)]
      .map((result) => placed(result, locatorOf(subject.source), subject.path))
      .map((result) => ({
        ...result,
        message: `${clip(subject.name, 100)}: ${result.message}`,
        identity: [subject.name, ...result.identity],
      })),
  );
  const ofStrays = report.strays.map(({ source, file, reason }) => {
    const message = `Not read: ${file} ${reason}.`;
    const result = { ruleId: OTHER_RULES.unread, level: 'note' as const, message, at: { file, line: 1 }, identity: [] };
    return placed(result, locatorOf(source), '.');
  });
  return sarifLog({
    category: 'armspan/read',
    rules: READ_RULES,
    results: [...ofSubjects, ...ofStrays],
    properties: {
      format: report.format,
      method: report.method,
      rulings: report.rulings,
      subjects: report.subjects.map(({ name, kind, path, pin, notation, advice }) => ({
        name,
        kind,
        path,
        pin,
        notation,
        advice: advice.word,
      })),
    },
  });
}
