// Values that a person or a model proposes. They are taken only with evidence that resolves, and only for one pin.
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Finding, Step } from '../method/advice.js';
import type { Cell } from '../method/cells.js';
import { RIGHTS, type Level, type Right } from '../method/rights.js';
import type { Trigger } from '../method/triggers.js';
import type { Subject } from '../subjects/subject.js';
import type { Data } from '../tree/data.js';
import { causeOf, InputError } from '../tree/errors.js';
import { parseYaml } from '../tree/formats.js';
import { decodeText } from '../tree/text.js';
import { FORMAT, type Fit, type Review } from './types.js';

export interface CheckedReview {
  review: Review;
  findings: Finding[];
  steps: Step[];
}

const FITS: readonly Fit[] = ['fits', 'partial', 'excessive'];

export class ReviewFile {
  private readonly data: Data;
  private readonly realPath: string;
  private readonly unused: Set<Data>;

  constructor(
    private readonly name: string,
    cwd: string,
  ) {
    try {
      this.realPath = realpathSync(path.resolve(cwd, name));
      const { data, fault } = parseYaml(decodeText(readFileSync(this.realPath)));
      if (fault !== undefined) throw new Error(fault);
      this.data = data;
    } catch (error) {
      throw new InputError(`cannot read the review ${name}: ${causeOf(error)}`);
    }
    this.expectKeys(this.data, ['format', 'reviewer', 'subjects']);
    if (this.data.get('format').text !== String(FORMAT))
      this.fail(this.data.get('format'), `"format" must be ${FORMAT}`);
    this.textOf(this.data, 'reviewer');
    this.unused = new Set(this.data.get('subjects').items);
    if (this.unused.size === 0) this.fail(this.data, '"subjects" lists nothing');
  }

  private fail(node: Data, message: string): never {
    throw new InputError(`${this.name}:${node.line}: ${message}`);
  }

  private expectKeys(node: Data, keys: readonly string[]): void {
    for (const [key, child] of node.entries)
      if (!keys.includes(key)) this.fail(child, `"${key}" is not one of ${keys.join(', ')}`);
  }

  private textOf(node: Data, key: string): string {
    return node.get(key).text?.trim() ?? this.fail(node, `"${key}" is missing`);
  }

  private oneOf<T extends string | number>(node: Data, key: string, allowed: readonly T[]): T {
    return (
      allowed.find((value) => String(value) === this.textOf(node, key)) ??
      this.fail(node.get(key), `"${key}" must be one of ${allowed.join(', ')}`)
    );
  }

  /** Checks an evidence line against the method's format and the subject's files. */
  private cellOf(node: Data, subject: Subject): Cell {
    const written = this.oneOf<Level | '?'>(node, 'level', [0, 1, 2, 3, '?']);
    const [level, evidence, at] = [
      written === '?' ? null : written,
      this.textOf(node, 'evidence'),
      node.get('evidence'),
    ];
    if (level === null || level === 0) {
      const start = level === 0 ? 'none found: ' : 'no evidence: ';
      return evidence.startsWith(start)
        ? { level, evidence }
        : this.fail(at, `evidence for ${written} starts with "${start}"`);
    }
    const cited = evidence.split('; ').map((item) => {
      const [, name = '', first = '', last = first] =
        /^(.+?)#L(\d+)(?:-(\d+))? \S/.exec(item) ?? this.fail(at, `"${item}" is not of the form file#L1 reason`);
      const file = subject.tree.find(name) ?? this.fail(at, `${name} is not a file of ${subject.name}`);
      const lines = file.text().replace(/\n$/, '').split('\n');
      if (Number(first) < 1 || Number(last) < Number(first) || Number(last) > lines.length)
        this.fail(at, `${name} has lines 1 to ${lines.length}`);
      return (
        lines
          .slice(Number(first) - 1, Number(last))
          .join('\n')
          .trim() || this.fail(at, `${name}#L${first} is empty`)
      );
    });
    const quote = node.get('quote').text;
    if (quote !== undefined && !cited.some((text) => text.includes(quote.trim())))
      this.fail(node.get('quote'), 'the quote is not in the lines that the evidence names');
    if (level === 3 && !/(?:\. |, (?:which|so|because) ).{12,}/.test(evidence))
      this.fail(at, 'a 3 needs a sentence of justification after its reason');
    return { level, evidence };
  }

  private stepOf(node: Data): Step {
    this.expectKeys(node, ['text', 'isolates']);
    return { text: node.text ?? this.textOf(node, 'text'), isolates: node.get('isolates').boolean ?? false };
  }

  private findingOf(node: Data, subject: Subject): Finding {
    this.expectKeys(node, ['right', 'level', 'trigger', 'summary', 'evidence', 'quote', 'step', 'in_default_mode']);
    if (!node.get('step').exists) this.fail(node, 'every finding needs a step');
    return {
      right: this.oneOf(node, 'right', RIGHTS),
      ...this.cellOf(node, subject),
      trigger: node.get('trigger').exists ? this.oneOf<Trigger>(node, 'trigger', [1, 2, 3, 4, 5]) : null,
      summary: this.textOf(node, 'summary'),
      step: this.stepOf(node.get('step')),
      in_default_mode: node.get('in_default_mode').boolean ?? true,
      by: 'reviewer',
    };
  }

  /** The review of a subject at this digest, if the file has one. */
  of(subject: Subject, digest: string, sourceFolder: string): CheckedReview | undefined {
    const entry = this.data.get('subjects').items.find((item) => this.textOf(item, 'digest') === digest);
    const relative = path.relative(sourceFolder, this.realPath).replaceAll(path.sep, '/');
    if (subject.files.some((file) => file.path === relative))
      throw new InputError(`the review ${this.name} lies inside ${subject.name}, which cannot review itself`);
    if (!entry) return undefined;
    this.unused.delete(entry);
    this.expectKeys(entry, ['name', 'digest', 'fit', 'values', 'findings', 'steps']);
    this.expectKeys(entry.get('values'), RIGHTS);
    const values: Review['values'] = {};
    for (const [right, node] of entry.get('values').entries) {
      this.expectKeys(node, ['level', 'evidence', 'quote']);
      values[right as Right] = this.cellOf(node, subject);
    }
    const fit = entry.get('fit').exists ? this.oneOf(entry, 'fit', FITS) : null;
    const findings = entry.get('findings').items.map((node) => this.findingOf(node, subject));
    return {
      review: { reviewer: this.textOf(this.data, 'reviewer'), values, fit },
      findings,
      steps: entry.get('steps').items.map((node) => this.stepOf(node)),
    };
  }

  /** A review of other bytes says nothing about these, and dropping it silently would pass for agreement. */
  expectUsed(subjects: readonly { name: string; pin: { digest: string } }[]): void {
    for (const entry of this.unused) {
      const namesake = subjects.find(({ name }) => name === entry.get('name').text);
      if (namesake)
        this.fail(
          entry.get('digest'),
          `${namesake.name} has changed since this review; it is now ${namesake.pin.digest}`,
        );
    }
    if (this.unused.size === this.data.get('subjects').items.length)
      this.fail(this.data.get('subjects'), 'no digest here is that of a subject that was read');
  }
}
