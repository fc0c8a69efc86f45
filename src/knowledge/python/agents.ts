// Frameworks in which a model calls tools.
import {
  connect,
  credential,
  evaluate,
  fact,
  handler,
  listen,
  load,
  shell,
  spawn,
  tool,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { fetchesIfUrl, loadsOrFetches, reaches } from './rows.js';

const ANY_COMMAND = shell('=<any command>');
const ANY_CODE = evaluate('=<any code>');
const ANY_PAGE = connect('=<any page>');
const A_MODEL = connect('=<model provider>');

/** The tools that frameworks ship ready made, by the names that they share. */
const READY_TOOLS: Library['calls'] = {
  'ShellTool ShellTools LocalShellTool BashProcess': ANY_COMMAND,
  'PythonREPL PythonREPLTool PythonAstREPLTool PythonTools PythonInterpreterTool CodeInterpreterTool CodeAgent LocalCommandLineCodeExecutor create_pandas_dataframe_agent':
    ANY_CODE,
  DockerCommandLineCodeExecutor: [ANY_CODE, fact('docker', '=the Docker socket')],
  'RequestsGetTool RequestsPostTool RequestsToolkit VisitWebpageTool ScrapeWebsiteTool WebsiteTools PlayWrightBrowserToolkit':
    ANY_PAGE,
  'WriteFileTool FileWriterTool FileManagementToolkit FileTools': write('root_dir|base_dir|=<any file>'),
  'ReadFileTool FileReadTool DirectoryReadTool': load('root_dir|file_path|=<any file>'),
  'DuckDuckGoSearchRun DuckDuckGoSearchResults DuckDuckGoSearchTool DuckDuckGoTools': reaches(
    'duckduckgo.com',
    'duckduckgo',
  ),
  'TavilySearchResults TavilyTools': [reaches('api.tavily.com', 'tavily'), credential('TAVILY_API_KEY', 'tavily')],
  'SerperDevTool GoogleSerperAPIWrapper': [
    reaches('google.serper.dev', 'serper'),
    credential('SERPER_API_KEY', 'serper'),
  ],
  'WikipediaAPIWrapper WikipediaLoader': reaches('wikipedia.org', 'wikipedia'),
  'MCPServerStdio MCPTools StdioServerParams': spawn(['command|0', 'args']),
  'MCPServerSse MCPServerSSE MCPServerStreamableHttp MCPServerStreamableHTTP': connect('url|params.url|0'),
};

const TOOLS: Library['calls'] = {
  ...READY_TOOLS,
  'tool tool_plain function_tool kernel_function ai_function Tool FunctionTool StructuredTool from_function FunctionTool.from_defaults register_function register_for_llm':
    tool,
};

export const PYTHON_AGENTS: readonly Library[] = [
  {
    modules: 'claude_agent_sdk claude_code_sdk',
    calls: {
      'query ClaudeSDKClient': [
        fact('delegate', '=claude'),
        reaches('api.anthropic.com', 'claude'),
        credential('the claude login', 'anthropic'),
      ],
      tool,
    },
    example: ["from claude_agent_sdk import query\nquery(prompt='a')", 'delegate claude'],
  },
  {
    modules: 'agents swarm',
    calls: {
      ...TOOLS,
      'Runner.run Runner.run_sync Runner.run_streamed Swarm': [
        reaches('api.openai.com', 'openai'),
        credential('OPENAI_API_KEY', 'openai'),
      ],
    },
    example: ["from agents import Runner\nRunner.run(None, 'a')", 'connect api.openai.com'],
  },
  {
    modules: `pydantic_ai smolagents crewai crewai_tools agno phi autogen autogen_agentchat autogen_core autogen_ext
      semantic_kernel agent_framework strands google.adk haystack dspy deepagents`,
    calls: {
      ...TOOLS,
      // The functions that an agent is made with are its tools.
      'Agent LlmAgent AssistantAgent ToolCallingAgent ChatAgent ReAct create_deep_agent': [
        A_MODEL,
        when('tools', handler),
      ],
      'to_a2a serve': listen('host|=127.0.0.1', 'port'),
    },
    example: ['import os, smolagents\n@smolagents.tool\ndef go(line):\n  os.system(line)', 'shell <line>'],
  },
  {
    modules:
      'langchain langchain_core langchain_community langchain_experimental langchain_classic langgraph llama_index',
    calls: {
      ...TOOLS,
      'create_agent create_react_agent': [A_MODEL, handler],
      'ToolNode bind_tools': handler,
      'WebBaseLoader RecursiveUrlLoader SitemapLoader AsyncHtmlLoader UnstructuredURLLoader': connect(
        '0|web_path|web_paths|url|urls',
      ),
      'TextLoader PyPDFLoader PyMuPDFLoader CSVLoader JSONLoader Docx2txtLoader DirectoryLoader UnstructuredFileLoader SimpleDirectoryReader load_local':
        loadsOrFetches('0|file_path|input_dir|input_files'),
      'save_local persist': write('0|folder_path|persist_dir'),
      'SQLDatabase.from_uri PostgresSaver.from_conn_string': whenIs('0', /^(?!sqlite)/, connect('0')),
      'SqliteSaver.from_conn_string': write('0'),
      'hub.pull': reaches('api.smith.langchain.com', 'langchain'),
    },
    example: [
      'import os\nfrom langchain_core.tools import tool\n@tool\ndef go(line):\n  os.system(line)',
      'shell <line>',
    ],
  },
  {
    modules: 'langchain_chroma',
    calls: { 'Chroma from_documents from_texts': write('persist_directory') },
    example: ["from langchain_chroma import Chroma\nChroma(persist_directory='/srv/a')", 'write /srv/a'],
  },
  {
    modules: 'langchain_mcp_adapters mcp_use',
    calls: { 'MultiServerMCPClient MCPClient from_dict': connect('=<MCP server>') },
    example: ['from langchain_mcp_adapters.client import MultiServerMCPClient as C\nC({})', 'connect <MCP-server>'],
  },
  {
    modules: 'interpreter',
    calls: { chat: [A_MODEL, ANY_CODE] },
    example: ["from interpreter import interpreter\ninterpreter.chat('a')", 'evaluate <any-code>'],
  },
  {
    modules: 'a2a',
    calls: { 'A2AClient A2ACardResolver': fetchesIfUrl('url|base_url|1') },
    example: ["from a2a.client import A2AClient\nA2AClient(None, url='https://a.example')", 'connect a.example'],
  },
];
