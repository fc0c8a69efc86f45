// Builds a SARIF 2.1.0 log within the rules and limits of GitHub code scanning. Print it with `toJson`.
import { createHash } from 'node:crypto';
import manifest from '../../../package.json' with { type: 'json' };
import type { Location } from '../../method/facts.js';
import { plain } from '../plain.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub keeps no more results of a run than this. */
const MOST_RESULTS = 5000;
const MOST_RELATED = 9;
const LONGEST_TEXT = 1024;

export type SarifLevel = 'error' | 'warning' | 'note';
const RANKS: readonly SarifLevel[] = ['error', 'warning', 'note'];

export interface SarifLocation extends Location {
  /** One past the last character of the last line. Without it, the region ends where that line starts. */
  end_column?: number;
}

export interface SarifRule {
  /** Alerts are tied to it, so it never changes. */
  id: string;
  title: string;
  description: string;
  help: string;
  level: SarifLevel;
  /** GitHub's `security-severity`, from 0.1 to 10. */
  severity?: number;
  tags?: readonly string[];
}

export interface SarifResult {
  ruleId: string;
  /** Default: that of the rule. */
  level?: SarifLevel;
  /** Plain text, which is made inert here. */
  message: string;
  /** Its `file` is relative to the repository's root, with forward slashes. */
  at: SarifLocation;
  /** What makes this the same result in a later run, beside its rule and file. No line numbers. */
  identity: readonly string[];
  related?: readonly { at: SarifLocation; message: string }[];
  properties?: Readonly<Record<string, unknown>>;
}

export interface SarifRun {
  /** Keeps the alerts of one command apart from those of another: `armspan/read`. */
  category: string;
  rules: readonly SarifRule[];
  results: readonly SarifResult[];
  properties?: Readonly<Record<string, unknown>>;
}

function clip(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** In a message, square brackets make a link (SARIF 3.11.6) and braces a placeholder (3.11.5). */
function messageOf(text: string): { text: string } {
  return {
    text: plain(clip(text))
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function uriOf(file: string): string {
  // A lone surrogate has no encoding; the trip through UTF-8 replaces it.
  return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}

function physicalLocationOf({ file, line, end_line = line, end_column = 1 }: SarifLocation): object {
  const startLine = Math.max(1, line);
  return {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine, startColumn: 1, endLine: Math.max(startLine, end_line), endColumn: end_column },
  };
}

function ruleOf({ id, title, description, help, level, severity, tags = [] }: SarifRule): object {
  return {
    id,
    name: id.replace(/(?:^|[^a-z\d]+)([a-z\d])/gi, (_, first: string) => first.toUpperCase()),
    shortDescription: { text: clip(title) },
    fullDescription: { text: clip(description) },
    help: { text: help },
    defaultConfiguration: { level },
    properties: { tags, ...(severity !== undefined && { 'security-severity': severity.toFixed(1) }) },
  };
}

export function sarifLog({ category, rules, results, properties }: SarifRun): object {
  const seen = new Map<string, number>();
  const all = results.map(({ ruleId, level, message, at, identity, related = [], properties: own }) => {
    const ruleIndex = rules.findIndex(({ id }) => id === ruleId);
    const rule = rules[ruleIndex];
    if (!rule) throw new Error(`a result names the unknown rule ${ruleId}`);
    const hash = createHash('sha256')
      .update(JSON.stringify([ruleId, at.file, identity]))
      .digest('hex')
      .slice(0, 16);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return {
      ruleId,
      ruleIndex,
      level: level ?? rule.level,
      message: messageOf(message),
      locations: [{ physicalLocation: physicalLocationOf(at) }],
      partialFingerprints: { primaryLocationLineHash: `${hash}:${occurrence}` },
      ...(related.length > 0 && {
        relatedLocations: related.slice(0, MOST_RELATED).map((step, index) => ({
          id: index + 1,
          physicalLocation: physicalLocationOf(step.at),
          message: messageOf(step.message),
        })),
      }),
      ...(own && { properties: own }),
    };
  });
  const left = all.length - MOST_RESULTS;
  const notice = `${left} of ${all.length} results are left out, the mildest first; --json lists everything.`;
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'armspan', semanticVersion: manifest.version, rules: rules.map(ruleOf) } },
        automationDetails: { id: `${category}/` },
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: left > 0 ? [{ level: 'warning', message: { text: notice } }] : [],
          },
        ],
        columnKind: 'utf16CodeUnits',
        results: all.sort((a, b) => RANKS.indexOf(a.level) - RANKS.indexOf(b.level)).slice(0, MOST_RESULTS),
        ...(properties && { properties }),
      },
    ],
  };
}
