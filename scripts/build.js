// Bundles the CLI and the library into dist/, with the grammars and the licences of all that is bundled.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const GRAMMAR_PACKAGE = 'node_modules/@vscode/tree-sitter-wasm';
const GRAMMARS = ['javascript', 'typescript', 'tsx', 'python', 'go', 'rust'];

rmSync('dist/chunks', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __require$ } from 'node:module';const require = __require$(import.meta.url);",
  },
});
chmodSync('dist/cli.js', 0o755);

mkdirSync('dist/grammars', { recursive: true });
copyFileSync('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'dist/grammars/runtime.wasm');
for (const name of GRAMMARS) {
  copyFileSync(`${GRAMMAR_PACKAGE}/wasm/tree-sitter-${name}.wasm`, `dist/grammars/${name}.wasm`);
}

const bundled = Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
const notices = [...new Set([...bundled, GRAMMAR_PACKAGE])].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
