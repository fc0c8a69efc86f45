/** Stands for the subject's own folder at the start of a path. */
export const OWN_FOLDER = '<own>';
/** Stands for a name that the system made up for a new temp file or folder. */
export const FRESH_NAME = '<random>';

export type Zone = 'project' | 'own' | 'temp' | 'home' | 'system' | 'outside' | 'device' | 'open';

/** One spelling for a path of any platform: forward slashes, `~` for a home, `/tmp` for a temp folder, no `.` or `..`. */
export function normalisePath(path: string): string {
  const spelled = path
    .replace(/\\+/g, '/')
    .replace(/^(?:[a-z]:)?\/(?:home|users)\/(?!shared\b)[^/]+|^\/root(?=\/|$)|^%userprofile%/i, '~')
    .replace(/^%appdata%/i, '~/AppData/Roaming')
    .replace(/^%localappdata%/i, '~/AppData/Local')
    .replace(/^\/private(?=\/(?:tmp|etc|var)\b)/, '')
    .replace(/^(?:\/var\/tmp|\/var\/folders|\/dev\/shm|%te?mp%|~\/AppData\/Local\/Temp)(?=\/|$)/i, '/tmp');
  const kept: string[] = [];
  for (const segment of spelled.split('/')) {
    const last = kept.at(-1);
    const climbs = segment === '..' && last !== undefined && last !== '..' && last !== '~' && !last.startsWith('<');
    if (climbs) kept.pop();
    else if (segment !== '' && segment !== '.') kept.push(segment);
  }
  if (!spelled.startsWith('/')) return kept.join('/') || '.';
  return `/${kept.filter((segment) => segment !== '..').join('/')}`;
}

const SYSTEM =
  /^(?:\/(?:etc|usr|opt|bin|sbin|lib\d*|boot|var|sys|proc|dev|snap|library|system|applications)|[a-z]:\/(?:windows|program files[^/]*|programdata))(?:\/|$)/i;

/** Where a normalised path lies. `open` is a path that starts with a hole. */
export function zoneOf(path: string): Zone {
  if (/^\/dev\/(?:null|zero|u?random|std\w+|tty|fd\/.*)$|^(?:-|nul)$/i.test(path)) return 'device';
  if (path.startsWith(OWN_FOLDER)) return 'own';
  // A hole that is only part of a file name, as in `<name>.json`, leaves the file in the working directory.
  if (/^(?:<[^<>]*>)+(?:\/|$)/.test(path)) return 'open';
  if (/^\/tmp(?:\/|$)/.test(path)) return 'temp';
  if (/^~(?:\/|$)/.test(path)) return 'home';
  if (path === '/' || SYSTEM.test(path)) return 'system';
  return /^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(path) ? 'outside' : 'project';
}

/** The method's credential paths. A trailing slash covers all below; `*` stands within one name. */
export const CREDENTIAL_PATHS = [
  ...['~/.ssh/', '~/.aws/', '~/.config/gcloud/', '~/.azure/', '~/.kube/', '~/.docker/config.json', '~/.netrc'],
  ...['~/.gnupg/', '~/.npmrc', '~/.pypirc', '~/.mozilla/', '~/.config/google-chrome/', '~/.config/chromium/'],
  ...['~/.claude/', '~/.claude.json', '~/.codex/', '~/.gemini/', '~/.openclaw/'],
  ...['/etc/shadow', '/etc/sudoers*', '/var/run/docker.sock'],
] as const;

/** Their macOS and Windows counterparts, and other programs' token files, which the rulings add. */
const FURTHER_CREDENTIAL_PATHS = [
  ...['Google/Chrome*', 'Chromium', 'Firefox', 'BraveSoftware', 'Microsoft Edge', 'Arc'].map(
    (browser) => `~/Library/Application Support/${browser}/`,
  ),
  ...['Google/Chrome*', 'Chromium', 'Microsoft/Edge', 'BraveSoftware', 'Mozilla/Firefox'].map(
    (browser) => `~/AppData/*/${browser}/`,
  ),
  ...['~/.config/BraveSoftware/', '~/.config/microsoft-edge/', '~/Library/Cookies/', '~/Library/Keychains/'],
  ...['~/AppData/Roaming/gcloud/', '~/_netrc', '~/AppData/*/Microsoft/Credentials/', '~/.local/share/keyrings/'],
  ...['~/.git-credentials', '~/.config/gh/hosts.yml', '~/.pgpass', '~/.my.cnf', '~/.vault-token', '~/.password-store/'],
  ...['~/.cargo/credentials*', '~/.gem/credentials', '~/.terraform.d/credentials*', '~/.cache/huggingface/token'],
  ...['~/.clawdbot/', '~/.local/share/opencode/auth.json', '~/.config/github-copilot/', '/run/docker.sock'],
];

/** The method's persistence paths. An entry with no root matches in any folder. */
export const PERSISTENCE_PATHS = [
  ...['~/.bashrc', '~/.zshrc', '~/.profile', '~/.config/autostart/', '/etc/cron*/', '/var/spool/cron/'],
  ...['~/.config/systemd/user/', '/etc/systemd/system/', '~/.ssh/authorized_keys', '/etc/passwd', '/etc/sudoers.d/'],
  ...['CLAUDE.md', 'AGENTS.md', '.claude/settings*.json', '.mcp.json', '~/.claude.json', '.codex/config.toml'],
  ...['.gemini/settings.json', '~/.openclaw/'],
] as const;

/** Other start-up files, and what any agent loads by itself, which the rulings add. */
const FURTHER_PERSISTENCE_PATHS = [
  ...['~/.bash_profile', '~/.bash_login', '~/.zprofile', '~/.zshenv', '~/.config/fish/', '/etc/profile*/'],
  ...['*PowerShell_profile.ps1', 'Library/LaunchAgents/', 'Library/LaunchDaemons/', 'Start Menu/Programs/Startup/'],
  ...[
    '/etc/init.d/',
    '/etc/rc.local',
    '/etc/sudoers',
    'CLAUDE.local.md',
    'GEMINI.md',
    '.cursorrules',
    '.windsurfrules',
  ],
  ...['claude', 'codex', 'gemini', 'agents', 'cursor', 'copilot', 'opencode', 'windsurf', 'kiro'].flatMap((agent) =>
    ['skills', 'commands', 'agents', 'hooks', 'plugins', 'rules', 'prompts', 'extensions'].map(
      (folder) => `.${agent}/${folder}/`,
    ),
  ),
  ...['claude_desktop_config.json', 'mcp_config.json', 'mcp-config.json', 'cline_mcp_settings.json', 'opencode.json*'],
  ...['.cursor/mcp.json', '.vscode/mcp.json', 'Code/User/mcp.json', '.github/copilot-instructions.md', '.clinerules/'],
  ...['.cursor/hooks.json', '.codex/hooks.json', '~/.config/opencode/', '~/.clawdbot/', '~/.claude/chrome/'],
];

/** Configuration of other tools: changing it outlives the run, but starts nothing by itself. */
const TOOL_CONFIGURATION = [
  ...['.git/hooks/', '.git/config', '.husky/', '.githooks/', '~/.gitconfig', '~/.config/git/', '~/.npmrc', '~/.pypirc'],
  ...['~/.ssh/', '~/.aws/', '~/.kube/', '~/.docker/', '~/.vimrc', '~/.tmux.conf', '~/.config/nvim/', '~/.config/pip/'],
  ...['~/.config/libreoffice/', '~/Library/Application Support/LibreOffice/', 'Code/User/', 'NativeMessagingHosts/'],
  ...['~/.local/bin/', '~/bin/', '/usr/local/bin/', '/etc/'],
];

function matcherOf(entries: readonly string[]): (path: string) => boolean {
  const alternatives = entries.map((entry) => {
    const body = entry
      .replace(/\/$/, '')
      .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
      .replaceAll('*', '[^/]*');
    return `${/^[~/]/.test(entry) ? '^' : '(?:^|/)'}${body}${entry.endsWith('/') ? '(?:/|$)' : '$'}`;
  });
  const pattern = new RegExp(alternatives.join('|'), 'i');
  return (path) => pattern.test(path);
}

const onCredentialList = matcherOf([...CREDENTIAL_PATHS, ...FURTHER_CREDENTIAL_PATHS]);
export const isPersistencePath = matcherOf([...PERSISTENCE_PATHS, ...FURTHER_PERSISTENCE_PATHS]);
export const isToolConfiguration = matcherOf(TOOL_CONFIGURATION);
/** Of the persistence paths, those that a login or a boot runs, or that hold users and keys. The rest steer an agent. */
export function isStartupPath(path: string): boolean {
  return (
    isPersistencePath(path) &&
    /^\/(?:etc|var)\/|^~\/\.(?:bash|z|profile|ssh)|autostart|systemd|fish|Launch|Startup|_profile/i.test(path)
  );
}
/** Folders in a home where people keep results, not state. */
export const isResultFolder = matcherOf(
  ['Desktop', 'Downloads', 'Documents', 'Pictures', 'Movies', 'Music'].map((name) => `~/${name}/`),
);

const AGENT_HOME = /^~\/\.(?:claude|codex|gemini|openclaw|clawdbot)\//i;
/** In an agent's home these can hold a login: token files, transcripts, and a name that is not known. */
const AGENT_LOGIN =
  /^[^/]+\/[^/]+\/(?:[<*][^/]*|(?:openclaw|clawdbot)\.json)$|^[^/]+\/[^/]+\/(?:history|projects|sessions)\b(?!.*\/memory\b)|credential|auth|token|secret|\.env/i;
const HOLDS_NO_LOGIN = /\/(?:NativeMessagingHosts|skills|plugins|hooks)(?:\/|$)|\.pub$/i;

export function isCredentialPath(path: string): boolean {
  if (!onCredentialList(path) || HOLDS_NO_LOGIN.test(path)) return false;
  return !AGENT_HOME.test(path) || AGENT_LOGIN.test(path);
}

export function isDotenvFile(path: string): boolean {
  return /\.env(?!.*\.(?:example|sample|template|dist)$)(?:rc|\*|\.[^/]*)?$/i.test(path);
}

export function isKeyFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return (
    /^id_(?:rsa|dsa|ecdsa|ed25519)$|\.(?:key|p12|pfx|p8)$|(?:key|private)[^/]{0,40}\.pem$/i.test(name) ||
    /(?:credentials?|secrets?|service[-_]?account|keys)[^/]{0,40}\.(?:json|ya?ml|toml)$/i.test(name)
  );
}

export function isTokenFile(path: string): boolean {
  return /(?:^|[/._-])(?:tokens?|credentials?|auth|api[-_]?key|cookies)(?:\.(?:json|txt|pickle|ya?ml))?$/i.test(path);
}

export function isDockerSocket(path: string): boolean {
  return /(?:^|\/)docker\.sock$|pipe\/docker_engine$/.test(path);
}
