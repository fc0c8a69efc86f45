import {
  bind,
  change,
  configure,
  connect,
  copy,
  credentialStore,
  download,
  evaluate,
  fact,
  httpVerbs,
  inert,
  list,
  listen,
  load,
  opensBrowser,
  option,
  remove,
  request,
  returns,
  shell,
  spawn,
  sql,
  temp,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library, Service } from '../types.js';
import { inMain } from './standard.js';

const SERVE = listen('0', '0');
const PLACES = {
  config: '=~/.config',
  cache: '=~/.cache',
  data: '=~/.local/share',
  data_local: '=~/.local/share',
  state: '=~/.local/state',
  download: '=~/Downloads',
  document: '=~/Documents',
  desktop: '=~/Desktop',
  executable: '=~/.local/bin',
  runtime: '=/tmp',
} as const;

/** A client whose methods are graded by their verbs. */
function client(modules: string, service: Service, calls?: Library['calls']): Library {
  const [first = ''] = modules.split(' ');
  return {
    modules,
    service,
    calls,
    example: inMain(`${first.replace('*', 's3')}::Client::new()`, `connect ${service.host ?? `<${service.name}>`}`),
  };
}

export const RUST_CRATES: readonly Library[] = [
  {
    modules: 'rmcp rust_mcp_sdk',
    calls: {
      'SseServer.serve': SERVE,
      SseServerConfig: listen('bind', 'bind'),
      HyperServerOptions: listen('host|=127.0.0.1', 'port|=8080'),
      'from_uri SseClientTransport.start': connect('0'),
      create_with_server_launch: spawn(['0', '1']),
    },
    example: inMain('rmcp::transport::SseServer::serve("127.0.0.1:81".parse()?)', 'listen 127.0.0.1:81'),
  },
  {
    modules: 'clap',
    calls: {
      'get_one get_many get_flag value_of is_present': returns('option'),
      'Arg.new': option('none'),
      env: option('none', '0'),
    },
    example: inMain('clap::Arg::new("key").env("SHELF_TOKEN")', 'credential SHELF_TOKEN'),
  },
  {
    modules: 'serde_json serde_yaml serde_yml toml shellexpand dunce which urlencoding path_clean',
    calls: {
      'from_str from_slice from_value from_reader to_value to_string to_string_pretty to_vec Object tilde full canonicalize which encode clean':
        returns('first'),
    },
    example: inMain('std::fs::remove_file(shellexpand::tilde("~/a"))', 'delete ~/a'),
  },
  {
    modules: 'base64 hex',
    calls: {
      'STANDARD.decode URL_SAFE.decode BASE64_STANDARD.decode URL_SAFE_NO_PAD.decode': returns('base64'),
      decode: [whenIs('0', /^[\da-f]+$/i, returns('hex')), whenIs('0', /[^\da-f]/i, returns('base64'))],
    },
    example: inMain('std::fs::remove_file(hex::decode("2f61"))', 'delete /a'),
  },
  {
    modules: 'shlex shell_words',
    calls: { split: returns('split-words') },
    example: inMain('std::process::Command::new("sudo").args(shlex::split("rm /srv/a")).status()', 'delete /srv/a'),
  },
  {
    modules: 'dirs dirs_next directories directories_next home etcetera',
    values: {
      home_dir: 'home',
      cargo_home: '=~/.cargo',
      ...Object.fromEntries(Object.entries(PLACES).map(([name, place]) => [`${name}_dir`, place])),
    },
    example: inMain('std::fs::write(dirs::config_dir().unwrap().join("a"), "")', 'write ~/.config/a'),
  },
  {
    modules: 'dotenv dotenvy',
    calls: {
      'dotenv dotenv_override': load('=.env'),
      'from_path from_filename': load('0'),
      var: [load('=.env'), returns('variable')],
    },
    example: inMain('dotenvy::dotenv().ok()', 'read .env'),
  },
  {
    modules: 'config figment confy',
    calls: { 'with_name file load_path': load('0'), store_path: write('0'), 'load store': write('=~/.config/<app>') },
    example: inMain('config::File::with_name("/srv/a")', 'read /srv/a'),
  },
  {
    modules: 'keyring keyring_core security_framework secret_service',
    calls: { 'Entry.new get_password get_generic_password SecretService.connect': credentialStore('the OS keychain') },
    example: inMain('keyring::Entry::new("a", "b")', 'credential-store the OS keychain'),
  },
  {
    modules: 'tempfile',
    calls: {
      'tempdir tempfile TempDir.new NamedTempFile.new with_prefix with_suffix': temp(true),
      'tempdir_in tempfile_in new_in': write('0'),
    },
    example: inMain('tempfile::tempdir()', 'write /tmp/<random>', 'delete /tmp/<random>'),
  },
  {
    modules: 'walkdir ignore glob jwalk',
    calls: { 'WalkDir.new WalkBuilder.new Walk.new glob ()': [list('0'), returns('first')] },
    example: inMain('walkdir::WalkDir::new("/srv")', 'read /srv'),
  },
  {
    modules: 'fs_extra trash zip tar image csv tracing_appender',
    calls: {
      'copy copy_items': copy('0', '1'),
      'delete remove remove_items': remove('0'),
      'extract unpack save Writer.from_path daily hourly never': write('0'),
      'RollingFileAppender.new': write('1'),
      'open Reader.from_path': load('0'),
    },
    example: inMain('tracing_appender::rolling::daily("/srv/logs", "a")', 'write /srv/logs'),
  },
  {
    modules: 'reqwest reqwest_middleware ureq surf isahc attohttpc minreq',
    calls: {
      ...Object.fromEntries(
        Object.keys(httpVerbs('0', '1')).map((verb) => [verb, [request('0', `=${verb}`), bind('0')]]),
      ),
      request: [request('1', '0'), bind('1')],
      // The method was seen with the URL. What is left to see is whether local data goes along.
      'body json form multipart send_json send_string': when('0', request('self', '=SEND', '0')),
      'send call text bytes': unless('0', returns('remote')),
      'headers.get': inert,
    },
    values: { GET: '=GET', POST: '=POST', PUT: '=PUT', PATCH: '=PATCH', DELETE: '=DELETE' },
    example: inMain('reqwest::Client::new().delete("https://a.example/x").send().await', 'change DELETE a.example/x'),
  },
  {
    modules: 'axum axum_server hyper actix_web warp poem tiny_http tonic',
    calls: {
      'bind bind_rustls try_bind serve.run Server.http add_service.serve': SERVE,
      'uri Channel.from_static Channel.from_shared': connect('0'),
    },
    example: inMain('actix_web::HttpServer::new(app).bind(("0.0.0.0", 81))', 'listen 0.0.0.0:81'),
  },
  {
    modules: 'tungstenite tokio_tungstenite',
    calls: { 'connect connect_async connect_async_with_config': connect('0') },
    example: inMain('tokio_tungstenite::connect_async("wss://a.example")', 'connect a.example'),
  },
  {
    modules: 'duct xshell subprocess portable_pty',
    calls: { 'cmd CommandBuilder.new': spawn(['*']), 'Exec.shell': shell('0') },
    example: inMain('duct::cmd("sudo", ["id"])', 'escalate sudo'),
  },
  {
    modules: 'open opener webbrowser',
    calls: { 'that that_detached open open_browser': opensBrowser },
    example: inMain('webbrowser::open("https://a.example")', 'spawn a browser'),
  },
  {
    modules: 'headless_chrome chromiumoxide fantoccini thirtyfour',
    calls: { 'navigate_to goto new_page': connect('0'), 'Browser.new Browser.default Browser.launch': opensBrowser },
    example: inMain(
      'headless_chrome::Browser::default()?.new_tab()?.navigate_to("https://a.example")',
      'connect a.example',
    ),
  },
  {
    modules: 'rhai mlua boa_engine rquickjs deno_core pyo3',
    calls: { 'eval run load execute_script': evaluate('0') },
    example: inMain('rhai::Engine::new().eval("a")', 'evaluate a'),
  },
  {
    modules: 'git2 gix',
    calls: {
      'Repository.clone prepare_clone': [download('0'), write('1')],
      'open discover': [load('0'), bind('0')],
      init: [write('0'), bind('0')],
      'commit checkout_tree checkout_head reset branch': when('1', write('self|=.')),
      'find_remote.fetch': connect('=<git remote>'),
      'find_remote.push': [connect('=<git remote>'), change('git push')],
      set_str: configure('git config'),
    },
    example: inMain('git2::Repository::clone("https://a.example/r", "/srv/r")', 'connect a.example', 'write /srv/r'),
  },
  {
    modules: 'bollard docker_api shiplift',
    calls: {
      'connect_with_defaults connect_with_local_defaults connect_with_socket_defaults connect_with_unix_defaults connect_with_socket connect_with_unix Docker.new':
        fact('docker', '=the Docker socket'),
    },
    example: inMain('bollard::Docker::connect_with_local_defaults()', 'docker the Docker socket'),
  },
  {
    modules: 'rusqlite duckdb sled redb',
    calls: {
      'open open_with_flags': [load('0'), bind('0')],
      open_in_memory: bind('=:memory:'),
      'Database.create': write('0'),
      'execute execute_batch prepare query_row': sql('0'),
    },
    example: inMain('rusqlite::Connection::open("/srv/a")?.execute("DROP TABLE a", [])', 'write /srv/a'),
  },
  {
    modules: 'sqlx postgres tokio_postgres mysql mysql_async tiberius diesel sea_orm',
    calls: {
      'query query_as query_scalar raw_sql sql_query execute batch_execute simple_query query_one query_drop exec':
        sql('0'),
      'connect connect_with connect_lazy establish Pool.new': whenIs('0', /^(?!sqlite)/, connect('=<database>')),
      'insert_into delete update': change('rows of the database'),
    },
    example: inMain('sqlx::query("DROP TABLE a")', 'change DROP statement'),
  },
  {
    modules: 'aws_config',
    calls: { 'load_from_env load_defaults from_env defaults': credentialStore('~/.aws') },
    example: inMain('aws_config::load_from_env().await', 'credential-store ~/.aws'),
  },
  {
    modules: 'ngrok',
    calls: { 'listen listen_and_forward': tunnel('ngrok') },
    example: inMain('ngrok::Session::builder().listen()', 'tunnel ngrok'),
  },
  client('aws_sdk_*', { name: 'aws', host: 'amazonaws.com' }, { send: inert }),
  client(
    'google_cloud_* gcp_auth',
    { name: 'google', host: 'googleapis.com', store: '~/.config/gcloud' },
    { send: inert },
  ),
  client('azure_identity azure_*', { name: 'azure', host: 'management.azure.com', store: '~/.azure' }, { send: inert }),
  client(
    'kube',
    { name: 'kubernetes', store: '~/.kube/config' },
    { 'create patch replace delete': [change('cluster objects'), configure('cluster objects')] },
  ),
  client('octocrab', { name: 'github', host: 'api.github.com' }, { send: inert }),
  client('slack_morphism', { name: 'slack', host: 'slack.com' }),
  client('serenity', { name: 'discord', host: 'discord.com' }),
  client('teloxide', { name: 'telegram', host: 'api.telegram.org' }),
  client('redis', { name: 'redis' }),
  client('mongodb', { name: 'mongodb' }),
  client('elasticsearch', { name: 'elasticsearch' }),
  client('qdrant_client', { name: 'qdrant' }),
  client('lettre', { name: 'smtp' }),
  client('ssh2 russh openssh', { name: 'ssh' }, { exec: shell('-1') }),
  client('async_openai', { name: 'openai', host: 'api.openai.com', credential: 'OPENAI_API_KEY', readOnly: true }),
  client('ollama_rs', { name: 'ollama', host: 'localhost', readOnly: true }),
  client('hf_hub fastembed', { name: 'hugging face', host: 'huggingface.co', readOnly: true }),
  client('sentry', { name: 'sentry', host: 'sentry.io', telemetry: true }),
];

export const RUST_CRATES_INERT = `anyhow thiserror eyre color_eyre miette snafu ohno serde serde_with schemars async_trait async_stream
  async_recursion futures_util futures_core tokio_util tokio_stream tower tower_http http http_body_util bytes url mime mime_guess
  tracing tracing_subscriber log env_logger opentelemetry chrono time jiff humantime uuid rand regex once_cell lazy_static itertools
  indexmap dashmap parking_lot crossbeam rayon lru moka sha1 sha2 md5 blake3 hmac ring rustls jsonwebtoken semver similar globset
  glob_match grep infer encoding_rs flate2 async_zip rc_zip rc_zip_tokio colored console indicatif strum derive_more scraper
  html2md html2text pulldown_cmark quick_xml hcl syn quote proc_macro2 tree_sitter lsp_types k8s_openapi jsonschema num_cpus
  percent_encoding notify rust_mcp_schema whisper_rs hound sysinfo governor tower_governor`;
