import { isNode, parseDocument } from 'yaml';
import type { Level, PerRight, Right } from '../method/rights.js';
import { causeOf, InputError } from '../tree/errors.js';
import { decodeText, lineFinder } from '../tree/text.js';
import { expectKnownFormat, faultIn } from './documents.js';
import { POLICY_SCHEMA } from './schemas.js';

/** A right's ceiling, the list of hosts, the rule that reach must be known, or the comparison with the lock. */
export type Waiver = Right | 'hosts' | 'unknown' | 'lock';

export interface Exemption {
  digest: string;
  waives: Waiver[];
  reason: string;
  /** A name for the people who read the file. */
  subject?: string;
  line: number;
}

export interface Policy {
  file: string;
  ceilings: Partial<PerRight<Level>>;
  /** Absent when every host is allowed. */
  allowed_hosts?: string[];
  exemptions: Exemption[];
}

/** Parses YAML or JSON. `name` is what errors call the file. */
export function parsePolicy(bytes: Uint8Array, file: string, name = file): Policy {
  const text = decodeText(bytes);
  const lineAt = lineFinder(text);
  const document = parseDocument(text, { logLevel: 'silent', prettyErrors: false });
  const [error] = document.errors;
  if (error) throw new InputError(`${name}:${lineAt(error.pos[0])}: ${causeOf(error)}`);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    const hint = /alias/i.test(causeOf(cause)) ? '; a host that starts with * needs quotes' : '';
    throw new InputError(`${name}: ${causeOf(cause)}${hint}`);
  }
  const lineOf = (keys: readonly (string | number)[]): number => {
    const node = document.getIn(keys, true);
    return isNode(node) ? lineAt(node.range?.[0] ?? 0) : 1;
  };
  expectKnownFormat(value, name);
  const fault = faultIn(value, POLICY_SCHEMA);
  if (fault) throw new InputError(`${name}:${lineOf(fault.path)}: ${fault.message}`);
  const { ceilings = {}, allowed_hosts, exemptions = [] } = value as Partial<Policy>;
  return {
    file,
    ceilings,
    allowed_hosts: allowed_hosts?.map((host) => host.toLowerCase()),
    exemptions: exemptions.map((exemption, index) => ({ ...exemption, line: lineOf(['exemptions', index]) })),
  };
}
