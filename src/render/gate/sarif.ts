import { isLocal } from '../../gate/pair.js';
import { LOCK_FILE, type Check, type CheckFinding, type CheckRule, type Diff } from '../../gate/types.js';
import type { Location } from '../../method/facts.js';
import { sarifLog, type SarifLevel, type SarifResult, type SarifRule } from '../sarif/log.js';

const RELOCK = 'Review the change. If it is wanted, run `armspan lock` and commit armspan.lock.';
const EXEMPT = 'Narrow the subject, or add an exemption for its digest to the policy, with a reason.';

const RULES: Readonly<Record<CheckRule, readonly [SarifLevel, title: string, description: string, help: string]>> = {
  'reach-grew': [
    'error',
    'Reach grew',
    'A subject reaches a place or level that it did not, or less of it can be read.',
    RELOCK,
  ],
  unlocked: ['error', 'Not in the lock', 'A skill, plugin or MCP server appeared that was never approved.', RELOCK],
  'version-back': [
    'error',
    'A version went back',
    'A subject, or a package that it launches, is older than the approved one.',
    RELOCK,
  ],
  'content-changed': [
    'note',
    'Content changed',
    'The bytes of a subject changed, and no more reach was found.',
    RELOCK,
  ],
  'reading-changed': [
    'warning',
    "armspan's reading changed",
    'The bytes are those that were approved, and armspan now reads them differently.',
    RELOCK,
  ],
  removed: ['note', 'No longer there', 'A subject in the lock was not found.', 'Run `armspan lock` to drop it.'],
  unpinned: [
    'warning',
    'Unpinned server',
    'What is started can change while no file of the project does.',
    'Name an exact version, commit or image digest.',
  ],
  ceiling: ['error', 'Above a ceiling', 'A right is at a higher level than the policy allows.', EXEMPT],
  'host-not-allowed': [
    'error',
    'Host not allowed',
    'A subject can contact a host that the policy does not list.',
    EXEMPT,
  ],
  'unknown-reach': [
    'error',
    'Reach not known',
    'Too little of a subject was read to show that it keeps to the policy.',
    EXEMPT,
  ],
  'stale-exemption': [
    'warning',
    'Stale exemption',
    'An exemption matches no subject, or waives nothing that fails.',
    'Remove it from the policy.',
  ],
  'not-in-force': [
    'note',
    'Not in force',
    'A lock, policy or exemption does not count where it stands.',
    'It counts once it is in the base commit.',
  ],
};

function ruleOf(id: string, [level, title, description, help]: (typeof RULES)[CheckRule]): SarifRule {
  return {
    id: `gate/${id}`,
    title,
    description,
    help,
    level,
    tags: ['security'],
    severity: { error: 7, warning: 4, note: 1 }[level],
  };
}

/** Turns a path of the result into one from the repository's root. Undefined where the repository has no such file. */
export type Locate = (file: string) => string | undefined;

/** An alert must stand on a file of the repository, so a line of a package is named in the text instead. */
function placed(
  message: string,
  at: Location | null,
  file: string | undefined,
  fallback: string,
): Pick<SarifResult, 'at' | 'message'> {
  if (at && file !== undefined) return { message, at: { ...at, file } };
  return { message: at ? `${message} (${at.file}#L${at.line})` : message, at: { file: fallback, line: 1 } };
}

export function sarifOfCheck(
  { subjects, findings, passed, method, rulings }: Check,
  locate: Locate,
  prefix: string,
): object {
  const resultOf = (finding: CheckFinding, subject?: Check['subjects'][number]): SarifResult => {
    const { rule, name, message, fails, exemption, at } = finding;
    const text = `${subject ? `${subject.name}: ` : ''}${message}${exemption === null ? '' : `; exempt: ${exemption}`}`;
    const file = at && (!subject || isLocal(subject.source)) ? locate(at.file) : undefined;
    return {
      ruleId: `gate/${rule}`,
      level: fails ? 'error' : exemption === null ? RULES[rule][0] : 'note',
      identity: [subject?.path ?? '', subject?.name ?? '', name],
      ...placed(text, at, file, prefix + LOCK_FILE),
    };
  };
  return sarifLog({
    category: 'armspan/check',
    rules: Object.entries(RULES).map(([id, rule]) => ruleOf(id, rule)),
    results: [
      ...subjects.flatMap((subject) => subject.findings.map((finding) => resultOf(finding, subject))),
      ...findings.map((finding) => resultOf(finding)),
    ],
    properties: { passed, method, rulings },
  });
}

/** Only what was gained is an alert. `locate` takes paths of the new source. */
export function sarifOfDiff({ subjects, unread, grew, method, rulings }: Diff, locate: Locate): object {
  const ruleId = 'gate/reach-grew';
  const resultOf = (message: string, at: Location, identity: string[]): SarifResult => ({
    ruleId,
    message,
    at: { ...at, file: locate(at.file) ?? at.file },
    identity,
  });
  const [, title, description] = RULES['reach-grew'];
  return sarifLog({
    category: 'armspan/diff',
    rules: [ruleOf('reach-grew', ['warning', title, description, 'Review the change before you take the update.'])],
    results: [
      ...subjects.flatMap(({ name: subject, new: now, changes }) =>
        changes
          .filter(({ reach }) => reach === 'more')
          .map(({ topic, name, summary, at }) =>
            resultOf(`${subject}: ${summary}`, at ?? { file: now?.path ?? '.', line: 1 }, [subject, topic, name]),
          ),
      ),
      ...unread.map(({ file, reason }) => resultOf(`Not read: ${file} ${reason}`, { file, line: 1 }, [reason])),
    ],
    properties: { grew, method, rulings },
  });
}
