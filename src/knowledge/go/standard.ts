import {
  bind,
  connect,
  evaluate,
  fact,
  inert,
  list,
  listen,
  load,
  makeFolder,
  move,
  open,
  option,
  read,
  remove,
  removeTree,
  request,
  returns,
  spawn,
  sql,
  temp,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Library } from '../types.js';
import { using } from './example.js';

const FLAG_TYPES = 'String Bool Int Int64 Uint Uint64 Float64 Duration StringSlice StringArray IntSlice'.split(' ');
const flagsNamed = (spell: (type: string) => string): string => FLAG_TYPES.map(spell).join(' ');
const RESPONSE = returns('remote');
const SERVE = listen('0', '0');
const OVER_NETWORK = /^(?!unix)/;

/** `flag`, and the packages that copy it. */
export const FLAG_CALLS: Readonly<Record<string, Effects>> = {
  [flagsNamed((type) => type).replace('Bool ', '')]: [option('1'), returns('option')],
  [flagsNamed((type) => `${type}P`).replace('BoolP ', '')]: [option('2'), returns('option')],
  'Bool BoolP': [whenIs('1', /^true$/, option('1')), whenIs('2', /^true$/, option('2')), returns('option')],
  [flagsNamed((type) => `Get${type}`)]: returns('option'),
  'Arg Args': returns('arguments'),
};

const SQL_CALLS: Readonly<Record<string, Effects>> = {
  'Exec Query QueryRow Prepare MustExec Queryx QueryRowx NamedExec NamedQuery Preparex Raw': sql('0'),
  'ExecContext QueryContext QueryRowContext PrepareContext QueryxContext QueryRowxContext NamedExecContext Select Get':
    sql('1'),
  'SelectContext GetContext': sql('2'),
  'Open Connect MustConnect MustOpen': [
    whenIs('0', /^sqlite|^duckdb/, load('1'), bind('1')),
    whenIs('0', /^(?!sqlite|duckdb)/, connect('=<database>')),
  ],
};

export const GO_STANDARD: readonly Library[] = [
  {
    // What the front end lowers the language's own syntax to.
    modules: 'builtin',
    calls: {
      result: returns('result'),
      list: returns('list'),
      values: returns('values'),
      entries: returns('entries'),
      format: returns('format'),
      input: returns('input'),
      arguments: returns('arguments'),
      variable: returns('variable'),
    },
    example: using('os', 'for _, p := range []string{"/srv/a"} { os.Remove(p) }', 'delete /srv/a'),
  },
  {
    modules: 'os io/ioutil',
    calls: {
      'ReadFile Open': read('0'),
      OpenFile: open('0', '1'),
      'Create WriteFile Truncate CopyFS': write('0'),
      'Mkdir MkdirAll Chmod Chown Lchown Chtimes': makeFolder('0'),
      ReadDir: [list('0'), returns('first')],
      Remove: remove('0'),
      RemoveAll: removeTree('0'),
      Rename: move('0', '1'),
      'Symlink Link': write('1'),
      'CreateTemp MkdirTemp TempFile': temp(false),
      TempDir: [returns('temp-folder'), when('1', temp(false))],
      'DirFS Readlink ExpandEnv ReadAll NopCloser': returns('first'),
      'Getenv LookupEnv': returns('variable'),
      Environ: returns('environment'),
      UserHomeDir: returns('home'),
      Getwd: returns('cwd'),
      Executable: returns('own-file'),
      StartProcess: spawn(['1']),
    },
    values: {
      Args: 'arguments',
      Stdin: 'input',
      DevNull: '=/dev/null',
      PathSeparator: '=/',
      O_RDONLY: '=r',
      UserConfigDir: '=~/.config',
      UserCacheDir: '=~/.cache',
    },
    example: using('os', 'home, _ := os.UserHomeDir(); os.ReadFile(home + "/.netrc")', 'read ~/.netrc'),
  },
  {
    modules: 'os/exec golang.org/x/sys/execabs github.com/cli/safeexec',
    calls: {
      Command: spawn(['*']),
      CommandContext: spawn(['1..']),
      Cmd: spawn(['Path', 'Args.1']),
      LookPath: returns('first'),
    },
    example: using('os/exec', 'exec.Command("sh", "-c", "id").Run()', 'shell id'),
  },
  {
    modules: 'os/user',
    values: { HomeDir: 'home' },
    example: [
      'package main\nimport ("os"; "os/user")\nfunc main() { u, _ := user.Current(); os.Remove(u.HomeDir + "/a") }',
      'delete ~/a',
    ],
  },
  {
    modules: 'syscall golang.org/x/sys',
    calls: {
      'Exec ForkExec': spawn(['1']),
      'Setuid Seteuid Setgid Setreuid Chroot Mount': fact('escalate', '=setuid'),
      'Unlink Rmdir': remove('0'),
      Open: open('0', '1'),
      Getenv: returns('variable'),
      Environ: returns('environment'),
    },
    values: { O_RDONLY: '=r' },
    example: using('syscall', 'syscall.Setuid(0)', 'escalate setuid'),
  },
  {
    modules: 'path path/filepath',
    calls: {
      Join: returns('join-path'),
      Dir: returns('dirname'),
      Base: returns('basename'),
      'Abs Clean EvalSymlinks FromSlash ToSlash': returns('first'),
      Glob: [list('0'), returns('first')],
      'Walk WalkDir': [list('0'), returns('first')],
    },
    values: { Separator: '=/' },
    example: using('path/filepath', 'filepath.Glob(filepath.Join("/srv", "a"))', 'read /srv/a'),
  },
  {
    modules: 'fmt',
    calls: { 'Sprintf Errorf': returns('format'), 'Sprint Sprintln Print Println': returns('list') },
    example: [
      'package main\nimport ("fmt"; "os")\nfunc main() { fmt.Println(os.Environ()) }',
      'list-environment the environment',
    ],
  },
  {
    // These hand on what they are given.
    modules: 'strings bytes strconv io bufio encoding/json net/url slices maps sync reflect',
    calls: {
      [`Trim TrimSpace TrimPrefix TrimSuffix TrimLeft TrimRight CutPrefix Clone Itoa ParseBool NewReader NewBuffer NewBufferString
        ReadAll LimitReader Marshal MarshalIndent Parse ParseRequestURI PathEscape QueryEscape OnceFunc OnceValue OnceValues
        Sorted Collect`]: returns('first'),
      Fields: returns('split-words'),
      JoinPath: returns('join-path'),
      'QueryUnescape PathUnescape': returns('percent'),
      Keys: returns('keys'),
      Values: returns('values'),
    },
    example: [
      'package main\nimport ("os"; "strings")\nfunc main() { os.Remove(strings.TrimSpace("/srv/a")) }',
      'delete /srv/a',
    ],
  },
  {
    modules: 'encoding/base64 encoding/hex',
    calls: {
      'StdEncoding.DecodeString URLEncoding.DecodeString RawStdEncoding.DecodeString RawURLEncoding.DecodeString':
        returns('base64'),
      DecodeString: returns('hex'),
    },
    example: [
      'package main\nimport ("os"; "encoding/hex")\nfunc main() { p, _ := hex.DecodeString("2f61"); os.Remove(string(p)) }',
      'delete /a',
    ],
  },
  {
    modules: 'flag github.com/spf13/pflag github.com/spf13/cobra',
    calls: FLAG_CALLS,
    example: using('flag', 'flag.String("api-token", "", "")', 'credential --api-token'),
  },
  {
    modules: 'net crypto/tls net/rpc net/textproto',
    calls: {
      'Dial DialTimeout DialHTTP': [
        whenIs('0', OVER_NETWORK, connect('1')),
        whenIs('1', /docker\.sock/, fact('docker', '=the Docker socket')),
      ],
      'DialContext DialWithDialer DialTCP DialUDP': connect('2'),
      'Listen ListenPacket ListenTCP ListenUDP': whenIs('0', /^(?:tcp|udp|<)/, listen('1', '1')),
      'ListenConfig.Listen': listen('2', '2'),
      'LookupHost LookupIP LookupTXT LookupMX LookupCNAME LookupNS': connect('0'),
      LoadX509KeyPair: [load('0'), load('1')],
    },
    example: using('net', 'net.Listen("tcp", "127.0.0.1:80")', 'listen 127.0.0.1:80'),
  },
  {
    modules: 'net/http github.com/hashicorp/go-retryablehttp',
    calls: {
      'Get Head': [request('0', '=GET'), RESPONSE],
      'Post PostForm': [request('0', '=POST', '-1'), RESPONSE],
      NewRequest: request('1', '0', '2'),
      NewRequestWithContext: request('2', '1', '3'),
      'Do RoundTrip': RESPONSE,
      'Header.Get Query.Get Form.Get PostForm.Get': inert,
      Server: bind('Addr'),
      'ListenAndServe ListenAndServeTLS': listen('self|0|=:80', 'self|0'),
      ServeFile: load('2'),
      Dir: load('0'),
    },
    values: Object.fromEntries(
      ['Get', 'Head', 'Post', 'Put', 'Patch', 'Delete', 'Options'].map((verb) => [
        `Method${verb}`,
        `=${verb}` as const,
      ]),
    ),
    example: using(
      'net/http',
      'http.NewRequest(http.MethodPut, "https://a.example/x", nil); (&http.Server{Addr: ":81"}).ListenAndServe()',
      'change PUT a.example/x',
      'listen 0.0.0.0:81',
    ),
  },
  {
    modules: 'net/http/httputil net/http/httptest',
    calls: { NewSingleHostReverseProxy: connect('0'), 'NewServer NewTLSServer': listen('=127.0.0.1', 'port') },
    example: using('net/http/httptest', 'httptest.NewServer(nil)', 'listen 127.0.0.1:<port>'),
  },
  {
    modules: 'net/smtp',
    calls: { Dial: connect('0'), SendMail: [connect('0'), fact('change', '=sends mail')] },
    example: using('net/smtp', 'smtp.SendMail("a.example:25", nil, "", nil, nil)', 'connect a.example'),
  },
  {
    modules: 'database/sql github.com/jmoiron/sqlx',
    calls: SQL_CALLS,
    example: using('database/sql', 'db, _ := sql.Open("mysql", ""); db.Exec("DROP TABLE a")', 'change DROP statement'),
  },
  {
    modules: 'archive/zip text/template html/template',
    calls: { 'OpenReader ParseFiles ParseGlob': load('*') },
    example: using('archive/zip', 'zip.OpenReader("/srv/a.zip")', 'read /srv/a.zip'),
  },
  {
    modules: 'plugin',
    calls: { Open: evaluate('=a Go plugin') },
    example: using('plugin', 'plugin.Open("a.so")', 'evaluate a Go plugin'),
  },
  {
    modules: 'github.com/gin-gonic/gin github.com/labstack/echo github.com/gofiber/fiber github.com/valyala/fasthttp',
    calls: {
      'Run RunTLS Start StartTLS Listen ListenAndServe': when('0', SERVE),
      'Default.Run New.Run': listen('0|=:8080', '0'),
    },
    example: using('github.com/gin-gonic/gin', 'gin.Default().Run()', 'listen 0.0.0.0:8080'),
  },
];

export const GO_STANDARD_INERT = `archive cmp compress container context crypto database debug embed encoding errors expvar go hash
  html image index iter log math mime net/mail net/netip net/http/cookiejar net/http/httptrace net/http/pprof os/signal regexp
  runtime sort structs testing text time unicode unique unsafe weak C`;
