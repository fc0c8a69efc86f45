import { Data } from '../tree/data.js';
import { loadData } from '../tree/formats.js';
import { LIMITS } from '../tree/limits.js';
import { joinPath, type FileTree, type TreeFile } from '../tree/tree.js';

/** What a folder's package manifests say, whatever the ecosystem. */
export interface PackageInfo {
  name?: string;
  version?: string;
  /** Description and keywords. */
  about: string;
  dependencies: string[];
  /** It installs a command. */
  hasCommand: boolean;
  isWorkspace: boolean;
}

export const PACKAGE_MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'Cargo.toml',
  'go.mod',
  'setup.py',
  'requirements.txt',
];

const keysOf = (data: Data): string[] => data.entries.map(([key]) => key);
const requirementName = (requirement: string): string => /^[\w.-]*/.exec(requirement.trim())?.[0].toLowerCase() ?? '';
const textOf = (file: TreeFile | undefined): string => (file && file.size <= LIMITS.manifestBytes ? file.text() : '');

export function packageAt(tree: FileTree, folder: string): PackageInfo | undefined {
  const files = PACKAGE_MANIFESTS.map((name) => tree.find(joinPath(folder, name)));
  if (!files.some(Boolean)) return undefined;
  const [npmFile, pythonFile, cargoFile, goFile, setupFile, requirementsFile] = files;
  const [npm = Data.NONE, python = Data.NONE, cargo = Data.NONE] = [npmFile, pythonFile, cargoFile].map(
    (file) => loadData(file).data,
  );
  const go = textOf(goFile);
  const heads = [npm, python.get('project'), python.get('tool', 'poetry'), cargo.get('package')];
  const first = (key: string): string | undefined => heads.map((head) => head.get(key).text).find(Boolean);
  return {
    name:
      first('name') ??
      /^module[ \t]+(\S+)/m
        .exec(go)?.[1]
        ?.replace(/\/v\d+$/, '')
        .split('/')
        .at(-1),
    version: first('version'),
    about: heads
      .flatMap((head) => ['description', 'keywords', 'mcpName'].flatMap((key) => head.get(key).texts))
      .join(' '),
    dependencies: [
      ...['dependencies', 'peerDependencies', 'optionalDependencies'].flatMap((key) => keysOf(npm.get(key))),
      ...python.get('project', 'dependencies').texts.map(requirementName),
      ...keysOf(python.get('tool', 'poetry', 'dependencies')),
      ...textOf(requirementsFile).split('\n').map(requirementName),
      ...[...textOf(setupFile).matchAll(/["']([\w.-]+)[^"'\n]{0,40}["']/g)].map(([, name = '']) => name),
      ...keysOf(cargo.get('dependencies')),
      ...[...go.matchAll(/^(?:require)?[ \t]+(\S+) v/gm)].map(([, name = '']) => name),
    ].filter(Boolean),
    hasCommand:
      goFile !== undefined ||
      cargoFile !== undefined ||
      [npm.get('bin'), ...heads.slice(1).map((head) => head.get('scripts'))].some((node) => node.exists),
    isWorkspace:
      [npm.get('workspaces'), cargo.get('workspace'), python.get('tool', 'uv', 'workspace')].some(
        (node) => node.exists,
      ) || tree.find(joinPath(folder, 'pnpm-workspace.yaml')) !== undefined,
  };
}

const MCP_SDK =
  /^(?:@modelcontextprotocol\/(?:sdk|server)|mcp|fastmcp|rmcp|xmcp|litemcp|mcp[-_](?:framework|handler|server|core|sdk)|fastapi[-_]mcp|rust-mcp-sdk|github\.com\/[^/]+\/mcp-go(?:lang)?|github\.com\/modelcontextprotocol\/go-sdk)$/;
const AGENT_FRAMEWORK =
  /^(?:@anthropic-ai\/claude-agent-sdk|claude[-_]agent[-_]sdk|@openai\/agents|openai[-_]agents|(?:@langchain\/)?langgraph|crewai|(?:py)?autogen.*|pydantic[-_]ai.*|smolagents|google[-_]adk|@mastra\/core|agno|strands[-_]agents)$/;
const MODEL_SDK =
  /^(?:openai|anthropic|@anthropic-ai\/sdk|ai|litellm|langchain|ollama|google[-_]genai|@google\/genai)$/;

/** Whether a package serves MCP or drives a model with tools. */
export function programKindOf({ name = '', about, dependencies }: PackageInfo): 'mcp-server' | 'agent' | undefined {
  const says = (pattern: RegExp): boolean => pattern.test(`${name} ${about}`);
  const uses = (pattern: RegExp): boolean => dependencies.some((dependency) => pattern.test(dependency));
  if (/(?:^|[^a-z])mcp(?:[^a-z]|$)/i.test(name) || says(/\b(?:mcp|model context protocol\)?)[ -]server/i))
    return 'mcp-server';
  if (uses(AGENT_FRAMEWORK) || (uses(MODEL_SDK) && says(/\bagent/i))) return 'agent';
  return uses(MCP_SDK) ? 'mcp-server' : undefined;
}
