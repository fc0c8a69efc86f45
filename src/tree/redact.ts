import { isCredentialName } from '../method/credentials.js';

const HIDDEN = '[hidden]';

const TOKEN_SHAPES =
  /\b(?:(?:sk|pk|rk)[-_][\w-]{16,}|gh[pousr]_\w{16,}|github_pat_\w{16,}|glpat-[\w-]{16,}|xox[a-z]-[\w-]{10,}|A[KS]IA[A-Z\d]{16}|AIza[\w-]{30,}|(?:npm|hf)_[A-Za-z\d]{24,}|eyJ[\w-]{10,}\.[\w.-]{10,})/g;
/** A long run with both letters and digits is more likely a key than a word. */
const RANDOM_RUN = /[A-Za-z\d+_=]{32,}/g;
const ASSIGNMENT =
  /(?<![\w-])([\w-]{0,40}(?:key|token|secret|pass|pwd|pat|cred|cookie|jwt|dsn|authorization)[\w-]{0,20})(["']?\]?\s{0,3}(?::=|[:=])\s{0,3})("[^"]{4,}"|'[^']{4,}'|[^\s"'&,;(){}<>]{4,}(?![\w(]))/gi;
const FLAG = /(?<![\w-])(--[\w-]{2,60})( )("[^"]{4,}"|'[^']{4,}'|[^\s"'-][^\s"']{3,})/g;
/** A value that only says where the secret is. */
const REFERENCE = /^["']?(?:[$<%]|process\.env|os\.(?:environ|getenv)|\{)/;

/** Hides whatever looks like a secret value, in text that came from a subject. */
export function redact(text: string): string {
  const hideValue = (whole: string, name: string, between: string, value: string): string =>
    (isCredentialName(name) || (/^key$/i.test(name) && between === '=')) && !REFERENCE.test(value)
      ? `${name}${between}${HIDDEN}`
      : whole;
  return text
    .replace(/(:\/\/)[^\s/@]{1,200}@/g, `$1${HIDDEN}@`)
    .replace(/\b(Bearer|Basic) [\w.+/=~-]{8,}/g, `$1 ${HIDDEN}`)
    .replace(/((?:\s-u|--user)[ =]["']?[^\s:]{1,100}:)[^\s$"']+/g, `$1${HIDDEN}`)
    .replace(TOKEN_SHAPES, HIDDEN)
    .replace(ASSIGNMENT, hideValue)
    .replace(FLAG, hideValue)
    .replace(RANDOM_RUN, (run) => (/\d.*\d.*\d/.test(run.slice(0, 64)) && /[a-z]/i.test(run) ? HIDDEN : run));
}
