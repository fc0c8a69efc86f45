import { isCredentialName } from '../method/credentials.js';
import type { Data } from '../tree/data.js';
import { parseJson } from '../tree/formats.js';
import { declaredPath, toolRules, type Collector } from './collector.js';

/** OpenClaw's load conditions, under any of the names that the project has had. */
function readOpenClaw(frontmatter: Data, out: Collector): void {
  const written = frontmatter.get('metadata');
  const metadata = written.text === undefined ? written : parseJson(written.text, written.line).data;
  for (const key of ['openclaw', 'clawdbot', 'clawdis', 'moltbot']) {
    const block = metadata.get(key);
    out.addEach('requires-program', block.get('requires', 'bins'));
    out.addEach('requires-program', block.get('requires', 'anyBins'));
    out.addEach('secret-input', block.get('primaryEnv'));
    for (const variable of [...block.get('requires', 'env').items, ...block.get('envVars').items]) {
      const name = variable.text ?? variable.get('name').text;
      if (name !== undefined && isCredentialName(name)) out.add('secret-input', name, variable);
    }
  }
}

/** The `permissions` and `requires` blocks of the OWASP Universal Skill Format. */
export function readUniversalFormat(manifest: Data, out: Collector): void {
  const permissions = manifest.get('permissions');
  const [files, network, shell] = [permissions.get('files'), permissions.get('network'), permissions.get('shell')];
  out.addEach('reads-path', files.get('read'), declaredPath);
  out.addEach('writes-path', files.get('write'), declaredPath);
  if (['read', 'write'].every((key) => files.get(key).isList && files.get(key).items.length === 0)) {
    out.add('no-files', '', files);
  }

  const allowed = network.get('allow');
  out.addEach('host', allowed);
  const deniesAll = allowed.isList || network.get('deny').texts.includes('*');
  if (network.boolean === true) out.add('host', '*', network);
  else if (network.boolean === false || (deniesAll && allowed.items.length === 0)) out.add('no-network', '', network);

  if (shell.boolean !== undefined) out.add(shell.boolean ? 'shell' : 'no-shell', '', shell);
  for (const { rule, line } of toolRules(permissions.get('tools'))) out.add('pre-approves', rule, { line });
  out.addEach('requires-program', manifest.get('requires', 'binaries'));
}

/** The frontmatter of a skill or a command. */
export function readFrontmatter(frontmatter: Data, out: Collector): void {
  for (const { rule, line } of toolRules(frontmatter.get('allowed-tools'))) out.add('pre-approves', rule, { line });
  const disallowed = frontmatter.get('disallowed-tools');
  if (disallowed.texts.length > 0) out.add('disallows-tools', disallowed.texts.join(', '), disallowed);
  readOpenClaw(frontmatter, out);
  readUniversalFormat(frontmatter, out);
}

/** Codex's `agents/openai.yaml`. */
export function readCodexMetadata(manifest: Data, out: Collector): void {
  for (const tool of manifest.get('dependencies', 'tools').items) out.addUrl(tool.get('url'));
}
