import { isDockerSocket } from '../method/paths.js';
import { SERVER_URL_KEYS, serverEntries } from '../subjects/layout.js';
import type { Data } from '../tree/data.js';
import { declaredPath, type Collector } from './collector.js';

function readSensitiveSettings(settings: Data, out: Collector): void {
  for (const [name, setting] of settings.entries) {
    if (setting.get('sensitive').boolean) out.add('secret-input', name, setting);
  }
}

/** One entry of an MCP configuration. */
export function readServerEntry(entry: Data, out: Collector): void {
  for (const key of SERVER_URL_KEYS) out.addUrl(entry.get(key));
}

/** The MCP registry's `server.json`. */
export function readRegistryManifest(manifest: Data, out: Collector): void {
  for (const remote of manifest.get('remotes').items) out.addUrl(remote.get('url'));
  for (const item of manifest.get('packages').items) {
    const transport = item.get('transport', 'type');
    if (transport.text !== undefined && transport.text !== 'stdio') out.add('serves-http', transport.text, transport);
  }
  // Any input may be secret: a variable, a header or an argument.
  for (const [key, node] of manifest.walk()) {
    if (node.get('isSecret').boolean) out.add('secret-input', node.get('name').text ?? key, node.get('isSecret'));
  }
}

/** An MCP bundle's `manifest.json`. */
export function readBundleManifest(manifest: Data, out: Collector): void {
  readSensitiveSettings(manifest.get('user_config'), out);
}

/** `server.yaml` of Docker's MCP catalog. */
export function readDockerManifest(manifest: Data, out: Collector): void {
  const run = manifest.get('run');
  out.addEach('host', run.get('allowHosts'));
  out.addUrl(manifest.get('remote', 'url'));
  if (run.get('disableNetwork').boolean) out.add('no-network', '', run.get('disableNetwork'));
  if (/^(?:root|0)(?::|$)/.test(run.get('user').text ?? '')) out.add('privileged', 'root', run.get('user'));
  if (run.get('privileged').boolean) out.add('privileged', 'a privileged container', run.get('privileged'));
  for (const volume of run.get('volumes').items) {
    const path = declaredPath(volume.text?.split(':')[0] ?? '');
    const isReadOnly = volume.text?.endsWith(':ro') === true && path !== '/' && path !== '~' && !isDockerSocket(path);
    out.add(isReadOnly ? 'reads-path' : 'mounts-path', path, volume);
  }
  for (const secret of manifest.get('config', 'secrets').items) {
    out.add('secret-input', secret.get('env').text ?? secret.get('name').text ?? 'a secret', secret);
  }
}

/** A plugin's or a Gemini extension's manifest. */
export function readPluginManifest(manifest: Data, out: Collector): void {
  readSensitiveSettings(manifest.get('userConfig'), out);
  for (const setting of manifest.get('settings').items) {
    const name = setting.get('envVar').text ?? setting.get('name').text ?? 'a setting';
    if (setting.get('sensitive').boolean) out.add('secret-input', name, setting);
  }
  const excluded = manifest.get('excludeTools');
  if (excluded.texts.length > 0) out.add('disallows-tools', excluded.texts.join(', '), excluded);
  for (const [, entry] of serverEntries(manifest.get('mcpServers'))) readServerEntry(entry, out);
}
