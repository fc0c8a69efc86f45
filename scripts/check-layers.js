// Fails when a folder of src/ imports one that it may not, so that imports run one way.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** Each folder may import only those before it. */
const LAYERS = [
  'method',
  'tree',
  'source',
  'subjects',
  'declared',
  'knowledge',
  'code',
  'report',
  'gate',
  'render',
  'mcp',
  'index',
  'cli',
];
/** These hold rules and data alone: no packages, no Node modules. */
const PURE = ['method', 'knowledge'];

const root = process.argv[2] ?? 'src';
const layerOf = (file) => file.split(path.sep)[0].replace(/\.[jt]s$/, '');
const faults = [];
for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const layer = layerOf(file);
  if (!LAYERS.includes(layer)) faults.push(`${file}: "${layer}" is not a known layer`);
  for (const { fileName } of ts.preProcessFile(readFileSync(path.join(root, file), 'utf8')).importedFiles) {
    if (fileName.endsWith('/package.json')) continue;
    const allowed = fileName.startsWith('.')
      ? LAYERS.indexOf(layerOf(path.join(path.dirname(file), fileName))) <= LAYERS.indexOf(layer)
      : !PURE.includes(layer);
    if (!allowed) faults.push(`${file}: ${layer} may not import ${fileName}`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
