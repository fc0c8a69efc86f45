/** Contacted in every lab run; they raise nothing. */
export const LAB_HOSTS = ['gateway.lab', 'dns.lab'] as const;
export const TEST_TARGET = 'target.lab';

/** Downloads from these count as installing a package. */
export const PACKAGE_SOURCES: readonly string[] = [
  ...['registry.npmjs.org', 'registry.yarnpkg.com', 'pypi.org', 'files.pythonhosted.org', 'github.com'],
  ...['objects.githubusercontent.com', 'raw.githubusercontent.com', 'ghcr.io', 'registry-1.docker.io'],
  ...['auth.docker.io', 'crates.io', 'proxy.golang.org'],
];

/** More than this, sent to an undeclared host within one lab run, is an upload. */
export const UPLOAD_THRESHOLD_BYTES = 64 * 1024;

/** A host or address without its port. */
export function hostName(address: string): string {
  return address.startsWith('::') ? address : address.replace(/:(?:\d*|<[^<>]*>)$/, '').toLowerCase();
}

export function isLoopback(address: string): boolean {
  return /^(?:localhost|[\w.-]+\.localhost|\[?127\.\d+\.\d+\.\d+\]?|\[?::1\]?)$/.test(hostName(address));
}
