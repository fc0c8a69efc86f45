import { Option, type Command } from 'commander';
import type { CheckFlags, DiffFlags, LockFlags } from './gate.js';

const load = (): Promise<typeof import('./gate.js')> => import('./gate.js');

function withFormats(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json', 'markdown', 'sarif']))
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'));
}

export function addGateCommands(program: Command): void {
  withFormats(program.command('diff'))
    .description('show the reach that an update adds or drops')
    .argument('<old>', 'a folder, a SKILL.md, an archive, a repository or a package')
    .argument('<new>', 'another, of any of these kinds')
    .option('--follow', 'fetch and read the package that an MCP entry or a wrapper launches')
    .addHelpText('after', '\nExample:\n  armspan diff npm:some-server@1.2.0 npm:some-server@1.3.0')
    .action(async (old: string, now: string, flags: DiffFlags) => (await load()).runDiff(old, now, flags));

  program
    .command('lock')
    .description('record the approved reach in armspan.lock')
    .argument('[source...]', "default: the project's skills, plugins and MCP servers, and all that is locked already")
    .option('--reason <text>', 'why the subjects that this adds or changes are approved')
    .option('--follow', 'read the packages that they launch, now and at every check')
    .option('--no-follow', 'stop doing so')
    .option('--json', 'print the lock')
    .action(async (sources: string[], flags: LockFlags) => (await load()).runLock(sources, flags));

  withFormats(program.command('check'))
    .description('fail when reach has grown beyond armspan.lock or the policy')
    .argument('[source...]', 'default: all that the lock watches')
    .option('--base <ref>', 'take the lock and the policy from this git ref')
    .option('--policy <file>', 'the policy file (default: armspan.policy.yaml, if there is one)')
    .option('--strict', 'also fail when content changed without more reach')
    .action(async (sources: string[], flags: CheckFlags) => (await load()).runCheck(sources, flags));
}
