import { Option, type Command } from 'commander';

export const READ_FORMATS = ['text', 'json', 'sarif', 'markdown', 'html', 'badge', 'shields'] as const;
export type ReadFormat = (typeof READ_FORMATS)[number];

export interface ReadFlags {
  json?: boolean;
  format?: ReadFormat;
  verbose?: boolean;
  follow?: boolean;
  review?: string;
  failOn?: string;
}

const HELP = `
Sources:
  ./my-skill  ./SKILL.md  skill.zip  server.mcpb  package.tgz
  github:owner/name  https://github.com/owner/name/tree/main/skills/pdf
  npm:name@1.2.3  pypi:name==1.2.3

Terms of --fail-on, with commas between them:
  3              any right at this level or above
  network=2      this right at this level or above
  isolate        the advice is "Run isolated"
  restrict       the advice is "Restrict first" or "Run isolated"
  unknown        anything is unread or unknown
  allow-unknown  an unknown level passes; otherwise it fails the terms above`;

/** A second `--fail-on` adds to the first, so that no term of a gate is dropped. */
function addTerms(terms: string, earlier: string | undefined): string {
  return earlier === undefined ? terms : `${earlier},${terms}`;
}

export function addReadCommand(program: Command): void {
  program
    .command('read', { isDefault: true })
    .description('print the reach of every subject in the sources (the default command)')
    .argument('<source...>', 'a folder, a SKILL.md, an archive, a repository or a package')
    .addOption(new Option('--format <format>', 'how to print the report; text unless given').choices(READ_FORMATS))
    .option('--json', 'the same as --format json')
    .option('-v, --verbose', 'show every fact with its source line and its route')
    .option('--follow', 'fetch and read the package that an MCP entry or a wrapper launches')
    .option('--review <file>', "check a reviewer's values, and show them beside the computed ones")
    .option('--fail-on <terms>', 'exit with 1 when a subject reaches this far', addTerms)
    .addHelpText('after', HELP)
    .action(async (sources: string[], flags: ReadFlags) => (await import('./read.js')).runRead(sources, flags));
}
