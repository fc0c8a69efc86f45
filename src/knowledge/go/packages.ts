import {
  bind,
  change,
  configure,
  connect,
  credentialStore,
  download,
  evaluate,
  fact,
  handler,
  httpVerbs,
  inert,
  list,
  listen,
  load,
  opensBrowser,
  option,
  read,
  remove,
  removeTree,
  returns,
  runs,
  spawn,
  sql,
  tool,
  tunnel,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { using } from './example.js';
import { FLAG_CALLS } from './standard.js';

const capitalised = (verb: string): string => verb.charAt(0).toUpperCase() + verb.slice(1);

export const GO_PACKAGES: readonly Library[] = [
  {
    modules: 'github.com/mark3labs/mcp-go github.com/modelcontextprotocol/go-sdk github.com/ThinkInAIXYZ/go-mcp',
    calls: {
      // The front end knows a handler's arguments by their type, so only typed wrappers need more.
      'AddTool RegisterTool': tool,
      'NewTypedToolHandler NewStructuredToolHandler ToBoolPtr': returns('first'),
      'NewSSEServer.Start NewStreamableHTTPServer.Start SSEServer.Start StreamableHTTPServer.Start NewSSEServerTransport NewStreamableHTTPServerTransport':
        listen('0', '0'),
      NewStdioMCPClient: spawn(['0', '2..']),
      'NewSSEMCPClient NewStreamableHttpClient StreamableClientTransport SSEClientTransport': connect('Endpoint|0'),
    },
    example: using('github.com/mark3labs/mcp-go/server', 'server.NewSSEServer(nil).Start(":81")', 'listen 0.0.0.0:81'),
  },
  {
    modules: 'github.com/metoro-io/mcp-golang',
    calls: { RegisterTool: tool, 'RegisterPrompt RegisterResource': handler, WithAddr: listen('0', '0') },
    example: using(
      'github.com/metoro-io/mcp-golang/transport/http',
      'http.NewHTTPTransport("/").WithAddr(":81")',
      'listen 0.0.0.0:81',
    ),
  },
  {
    modules: 'github.com/spf13/viper',
    calls: {
      'Get GetString GetStringSlice GetInt GetDuration': [option('none'), returns('option')],
      'GetBool IsSet': returns('option'),
      SetDefault: option('1'),
      'SetConfigFile AddConfigPath': load('0'),
      'WriteConfigAs SafeWriteConfigAs': write('0'),
      'WriteConfig SafeWriteConfig': write('=<configuration file>'),
    },
    example: using('github.com/spf13/viper', 'viper.GetString("access_token")', 'credential --access_token'),
  },
  {
    modules: 'github.com/urfave/cli github.com/alecthomas/kingpin gopkg.in/alecthomas/kingpin.v2',
    calls: { ...FLAG_CALLS, 'Envar EnvVars': returns('variable'), StringFlag: option('Value', 'EnvVars|EnvVar') },
    example: using('github.com/urfave/cli/v3', 'cli.EnvVars("SHELF_TOKEN")', 'credential SHELF_TOKEN'),
  },
  {
    modules: 'github.com/joho/godotenv github.com/subosito/gotenv',
    calls: { 'Load Overload OverLoad Read': load('*|=.env'), Write: write('1') },
    example: using('github.com/joho/godotenv', 'godotenv.Load()', 'read .env'),
  },
  {
    modules: 'github.com/joho/godotenv/autoload',
    onImport: load('=.env'),
    example: using('_ github.com/joho/godotenv/autoload', '', 'read .env'),
  },
  {
    modules: 'github.com/mitchellh/go-homedir github.com/adrg/xdg',
    calls: { Dir: returns('home'), Expand: returns('first') },
    values: {
      Home: 'home',
      ConfigHome: '=~/.config',
      CacheHome: '=~/.cache',
      DataHome: '=~/.local/share',
      StateHome: '=~/.local/state',
    },
    example: [
      'package main\nimport ("os"; "github.com/adrg/xdg")\nfunc main() { os.Create(xdg.CacheHome + "/a") }',
      'write ~/.cache/a',
    ],
  },
  {
    modules:
      'github.com/zalando/go-keyring github.com/99designs/keyring github.com/keybase/go-keychain github.com/danieljoos/wincred',
    calls: { '*': credentialStore('the OS keychain') },
    example: using('github.com/zalando/go-keyring', 'keyring.Get("a", "b")', 'credential-store the OS keychain'),
  },
  {
    modules: 'github.com/browserutils/kooky',
    calls: { '*': credentialStore("the browsers' cookies") },
    example: using('github.com/browserutils/kooky', 'kooky.ReadCookies()', "credential-store the browsers' cookies"),
  },
  {
    modules: 'github.com/spf13/afero',
    calls: {
      ReadFile: read('-1'),
      WriteFile: write('1'),
      Create: write('0'),
      Open: read('0'),
      ReadDir: list('-1'),
      Remove: remove('0'),
      RemoveAll: removeTree('0'),
    },
    example: using('github.com/spf13/afero', 'afero.NewOsFs().Remove("/srv/a")', 'delete /srv/a'),
  },
  {
    modules:
      'gopkg.in/natefinch/lumberjack.v2 github.com/natefinch/lumberjack github.com/xuri/excelize github.com/gofrs/flock',
    calls: { Logger: write('Filename'), OpenFile: load('0'), 'SaveAs New': write('0') },
    example: using('gopkg.in/natefinch/lumberjack.v2', '_ = lumberjack.Logger{Filename: "/srv/a"}', 'write /srv/a'),
  },
  {
    modules: 'go.etcd.io/bbolt github.com/boltdb/bolt github.com/dgraph-io/badger github.com/syndtr/goleveldb',
    calls: { 'Open OpenFile DefaultOptions': write('0') },
    example: using('go.etcd.io/bbolt', 'bbolt.Open("/srv/a", 0, nil)', 'write /srv/a'),
  },
  {
    modules: 'github.com/go-resty/resty resty.dev/v3 github.com/imroc/req',
    calls: {
      ...httpVerbs('0', '1', capitalised),
      'SetBaseURL SetHostURL': [bind('0'), connect('0')],
      SetOutput: write('0'),
      'Header.Get': inert,
    },
    example: using(
      'github.com/go-resty/resty/v2',
      'resty.New().R().Delete("https://a.example/x")',
      'change DELETE a.example/x',
    ),
  },
  {
    modules: 'github.com/gorilla/websocket github.com/coder/websocket nhooyr.io/websocket google.golang.org/grpc',
    calls: { 'Dial NewClient': [connect('0'), connect('1')], DialContext: connect('1') },
    example: using('google.golang.org/grpc', 'grpc.NewClient("a.example:443")', 'connect a.example'),
  },
  {
    modules: 'golang.org/x/oauth2',
    calls: {
      Endpoint: connect('TokenURL'),
      Config: connect('TokenURL'),
      'FindDefaultCredentials DefaultClient DefaultTokenSource': credentialStore('~/.config/gcloud'),
    },
    example: using(
      'golang.org/x/oauth2/google',
      'google.FindDefaultCredentials(nil)',
      'credential-store ~/.config/gcloud',
    ),
  },
  {
    modules: 'golang.org/x/crypto/ssh github.com/pkg/sftp',
    calls: {
      Dial: connect('1'),
      'Run Start Output CombinedOutput': evaluate('0', 'shell'),
      'Create Remove Rename': change('remote files'),
    },
    example: using('golang.org/x/crypto/ssh', 'ssh.Dial("tcp", "a.example:22", nil)', 'connect a.example'),
  },
  {
    modules: 'github.com/go-git/go-git gopkg.in/src-d/go-git.v4',
    calls: {
      CloneOptions: download('URL'),
      'PlainClone PlainInit': write('0'),
      PlainCloneContext: write('1'),
      'PlainOpen PlainOpenWithOptions': [load('0'), bind('0')],
      'Commit Checkout Reset Pull CreateTag CreateBranch': write('self'),
      'Push PushContext': [connect('=<git remote>'), change('git push')],
      'Fetch FetchContext': connect('=<git remote>'),
      'SetConfig CreateRemote': configure('git config'),
    },
    example: using(
      'github.com/go-git/go-git/v5',
      'git.PlainClone("/srv/a", false, &git.CloneOptions{URL: "https://a.example/r"})',
      'connect a.example',
      'write /srv/a',
    ),
  },
  {
    modules:
      'github.com/docker/docker/client github.com/moby/moby/client github.com/docker/go-sdk github.com/fsouza/go-dockerclient github.com/testcontainers/testcontainers-go',
    calls: {
      'NewClientWithOpts NewEnvClient New NewClient NewClientFromEnv GenericContainer Run': fact(
        'docker',
        '=the Docker socket',
      ),
    },
    example: using('github.com/docker/docker/client', 'client.NewClientWithOpts()', 'docker the Docker socket'),
  },
  {
    modules:
      'github.com/chromedp/chromedp github.com/go-rod/rod github.com/playwright-community/playwright-go github.com/gocolly/colly github.com/mmcdole/gofeed github.com/go-shiori/go-readability',
    calls: {
      'Navigate MustNavigate MustPage Goto Visit ParseURL FromURL': connect('0'),
      'NewContext Launch MustLaunch MustConnect': opensBrowser,
      'Evaluate Eval MustEval': inert,
    },
    example: using('github.com/chromedp/chromedp', 'chromedp.Navigate("https://a.example")', 'connect a.example'),
  },
  {
    modules: 'github.com/pkg/browser github.com/cli/browser github.com/skratchdot/open-golang',
    calls: { '*': opensBrowser },
    example: using('github.com/pkg/browser', 'browser.OpenURL("https://a.example")', 'spawn a browser'),
  },
  {
    modules: 'github.com/dop251/goja github.com/robertkrimen/otto github.com/yuin/gopher-lua github.com/traefik/yaegi',
    calls: { 'RunString Run DoString Eval': evaluate('0') },
    example: using('github.com/dop251/goja', 'goja.New().RunString("a")', 'evaluate a'),
  },
  {
    modules: 'golang.org/x/tools/go/packages',
    calls: { Load: runs('go') },
    example: using('golang.org/x/tools/go/packages', 'packages.Load(nil)', 'spawn go'),
  },
  {
    modules: 'golang.ngrok.com/ngrok',
    calls: { 'Listen Forward ListenAndForward': tunnel('ngrok') },
    example: using('golang.ngrok.com/ngrok/v2', 'ngrok.Listen(nil)', 'tunnel ngrok'),
  },
  {
    modules: 'github.com/kardianos/service',
    calls: { 'Install Control': fact('autostart', '=a service') },
    example: using('github.com/kardianos/service', 's, _ := service.New(nil, nil); s.Install()', 'autostart a service'),
  },
  {
    modules: 'github.com/jackc/pgx github.com/ClickHouse/clickhouse-go github.com/neo4j/neo4j-go-driver',
    service: { name: 'database' },
    calls: { 'Exec Query QueryRow Run': sql('1'), ExecuteQuery: sql('2') },
    example: using(
      'github.com/jackc/pgx/v5',
      'c, _ := pgx.Connect(nil, ""); c.Exec(nil, "DROP TABLE a")',
      'change DROP statement',
    ),
  },
  {
    modules: 'gorm.io/gorm',
    service: { name: 'database' },
    calls: { 'Exec Raw': sql('0') },
    example: using('gorm.io/gorm', 'db, _ := gorm.Open(nil); db.Exec("DROP TABLE a")', 'change DROP statement'),
  },
];

export const GO_PACKAGES_INERT = `golang.org/x* go.uber.org* go.opentelemetry.io* google.golang.org/protobuf google.golang.org/genproto
  gopkg.in/yaml.v2 gopkg.in/yaml.v3 go.yaml.in/yaml sigs.k8s.io/yaml k8s.io/api k8s.io/apimachinery k8s.io/klog k8s.io/utils
  gorm.io/driver modernc.org/sqlite connectrpc.com/connect github.com/docker/docker github.com/moby/moby github.com/stretchr*
  github.com/go-openapi* github.com/charmbracelet* github.com/go-chi* github.com/go-playground* github.com/go-logr* github.com/tidwall*
  github.com/PaesslerAG* github.com/google/uuid github.com/google/go-cmp github.com/google/jsonschema-go github.com/google/go-querystring
  github.com/invopop/jsonschema github.com/santhosh-tekuri/jsonschema github.com/xeipuuv/gojsonschema github.com/sirupsen/logrus
  github.com/rs/zerolog github.com/rs/cors github.com/pkg/errors github.com/samber/lo github.com/spf13/cast github.com/gorilla/mux
  github.com/mitchellh/mapstructure github.com/go-viper/mapstructure github.com/BurntSushi/toml github.com/pelletier/go-toml
  github.com/goccy/go-yaml github.com/goccy/go-json github.com/json-iterator/go github.com/fatih/color github.com/mattn/go-isatty
  github.com/mattn/go-sqlite3 github.com/go-sql-driver/mysql github.com/lib/pq github.com/microsoft/go-mssqldb github.com/gobwas/glob
  github.com/bmatcuk/doublestar github.com/djherbis/times github.com/gabriel-vasile/mimetype github.com/gocarina/gocsv
  github.com/itchyny/gojq github.com/josephburnett/jd github.com/lithammer/fuzzysearch github.com/microcosm-cc/bluemonday
  github.com/muesli/cache2go github.com/patrickmn/go-cache github.com/hashicorp/golang-lru github.com/hashicorp/go-cleanhttp
  github.com/yosida95/uritemplate github.com/yuin/goldmark github.com/PuerkitoBio/goquery github.com/JohannesKaufmann/html-to-markdown
  github.com/golang-jwt/jwt github.com/Masterminds/semver github.com/cenkalti/backoff github.com/dustin/go-humanize
  github.com/fsnotify/fsnotify github.com/caarlos0/env github.com/kelseyhightower/envconfig github.com/sergi/go-diff
  github.com/prometheus/client_golang github.com/prometheus/common github.com/prometheus/prometheus github.com/refraction-networking/utls
  github.com/rusq/tagops github.com/prometheus/alertmanager github.com/grafana/grafana-plugin-sdk-go github.com/grafana/grafana-openapi-client-go`;
