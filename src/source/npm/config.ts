import path from 'node:path';
import ini from 'ini';
import type { Client } from '../net/client.js';
import { proxyFromEnv } from '../net/proxy.js';
import { authorizationInUrl, basicAuthorization, type Route } from '../net/request.js';
import { homeOf, readCertificateFile, readSettingsFile, settingPath, webUrl } from '../net/settings.js';
import type { SourceOptions } from '../source.js';

const PUBLIC_REGISTRY = 'https://registry.npmjs.org/';

type Settings = Map<string, string>;

function fromEnvironment(env: NodeJS.ProcessEnv): Settings {
  const settings: Settings = new Map();
  for (const [name, value] of Object.entries(env)) {
    if (!/^npm_config_/i.test(name) || !value) continue;
    const key = name.slice('npm_config_'.length);
    settings.set(key.startsWith('//') ? key : key.replace(/(?!^)_/g, '-').toLowerCase(), value);
  }
  return settings;
}

function fromFile(file: string, env: NodeJS.ProcessEnv): Settings {
  const expand = (text: string): string =>
    text.replace(/\$\{([^${}?]+)(\?)?\}/g, (whole, name: string, optional) => env[name] ?? (optional ? '' : whole));
  const entries = Object.entries(ini.parse(readSettingsFile(file) ?? '') as Record<string, unknown>);
  return new Map(
    entries.flatMap(([key, value]): [string, string][] => {
      if (Array.isArray(value)) return [[expand(key), expand(value.join('\n'))]];
      return typeof value === 'string' || typeof value === 'boolean' ? [[expand(key), expand(String(value))]] : [];
    }),
  );
}

/** The user's npm settings. A project's `.npmrc` is left out: the working directory may be the subject. */
export class NpmConfig {
  private readonly settings: Settings;

  constructor(private readonly options: SourceOptions) {
    const { env } = options;
    const variables = fromEnvironment(env);
    const userFile = variables.get('userconfig') ?? path.join(homeOf(env), '.npmrc');
    this.settings = new Map([...fromFile(this.place(userFile), env), ...variables]);
    const globalFile = this.globalFile();
    if (globalFile) this.settings = new Map([...fromFile(this.place(globalFile), env), ...this.settings]);
  }

  get defaultTag(): string {
    return this.get('tag') ?? 'latest';
  }

  registryFor(name: string): URL {
    const scoped = name.startsWith('@') ? this.get(`${name.split('/', 1).join('')}:registry`) : undefined;
    const url = webUrl(scoped ?? this.get('registry') ?? PUBLIC_REGISTRY, 'the registry in your npm settings');
    if (!url.pathname.endsWith('/')) url.pathname += '/';
    return url;
  }

  /** A mirror that lists the public registry's download addresses serves those files itself. */
  tarballUrl(listed: URL, registry: URL): URL {
    const replace = this.get('replace-registry-host') ?? 'npmjs';
    const host = replace === 'npmjs' ? new URL(PUBLIC_REGISTRY).host : replace;
    if (listed.origin === registry.origin || (replace !== 'always' && listed.host !== host)) return listed;
    const base = listed.pathname.startsWith(registry.pathname) ? '' : registry.pathname.slice(0, -1);
    return new URL(registry.origin + base + listed.pathname + listed.search);
  }

  clientFor(registry: URL): Client {
    const caFile = this.get('cafile');
    const ca = caFile ? readCertificateFile(this.place(caFile)) : this.get('ca')?.replaceAll('\\n', '\n');
    const trust = { ca, ...(this.settings.get('strict-ssl') === 'false' && { rejectUnauthorized: false }) };
    return {
      timeoutMs: this.options.timeoutMs,
      routeTo: (url) => {
        // A login is kept by host alone, and one meant for https must not go out in the clear.
        const isDowngrade = registry.protocol === 'https:' && url.protocol === 'http:';
        const own = isDowngrade ? undefined : this.loginFor(url);
        const login = own ?? (url.origin === registry.origin ? this.registryLogin(registry) : {});
        return { proxy: this.proxyFor(url), authorization: login.authorization, tls: { ...trust, ...login.tls } };
      },
    };
  }

  private proxyFor(url: URL): URL | undefined {
    const { env } = this.options;
    // Unlike most programs, npm falls back on the http proxy for https.
    const fallback = env.https_proxy || env.HTTPS_PROXY ? undefined : env.http_proxy || env.HTTP_PROXY;
    const proxy = this.get('https-proxy') ?? this.get('proxy') ?? fallback;
    return proxyFromEnv(url, env, { proxy, noProxy: this.get('noproxy') });
  }

  private registryLogin(registry: URL): Route {
    return this.loginFor(registry) ?? { authorization: authorizationInUrl(registry) };
  }

  /** The login under the longest `//host/path` that the URL starts with. */
  private loginFor(url: URL): Route | undefined {
    for (let place = `//${url.host}${url.pathname}`; place.length > 2;) {
      const login = this.loginAt(place);
      if (login) return login;
      place = place.slice(0, place.endsWith('/') ? -1 : place.lastIndexOf('/') + 1);
    }
    return undefined;
  }

  private loginAt(place: string): Route | undefined {
    const [token, pair, user, password, certFile, keyFile] = [
      '_authToken',
      '_auth',
      'username',
      '_password',
      'certfile',
      'keyfile',
    ].map((key) => this.get(`${place}:${key}`));
    const login: Route = {};
    if (token) login.authorization = `Bearer ${token.trim()}`;
    else if (pair) login.authorization = `Basic ${pair.trim()}`;
    else if (user && password)
      login.authorization = basicAuthorization(user, Buffer.from(password, 'base64').toString());
    if (certFile && keyFile) {
      login.tls = { cert: readCertificateFile(this.place(certFile)), key: readCertificateFile(this.place(keyFile)) };
    }
    return (login.authorization ?? login.tls) ? login : undefined;
  }

  private globalFile(): string | undefined {
    const named = this.get('globalconfig');
    if (named || this.options.systemSettings === false) return named;
    const nodePrefix = path.resolve(process.execPath, process.platform === 'win32' ? '..' : '../..');
    return path.join(this.get('prefix') ?? (this.options.env.PREFIX || nodePrefix), 'etc', 'npmrc');
  }

  private get(key: string): string | undefined {
    const value = this.settings.get(key);
    return value === '' || value === 'null' || value === 'false' ? undefined : value;
  }

  private place(file: string): string {
    return settingPath(file, this.options.env, this.options.cwd);
  }
}
