import type { Command } from 'commander';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('offer read and diff to an agent, as an MCP server on standard input and output')
    .argument('[folder...]', 'the only folders that it may read; default: the working directory')
    .option('--allow-remote', 'let it fetch npm, PyPI, GitHub and GitLab sources, and follow launched packages')
    .action(async (folders: string[], { allowRemote = false }: { allowRemote?: boolean }) => {
      const [{ serve }, { warn }] = await Promise.all([import('../mcp/server.js'), import('./terminal.js')]);
      serve({ folders, allowRemote, cwd: process.cwd(), onError: warn });
    });
}
