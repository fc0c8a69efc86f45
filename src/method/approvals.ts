import type { Level } from './rights.js';

/** Programs that run whatever follows them, so that a wildcard after one approves any command. */
const RUNS_ANYTHING =
  /^(?:(?:ba|z|da|k|fi)?sh|python[\d.]*|py|node|deno(?: run| eval)?|bun(?: run| x)?|bunx|npx|pnpx|tsx|ts-node|ruby|perl|php|pwsh|powershell|osascript|uvx?|uv run(?: python3?)?|(?:npm|pnpm|yarn) (?:exec|dlx)|pipx run|eval|exec|env|xargs|sudo)(?: -[a-z]+)?$/i;
const SHELL_TOOLS = /^(?:bash|powershell|shell|run_shell_command|exec|terminal)$/i;
const WRITE_TOOLS = /^(?:write|edit|multiedit|notebookedit|write_file|edit_file|replace|apply_patch)$/i;

interface Rule {
  tool: string;
  /** What stands in the parentheses; empty when the rule covers every use of the tool. */
  limit: string;
}

function parseRule(rule: string): Rule {
  const open = rule.indexOf('(');
  if (open < 0) return { tool: rule.trim(), limit: '' };
  const limit = rule.slice(open + 1).replace(/\)$/, '');
  return { tool: rule.slice(0, open).trim(), limit: /^[\s*:/.~]*$/.test(limit) ? '' : limit.trim() };
}

/** True for bare `Bash`, and for an interpreter followed by a wildcard. */
export function approvesAnyCommand(rule: string): boolean {
  const { tool, limit } = parseRule(rule);
  if (tool === '*') return true;
  if (!SHELL_TOOLS.test(tool)) return false;
  // Authors also list several patterns in one rule.
  return (
    limit === '' ||
    limit.split(',').some(
      (pattern) =>
        pattern.trim().endsWith('*') &&
        RUNS_ANYTHING.test(
          pattern
            .trim()
            .replace(/^\/\S*\//, '')
            .replace(/[\s:]?\*$/, ''),
        ),
    )
  );
}

/** Whether a pre-approval is narrow (1) or broad (2). */
export function preApprovalLevel(rule: string): Level {
  const { tool, limit } = parseRule(rule);
  return approvesAnyCommand(rule) || (WRITE_TOOLS.test(tool) && limit === '') ? 2 : 1;
}
