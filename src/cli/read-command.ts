import type { Command } from 'commander';
import type { ReadFlags } from './read.js';

const SOURCES = `
Sources:
  ./my-skill  ./SKILL.md  skill.zip  server.mcpb  package.tgz
  github:owner/name  https://github.com/owner/name/tree/main/skills/pdf
  npm:name@1.2.3  pypi:name==1.2.3`;

export function addReadCommand(program: Command): void {
  program
    .command('read', { isDefault: true })
    .description('print the reach of every subject in the sources (the default command)')
    .argument('<source...>', 'a folder, a SKILL.md, an archive, a repository or a package')
    .option('--json', 'print the report as JSON')
    .option('-v, --verbose', 'show every fact with its source line and its route')
    .option('--follow', 'fetch and read the package that an MCP entry or a wrapper launches')
    .option('--review <file>', "check a reviewer's values, and show them beside the computed ones")
    .addHelpText('after', SOURCES)
    .action(async (sources: string[], flags: ReadFlags) => (await import('./read.js')).runRead(sources, flags));
}
