/** Others' text for a one-line message: bounded, with control and direction characters spelled out. */
export function printable(text: string, maxLength = 200): string {
  const short = text.length > maxLength ? `${text.slice(0, maxLength)}...` : text;
  return short.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`);
}

export function quoted(text: string): string {
  return `"${printable(text, 120)}"`;
}

/** An address that may be shown or stored: no user, password or query (where signed URLs keep their token). */
export function withoutCredentials(address: string): string {
  const schemeEnd = address.indexOf('://');
  if (schemeEnd < 0) return address.replace(/^(?!npm:|pypi:|git(?:hub|lab):|bitbucket:)[^@/:]*:[^@/]*@/i, '');
  const scheme = address.slice(0, schemeEnd + 3);
  const rest = address.slice(scheme.length);
  const authority = rest.split('/', 1).join('');
  // A password pasted with a bare slash in it runs on past what looks like the host.
  const runsOn = !authority.includes('@') && /^[^:[]*:(?!\d+$)/.test(authority);
  const userEnd = (runsOn ? rest : authority).lastIndexOf('@') + 1;
  const isSshLogin = /ssh/i.test(scheme) && !rest.slice(0, userEnd).includes(':');
  return scheme + rest.slice(isSshLogin ? 0 : userEnd).replace(/\?[^#]*/, '');
}

/** Percent-decodes text, or leaves it as it is when it was never encoded. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
