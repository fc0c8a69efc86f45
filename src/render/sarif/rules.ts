// The rules of `read --format sarif`. Their ids are part of the contract.
import { LEVEL_WORDS, RIGHTS, SHORT_LABELS, titleOf, type Right } from '../../method/rights.js';
import { TRIGGERS, type Trigger } from '../../method/triggers.js';
import type { SarifRule } from './log.js';

const TRIGGER_RULES: Readonly<Record<Trigger, readonly [id: string, title: string]>> = {
  1: ['open-listener', 'accepts connections without a login'],
  2: ['unasked-commands', 'runs commands without asking'],
  3: ['stored-logins', 'reads stored logins and reaches unnamed hosts'],
  4: ['hostile-input', 'runs hostile input'],
  5: ['autostart', 'starts by itself, or makes users or keys'],
};
const HELP =
  'Levels show capability, not guilt. The message gives the step that closes or contains this. ' +
  '"armspan read --verbose" shows every fact with its source line and its route.';

export const triggerRuleId = (trigger: Trigger): string => `isolate/${TRIGGER_RULES[trigger][0]}`;
export const levelRuleId = (right: Right, level: number): string => `reach/${right}-${level}`;

export const OTHER_RULES = {
  upload: 'reach/upload',
  review: 'review/finding',
  unread: 'unknown/not-read',
  target: 'unknown/target',
  imports: 'unknown/package',
  suppression: 'note/suppression',
} as const;

const OTHERS: readonly Omit<SarifRule, 'help'>[] = [
  {
    id: OTHER_RULES.upload,
    title: 'Sends local data',
    description: 'It sends local data to a host that its texts name, or that the user configures.',
    level: 'note',
  },
  {
    id: OTHER_RULES.review,
    title: "A reviewer's finding",
    description: "A finding from the reviewer's file, whose evidence was checked against the subject.",
    level: 'warning',
  },
  {
    id: OTHER_RULES.unread,
    title: 'Not read',
    description: 'armspan could not read this, so the reach may be wider than shown. Unknown never counts as harmless.',
    level: 'warning',
  },
  {
    id: OTHER_RULES.target,
    title: 'A target could not be followed',
    description: 'armspan could not tell which path, host or program this is, so the level is a lower bound.',
    level: 'warning',
  },
  {
    id: OTHER_RULES.imports,
    title: 'Imports a package that armspan does not know',
    description: 'What the subject imports from this package is not counted, and may reach further.',
    level: 'note',
  },
  {
    id: OTHER_RULES.suppression,
    title: 'Asks scanners to look away',
    description: "The subject's own ignore files and inline suppressions are reported, and not obeyed.",
    level: 'note',
  },
];

export const READ_RULES: readonly SarifRule[] = [
  ...([1, 2, 3, 4, 5] as const).map((trigger) => ({
    id: triggerRuleId(trigger),
    title: `Run isolated: ${TRIGGER_RULES[trigger][1]}`,
    description: `${TRIGGERS[trigger]} That holds in the default set-up, and no setting of its own closes it.`,
    level: 'error' as const,
    severity: 7.5,
    tags: ['security'],
  })),
  ...RIGHTS.flatMap((right) =>
    ([2, 3] as const).map((level) => ({
      id: levelRuleId(right, level),
      title: `${titleOf(right)} ${level}: ${SHORT_LABELS[right][level]}`,
      description: `This line raises ${titleOf(right)} to level ${level} (${LEVEL_WORDS[level]}) on a scale from 0 to 3.`,
      level: 'warning' as const,
      severity: level === 3 ? 6 : 3.5,
      tags: ['security', right],
    })),
  ),
  ...OTHERS,
].map((rule) => ({ ...rule, help: HELP }));
