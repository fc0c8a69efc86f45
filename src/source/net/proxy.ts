import { BlockList, isIP } from 'node:net';
import { webUrl } from './settings.js';

export function hostnameOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

function isInSubnet(address: string, subnet: string): boolean {
  const [network = '', bits = ''] = subnet.split('/');
  const version = isIP(network);
  if (version === 0 || version !== isIP(address) || !/^\d+$/.test(bits)) return false;
  if (Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(address, family);
}

/** Whether a `no_proxy` list names the URL's host: by `*`, domain, address or subnet, with or without a port. */
export function bypassesProxy(url: URL, list: string): boolean {
  const host = hostnameOf(url);
  return list.split(/[\s,]+/).some((item) => {
    if (item === '*') return true;
    if (item.includes('/')) return isInSubnet(host, item);
    const [, name = item, port] = isIP(item) ? [] : (/^(.*?)(?::(\d{1,5}))?$/.exec(item) ?? []);
    const domain = name.toLowerCase().replace(/^\*?\.|^\[|\]$/g, '');
    const isPort = port === undefined || Number(port) === portOf(url);
    return domain !== '' && isPort && (host === domain || host.endsWith(`.${domain}`));
  });
}

/** The proxy for a URL. A package manager's own settings win over the environment's. */
export function proxyFromEnv(
  url: URL,
  env: NodeJS.ProcessEnv,
  own: { proxy?: string; noProxy?: string } = {},
): URL | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const proxy = own.proxy || variable(`${url.protocol.slice(0, -1)}_proxy`) || variable('all_proxy');
  if (!proxy || bypassesProxy(url, own.noProxy || variable('no_proxy') || '')) return undefined;
  return webUrl(proxy.includes('://') ? proxy : `http://${proxy}`, 'the proxy in your settings');
}
