import path from 'node:path';
import { InputError } from '../../tree/errors.js';
import type { Client } from '../net/client.js';
import { proxyFromEnv } from '../net/proxy.js';
import { authorizationInUrl, basicAuthorization } from '../net/request.js';
import { homeOf, readCertificateFile, readSettingsFile, settingPath, webUrl } from '../net/settings.js';
import type { SourceOptions } from '../source.js';
import { readPipSettings } from './pip-settings.js';
import { type IndexSetting, uvIndexesInEnvironment, uvIndexesInFiles, wordsOf } from './uv-settings.js';

const PUBLIC_INDEX = 'https://pypi.org/simple/';

export interface Index {
  url: URL;
  client: Client;
}

/** The login for a host in `.netrc`. The `default` entry is left out, as it would go to any host that a redirect names. */
function netrcAuthorization(host: string, { env, cwd }: SourceOptions): string | undefined {
  const files = env.NETRC
    ? [settingPath(env.NETRC, env, cwd)]
    : ['.netrc', '_netrc'].map((name) => path.join(homeOf(env), name));
  const text = files.map(readSettingsFile).find((content) => content !== undefined) ?? '';
  const lines = text.split('\n').filter((line) => !line.trimStart().startsWith('#'));
  const words = (lines.join('\n').match(/"[^"\n]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, '$1'));
  const start = words.findIndex((word, index) => word === 'machine' && words[index + 1] === host);
  if (start < 0) return undefined;
  const fields = new Map<string | undefined, string | undefined>();
  for (let at = start + 2; ['login', 'password', 'account'].includes(words[at] ?? ''); at += 2) {
    fields.set(words[at], words[at + 1]);
  }
  return basicAuthorization(fields.get('login') ?? '', fields.get('password') ?? '');
}

function namedAuthorization(name: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  if (name === undefined) return undefined;
  const prefix = `UV_INDEX_${name.toUpperCase().replace(/[^A-Z0-9]/g, '_')}`;
  const [user, password] = [env[`${prefix}_USERNAME`], env[`${prefix}_PASSWORD`]];
  return user || password ? basicAuthorization(user ?? '', password ?? '') : undefined;
}

function indexOf(setting: IndexSetting, pip: Map<string, string>, options: SourceOptions): Index {
  const { env, cwd } = options;
  const url = webUrl(setting.url, 'an index in your pip or uv settings');
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  const login = authorizationInUrl(url) ?? namedAuthorization(setting.name, env);
  const certificate = (file?: string): string | undefined =>
    file ? readCertificateFile(settingPath(file, env, cwd)) : undefined;
  const ca = certificate(pip.get('cert') || env.REQUESTS_CA_BUNDLE || env.CURL_CA_BUNDLE || env.SSL_CERT_FILE);
  const identity = certificate(pip.get('client-cert') || env.SSL_CLIENT_CERT);
  const unchecked = [...wordsOf(pip.get('trusted-host')), ...wordsOf(env.UV_INSECURE_HOST)];
  const client: Client = {
    timeoutMs: options.timeoutMs,
    routeTo: (target) => {
      const isIndex = target.origin === url.origin;
      const mayLogIn = isIndex || target.protocol === 'https:';
      const isUnchecked = unchecked.includes(target.host) || unchecked.includes(target.hostname);
      return {
        proxy: proxyFromEnv(target, env, { proxy: pip.get('proxy') }),
        authorization:
          (isIndex ? login : undefined) ?? (mayLogIn ? netrcAuthorization(target.hostname, options) : undefined),
        tls: {
          ca,
          ...(isIndex && { cert: identity, key: identity }),
          ...(isUnchecked && { rejectUnauthorized: false }),
        },
      };
    },
  };
  return { url, client };
}

/** The indexes to ask, in order: the extra ones, then the default. The first that has a project is used, as uv does. */
export function configuredIndexes(options: SourceOptions): Index[] {
  const pip = readPipSettings(options);
  if (/^(?:1|true|yes|on)$/i.test(pip.get('no-index') ?? '')) {
    throw new InputError('your pip settings turn package indexes off (no-index)');
  }
  const pipIndexes = (extra?: string, main?: string): IndexSetting[] => [
    ...wordsOf(extra).map((url) => ({ url, isDefault: false })),
    ...wordsOf(main).map((url) => ({ url, isDefault: true })),
  ];
  const settings = [
    ...uvIndexesInEnvironment(options.env),
    ...pipIndexes(options.env.PIP_EXTRA_INDEX_URL, options.env.PIP_INDEX_URL),
    ...uvIndexesInFiles(options),
    ...pipIndexes(pip.get('extra-index-url'), pip.get('index-url')),
  ];
  const main = settings.find(({ isDefault }) => isDefault) ?? { url: PUBLIC_INDEX, isDefault: true };
  return [...settings.filter(({ isDefault }) => !isDefault), main]
    .filter(({ url }, position, all) => all.findIndex((other) => other.url === url) === position)
    .map((setting) => indexOf(setting, pip, options));
}
