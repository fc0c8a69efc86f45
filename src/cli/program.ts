import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addGateCommands } from './gate-commands.js';
import { addMcpCommand } from './mcp-command.js';
import { addReadCommand } from './read-command.js';

/** Each command loads its code when it runs, so that `--help` and `--version` are quick. */
export function buildProgram(): Command {
  const program = new Command('armspan')
    .description('Tells you what an agent skill, MCP server or plugin can reach before you run it.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', '\nExit status: 0 done, 1 a gate that you asked for failed, 2 bad usage or input.');

  addReadCommand(program);
  addGateCommands(program);
  addMcpCommand(program);
  return program;
}
