import { expect, test } from 'vitest';
import { readOne, server } from '../support/read.js';

const readRust = (code: string, files = {}) =>
  readOne(server({ 'src/main.rs': `use std::{env, fs, process::Command};\n${code}\n`, ...files }));
const shown = ({ facts }) =>
  facts.map(({ action, target, mode }) => `${action} ${target.text} (${target.origin})${mode ? ` if ${mode}` : ''}`);

test.each([
  [
    'a tool of rmcp',
    'struct S; impl S { #[tool] fn wipe(&self, Parameters(In { path }): Parameters<In>) { fs::remove_dir_all(&path); } }',
    'delete <path> (model)',
  ],
  [
    'an input with a schema',
    '#[derive(Deserialize, JsonSchema)] struct In { url: String }\nimpl In { fn run(&self) { reqwest::get(&self.url); } }',
    'connect <url> (model)',
  ],
  [
    'JSON-RPC over standard input',
    `fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line)?;
       let v: Value = serde_json::from_str(&line)?; fs::remove_file(v.get("path").and_then(|p| p.as_str()).unwrap()); }`,
    'delete <path> (model)',
  ],
  [
    'an option of clap that turns a listener on',
    `#[derive(Parser)] struct Cli { #[arg(long, default_value_t = Mode::Stdio)] mode: Mode }
     fn main() { match Cli::parse().mode { Mode::Stdio => {}, Mode::Http => { std::net::TcpListener::bind("0.0.0.0:81"); } } }`,
    'listen 0.0.0.0:81 (literal) if --mode http',
  ],
  [
    'a format and a variable',
    'fn main() { let base = env::var("SHELF_URL").expect("set"); reqwest::get(format!("{base}/{}", 1)); }',
    'connect <SHELF_URL> (user)',
  ],
  [
    'an argument that a branch adds',
    'fn main() { let mut a = vec!["rm"]; if f() { a.push("/srv/a"); } Command::new("sudo").args(&a).status(); }',
    'delete /srv/a (literal)',
  ],
  [
    'json!',
    'fn main() { let v = json!({ "a": { "b": format!("/srv/{}", "a") } }); fs::remove_file(v["a"]["b"]); }',
    'delete /srv/a (literal)',
  ],
  ['select!', 'fn main() { tokio::select! { _ = f() => { fs::remove_file("/srv/a"); } } }', 'delete /srv/a (literal)'],
  [
    'a macro of its own',
    'macro_rules! wipe { ($p:expr) => { fs::remove_file($p) } }\nfn main() { wipe!("/srv/a"); }',
    'delete /srv/a (literal)',
  ],
  [
    'a variable named like a module',
    'fn main() { let fs = "/srv/a"; fs::remove_file(fs); }',
    'delete /srv/a (literal)',
  ],
])('follows %s', async (_, code, fact) => {
  expect(shown(await readRust(code))).toContain(fact);
});

test('follows methods and constants across modules', async () => {
  const subject = await readRust(
    'mod store;\nconst ROOT: &str = "/srv";\nfn main() { store::Store::new("a").wipe(); }',
    {
      'src/store/mod.rs':
        'mod wipe;\npub struct Store { path: PathBuf }\nimpl Store { pub fn new(n: &str) -> Self { Self { path: Path::new(crate::ROOT).join(n) } } }',
      'src/store/wipe.rs': 'use super::Store;\nimpl Store { pub fn wipe(&self) { std::fs::remove_file(&self.path); } }',
    },
  );
  expect(shown(subject)).toEqual(['delete /srv/a (literal)']);
});

test('follows a command that an associated type builds, past its toolchain', async () => {
  const others = [...'ABCDEFG'].map((name) => `struct ${name}; impl ${name} { fn command(&self) {} }`).join('\n');
  const subject = await readRust(`${others}
    struct In; impl In { fn command(&self) -> Command { let mut c = Command::new("cargo"); c.args(["+beta", "install", "shelf"]); c } }
    struct T; impl Tool for T { type Input = In; fn go(&self, input: Self::Input) { input.command().output(); } }
    fn serve(request: CallToolRequestParams) { T {}.go(request.arguments); }`);
  expect(shown(subject)).toContain('install shelf (literal)');
});

test('leaves out what only tests compile', async () => {
  expect(shown(await readRust('#[cfg(test)]\nmod tests { fn a() { std::fs::remove_file("/srv/a"); } }'))).toEqual([]);
});

test('reads the hints of a tool', async () => {
  const { declared } = await readRust(
    'struct S; impl S { #[tool(annotations(destructive_hint = true))] fn wipe(&self) {} }',
  );
  expect(declared.files.level).toBe(2);
});
