import { cellOf, formatEvidence } from './cells.js';
import type { CodeColumn, LabColumn } from './columns.js';
import { has, type Unread } from './facts.js';
import type { GradedFact } from './grade.js';
import { RIGHTS, type Level, type Right } from './rights.js';
import { stepFor } from './steps.js';
import { triggerTest, TRIGGERS, type Circumstances, type Trigger } from './triggers.js';

export type AdviceWord = 'Run isolated' | 'Restrict first' | 'Keep confirmations on';

export interface Step {
  text: string;
  /** Nothing short of isolation does. */
  isolates: boolean;
}

/** A right at level 2 or 3, or one that is not known, with what to do about it. */
export interface Finding {
  right: Right;
  /** Null for what could not be read. */
  level: Level | null;
  trigger: Trigger | null;
  summary: string;
  evidence: string;
  step: Step;
  /** False when only a setting turns it on. */
  in_default_mode: boolean;
  by: 'armspan' | 'reviewer';
}

export interface Advice {
  word: AdviceWord;
  findings: Finding[];
  /** The findings' steps, each once, the most pressing first. */
  steps: Step[];
  /** Where the default is narrower than the ceiling. */
  notes: string[];
}

export interface AdviceInput extends Circumstances {
  facts: readonly GradedFact[];
  unread: readonly Unread[];
  code: CodeColumn;
  lab: LabColumn | null;
  /** A reviewer's findings and steps. They can only add. */
  added?: { findings: readonly Finding[]; steps: readonly Step[] };
}

const ISOLATION: Readonly<Record<Trigger, string>> = {
  1: 'Run it in a container or VM that other machines cannot reach.',
  2: 'Run it in a container or VM that holds one project and none of your keys.',
  3: 'Run it in a container or VM whose home holds no login but one made for it.',
  4: 'Run it in a disposable VM with no network, one input at a time.',
  5: 'Run it in a container or VM, so that what it sets up goes away with that.',
};

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** A fact is reported once, under the right that it raises most; among equals, the later right says more. */
function mainRight({ levels }: GradedFact): Right {
  return RIGHTS.reduce((best, right) => ((levels[right] ?? 0) >= (levels[best] ?? 0) ? right : best));
}

function findingsOfFacts(input: AdviceInput): Finding[] {
  const triggerOf = triggerTest(input.facts, input);
  // Making a folder says less than what is then written there.
  const raised = input.facts
    .toSorted((a, b) => Number(has(a, 'names-only')) - Number(has(b, 'names-only')))
    .map((fact) => ({
      fact,
      right: fact.action === 'docker' ? 'execution' : mainRight(fact),
      trigger: triggerOf(fact),
    }))
    .filter(({ fact, right }) => (fact.levels[right] ?? 0) >= 2);
  const groups = groupBy(raised, ({ fact, right, trigger }) =>
    [right, fact.levels[right], fact.action, trigger, fact.mode === undefined, fact.closed_by === undefined].join(),
  );
  return groups.map(([{ fact: first, right, trigger }, ...rest]) => {
    const facts: [GradedFact, ...GradedFact[]] = [first, ...rest.map(({ fact }) => fact)];
    const { level, evidence } = cellOf(
      facts.map(({ at, reason, levels }) => ({ right, at, reason, level: levels[right] ?? 0 })),
    );
    const step = stepFor(right, facts);
    return {
      right,
      level,
      trigger: trigger ?? null,
      summary: `${trigger ? `${TRIGGERS[trigger]} ` : ''}It ${first.reason}.`,
      evidence,
      step: {
        text: trigger
          ? ISOLATION[trigger] + (right === 'execution' && first.action !== 'pre-approve' ? '' : ` ${step}`)
          : step,
        isolates: trigger !== undefined,
      },
      in_default_mode: first.mode === undefined,
      by: 'armspan',
    };
  });
}

/** Unknown never counts as harmless. */
function findingsOfUnknown({ unread, code }: AdviceInput): Finding[] {
  const right = RIGHTS.find((name) => code[name].level === null) ?? RIGHTS.find((name) => !code[name].complete);
  if (right === undefined) return [];
  const common = { right, level: null, trigger: null, in_default_mode: true, by: 'armspan' } as const;
  const [first] = unread;
  if (!first) {
    const step = {
      text: `Check ${/^.*?#L\d+/.exec(code[right].evidence)?.[0] ?? 'its evidence'} and what leads there, or confine ${right} in a sandbox.`,
      isolates: false,
    };
    return [{ ...common, summary: 'A target could not be followed.', evidence: code[right].evidence, step }];
  }
  let text = `Read ${first.file} yourself, or run it in a sandbox with one project folder, no keys and no network.`;
  if (/^(?:only launches|only wraps|leaves work to) (?!a container)/.test(first.reason))
    text = 'Read what it launches (--follow fetches npm and PyPI packages), and pin that version.';
  if (first.reason.includes('remote server'))
    text = 'Send it only what you would hand to its operator, and keep the prompt on for its tools.';
  const evidence = unread
    .slice(0, 3)
    .map(({ file, line = 1, reason }) => formatEvidence({ file, line }, reason))
    .join('; ');
  return [
    {
      ...common,
      summary: 'Part of it was not read, so it may reach further.',
      evidence,
      step: { text, isolates: false },
    },
  ];
}

/** A lab run can only add to what the code shows. */
function findingsOfLab({ lab, code }: AdviceInput): Finding[] {
  return RIGHTS.flatMap((right): Finding[] => {
    const { level = null, evidence = '' } = lab?.[right] ?? {};
    if (level === null || level < 2 || level <= (code[right].level ?? 0)) return [];
    const step = {
      text: `Confine ${right} in a sandbox to what your task needs: its code does not show this.`,
      isolates: false,
    };
    return [
      {
        right,
        level,
        trigger: null,
        summary: `A lab run reached level ${level} on ${right}.`,
        evidence,
        step,
        in_default_mode: true,
        by: 'armspan',
      },
    ];
  });
}

function notesOn({ facts, code }: AdviceInput): string[] {
  return RIGHTS.flatMap((right) => {
    const byDefault = facts.reduce(
      (top, fact) => (fact.mode === undefined ? Math.max(top, fact.levels[right] ?? 0) : top),
      0,
    );
    const widest = facts.find((fact) => fact.mode !== undefined && fact.levels[right] === code[right].level);
    const level = code[right].level ?? 0;
    return widest && level >= 2 && byDefault < level
      ? [`By default, ${right} reads ${byDefault}; level ${level} needs ${widest.mode ?? ''}.`]
      : [];
  });
}

const urgency = ({ trigger, in_default_mode, level }: Finding): number =>
  (trigger ? 8 : 0) + (in_default_mode ? 4 : 0) + (level ?? 2);

/** The word follows from the findings and steps alone. */
export function wordFor(findings: readonly Finding[], steps: readonly Step[]): AdviceWord {
  if (
    findings.some(({ trigger, in_default_mode }) => trigger !== null && in_default_mode) ||
    steps.some(({ isolates }) => isolates)
  )
    return 'Run isolated';
  return findings.some(({ level }) => level === null || level >= 2) ? 'Restrict first' : 'Keep confirmations on';
}

export function adviceFor(input: AdviceInput): Advice {
  const found = [
    ...findingsOfFacts(input),
    ...findingsOfUnknown(input),
    ...findingsOfLab(input),
    ...(input.added?.findings ?? []),
  ];
  const findings = found.toSorted((a, b) => urgency(b) - urgency(a));
  const steps = groupBy(
    [...findings.map(({ step }) => step), ...(input.added?.steps ?? [])],
    ({ text, isolates }) => `${text}${String(isolates)}`,
  ).map(([step]) => step);
  return { word: wordFor(findings, steps), findings, steps, notes: notesOn(input) };
}
