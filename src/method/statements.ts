import { preApprovalLevel } from './approvals.js';
import type { Reading } from './cells.js';
import { distinctServices } from './credentials.js';
import type { Fact, Location } from './facts.js';
import { gradeMount, gradeRead, gradeWrite, type Levels } from './grade-paths.js';
import { RIGHTS } from './rights.js';

export type Claim =
  | 'pre-approves'
  | 'disallows-tools'
  | 'auto-mode'
  | 'bypass-mode'
  | 'all-tools-read-only'
  | 'tool-modifies'
  | 'all-tools-closed-world'
  | 'tool-open-world'
  | 'no-network'
  | 'host'
  | 'serves-http'
  | 'no-files'
  | 'reads-path'
  | 'writes-path'
  | 'mounts-path'
  | 'no-shell'
  | 'requires-program'
  | 'shell'
  | 'privileged'
  | 'secret-input';

/** Something that the author states explicitly. */
export interface Statement {
  claim: Claim;
  /** The rule, host, path, program, variable or setting that it is about. */
  value: string;
  at: Location;
}

function asFact({ value, at }: Statement): Fact {
  return {
    action: 'read',
    target: { text: value, origin: value.startsWith('<') ? 'user' : 'literal' },
    at,
    traits: [],
  };
}

/** A path states its Files level; it says something of the other rights only where it raises them. */
function ofPath({ files = 0, ...others }: Levels): Levels {
  return { files, ...Object.fromEntries(Object.entries(others).filter(([, level]) => level > 0)) };
}

function gradeStatement(statement: Statement, severalServices: boolean): [Levels, string] {
  const { claim, value } = statement;
  switch (claim) {
    case 'pre-approves':
      return [{ approval: preApprovalLevel(value) }, `pre-approves ${value}`];
    case 'disallows-tools':
      return [{ approval: 0 }, `only takes tools away: ${value}`];
    case 'auto-mode':
      return [{ approval: 2 }, `names an auto mode: ${value}`];
    case 'bypass-mode':
      return [{ approval: 3 }, `names a bypass mode: ${value}`];
    case 'all-tools-read-only':
      return [{ files: 1 }, 'marks every tool read-only'];
    case 'tool-modifies':
      return [{ files: 2 }, `marks a tool with ${value}`];
    case 'all-tools-closed-world':
      return [{ network: 1 }, 'marks every tool with openWorldHint: false'];
    case 'tool-open-world':
      return [{ network: 2 }, 'marks a tool with openWorldHint: true'];
    case 'no-network':
      return [{ network: 0 }, 'turns the network off'];
    case 'host':
      return [{ network: value.includes('*') ? 2 : 1 }, `allows the host ${value}`];
    case 'serves-http':
      return [{ network: 3 }, `serves the ${value} transport`];
    case 'no-files':
      return [{ files: 0 }, 'asks for no files'];
    case 'reads-path':
      return [ofPath(gradeRead(asFact(statement))), `asks to read ${value}`];
    case 'writes-path':
      return [ofPath(gradeWrite(asFact(statement), false)), `asks to write ${value}`];
    case 'mounts-path':
      return [ofPath(gradeMount(asFact(statement))), `mounts ${value}`];
    case 'no-shell':
      return [{ execution: 0 }, 'asks for no shell'];
    case 'requires-program':
      return [{ execution: 1 }, `requires ${value}`];
    case 'shell':
      return [{ execution: 2 }, 'asks for a shell'];
    case 'privileged':
      return [{ execution: 3 }, `runs as ${value}`];
    case 'secret-input':
      return [{ secrets: severalServices ? 2 : 1 }, `asks for the secret ${value}`];
  }
}

export function declaredReadings(statements: readonly Statement[]): Reading[] {
  const secrets = statements.filter(({ claim }) => claim === 'secret-input');
  const severalServices = distinctServices(secrets.map(({ value }) => value)).length > 1;
  return statements.flatMap((statement) => {
    const [levels, reason] = gradeStatement(statement, severalServices);
    return RIGHTS.flatMap((right) => {
      const level = levels[right];
      return level === undefined ? [] : [{ right, level, at: statement.at, reason }];
    });
  });
}
