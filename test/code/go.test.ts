import { expect, test } from 'vitest';
import { readOne, server } from '../support/read.js';

const IMPORTS = `import ("context"; "flag"; "bufio"; "encoding/json"; "fmt"; "net/http"; "os"; "os/exec"; "path/filepath"
  "github.com/mark3labs/mcp-go/mcp"; "github.com/mark3labs/mcp-go/server")`;

const readGo = (code: string, files = {}) =>
  readOne(
    server({ 'go.mod': 'module shelf.example/app\n', 'main.go': `package main\n${IMPORTS}\n${code}\n`, ...files }),
  );
const shown = ({ facts }) =>
  facts.map(({ action, target, mode }) => `${action} ${target.text} (${target.origin})${mode ? ` if ${mode}` : ''}`);

test.each([
  [
    'a handler of mcp-go',
    'func h(ctx context.Context, r mcp.CallToolRequest) { p, _ := r.RequireString("path"); os.RemoveAll(p) }',
    'delete <path> (model)',
  ],
  [
    'a handler of go-sdk',
    'func h(ctx context.Context, r *mcp.CallToolRequest, in Input) { http.Get(in.URL) }',
    'connect <URL> (model)',
  ],
  [
    'arguments with a schema',
    'type In struct { Path string `jsonschema:"required"` }\nfunc h(ctx context.Context, in In) { os.Remove(in.Path) }',
    'delete <path> (model)',
  ],
  [
    'JSON-RPC over standard input',
    'func main() { s := bufio.NewScanner(os.Stdin); var m Message; json.Unmarshal(s.Bytes(), &m); os.Remove(m.Path) }',
    'delete <Path> (model)',
  ],
  [
    'several results',
    'func two() (string, string, error) { return "/srv/a", "/srv/b", nil }\nfunc main() { _, b, _ := two(); os.Remove(b) }',
    'delete /srv/b (literal)',
  ],
  [
    'appended arguments',
    'func main() { args := []string{"rm"}; args = append(args, "/srv/a"); exec.Command("sudo", args...) }',
    'delete /srv/a (literal)',
  ],
  [
    'a flag that turns a listener on',
    'func main() { var t string; flag.StringVar(&t, "transport", "stdio", ""); if t == "sse" { http.ListenAndServe(":81", nil) } }',
    'listen 0.0.0.0:81 (literal) if --transport sse',
  ],
  ['a variable', 'func main() { http.Get(fmt.Sprintf("%s/x", os.Getenv("SHELF_URL"))) }', 'connect <SHELF_URL> (user)'],
  [
    'a walk',
    'func main() { filepath.Walk("/srv", func(p string, i os.FileInfo, e error) error { return os.Remove(p) }) }',
    'delete /srv (literal)',
  ],
])('follows %s', async (_, code, fact) => {
  expect(shown(await readGo(code))).toContain(fact);
});

test('follows methods and constants across files and packages, in any order', async () => {
  const subject = await readGo('import "shelf.example/app/store"\nfunc main() { store.New("a").Drop() }', {
    'store/a.go':
      'package store\nimport "os"\nvar root = base + "/data/"\nfunc (s *Store) Drop() { os.Remove(root + s.name) }',
    'store/b.go':
      'package store\nconst base = "/srv"\ntype Store struct{ name string }\nfunc New(n string) *Store { return &Store{name: n} }',
  });
  expect(shown(subject)).toEqual(['delete /srv/data/a (literal)']);
});

test('reads the hints of a tool', async () => {
  const { declared } = await readGo(
    'func main() { server.NewMCPServer().AddTool(mcp.NewTool("wipe", mcp.WithDestructiveHintAnnotation(true)), nil) }',
  );
  expect(declared.files.level).toBe(2);
});
