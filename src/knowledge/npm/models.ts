// Services that compute an answer and keep nothing, and the frameworks that give a model tools.
import {
  connect,
  credential,
  fact,
  listen,
  load,
  opensBrowser,
  runs,
  shell,
  spawn,
  tool,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effect, Library } from '../types.js';
import { client, keyed, reach, row } from './builders.js';

type Provider = readonly [modules: string, name: string, host: string, variable?: string];

const PROVIDERS: readonly Provider[] = [
  ['openai @ai-sdk/openai @langchain/openai @llamaindex/openai', 'openai', 'api.openai.com', 'OPENAI_API_KEY'],
  ['@anthropic-ai/sdk @ai-sdk/anthropic @langchain/anthropic', 'anthropic', 'api.anthropic.com', 'ANTHROPIC_API_KEY'],
  [
    '@google/genai @google/generative-ai @ai-sdk/google @langchain/google-genai',
    'gemini',
    'generativelanguage.googleapis.com',
    'GEMINI_API_KEY',
  ],
  ['@mistralai/mistralai @ai-sdk/mistral @langchain/mistralai', 'mistral', 'api.mistral.ai', 'MISTRAL_API_KEY'],
  ['groq-sdk @ai-sdk/groq @langchain/groq', 'groq', 'api.groq.com', 'GROQ_API_KEY'],
  ['cohere-ai @ai-sdk/cohere @langchain/cohere', 'cohere', 'api.cohere.com'],
  ['together-ai @ai-sdk/togetherai', 'together', 'api.together.xyz', 'TOGETHER_API_KEY'],
  ['@ai-sdk/xai', 'xai', 'api.x.ai', 'XAI_API_KEY'],
  ['@ai-sdk/deepseek @langchain/deepseek', 'deepseek', 'api.deepseek.com', 'DEEPSEEK_API_KEY'],
  ['@ai-sdk/perplexity @perplexity-ai/perplexity_ai', 'perplexity', 'api.perplexity.ai', 'PERPLEXITY_API_KEY'],
  ['@ai-sdk/azure', 'azure', 'openai.azure.com', 'AZURE_API_KEY'],
  ['@openrouter/ai-sdk-provider @openrouter/sdk', 'openrouter', 'openrouter.ai', 'OPENROUTER_API_KEY'],
  ['@cerebras/cerebras_cloud_sdk @ai-sdk/cerebras', 'cerebras', 'api.cerebras.ai', 'CEREBRAS_API_KEY'],
  ['@huggingface/inference', 'hugging face', 'huggingface.co'],
  ['replicate', 'replicate', 'api.replicate.com', 'REPLICATE_API_TOKEN'],
  ['@fal-ai/client @fal-ai/serverless-client', 'fal', 'fal.run', 'FAL_KEY'],
  ['voyageai', 'voyage', 'api.voyageai.com', 'VOYAGE_API_KEY'],
  ['elevenlabs @elevenlabs/elevenlabs-js', 'elevenlabs', 'api.elevenlabs.io', 'ELEVENLABS_API_KEY'],
  ['@deepgram/sdk', 'deepgram', 'api.deepgram.com', 'DEEPGRAM_API_KEY'],
  ['assemblyai', 'assemblyai', 'api.assemblyai.com'],
  ['deepl-node', 'deepl', 'api.deepl.com'],
  ['exa-js', 'exa', 'api.exa.ai'],
  ['@tavily/core @langchain/tavily', 'tavily', 'api.tavily.com', 'TAVILY_API_KEY'],
  ['firecrawl @mendable/firecrawl-js', 'firecrawl', 'api.firecrawl.dev', 'FIRECRAWL_API_KEY'],
  ['serpapi google-search-results-nodejs', 'serpapi', 'serpapi.com'],
  ['brave-search', 'brave', 'api.search.brave.com'],
  ['@googlemaps/google-maps-services-js @googlemaps/places @googlemaps/routing', 'google maps', 'maps.googleapis.com'],
  ['@mapbox/mapbox-sdk', 'mapbox', 'api.mapbox.com'],
];

/** Services that answer without a key. */
const OPEN: readonly Provider[] = [
  ['ollama ollama-ai-provider ollama-ai-provider-v2 @langchain/ollama', 'ollama', 'localhost'],
  ['@lmstudio/sdk', 'lm studio', 'localhost'],
  ['duck-duck-scrape', 'duckduckgo', 'duckduckgo.com'],
  ['wikipedia wikijs', 'wikipedia', 'wikipedia.org'],
  ['yahoo-finance2', 'yahoo', 'finance.yahoo.com'],
  ['google-play-scraper', 'google play', 'play.google.com'],
  ['app-store-scraper', 'app store', 'itunes.apple.com'],
  [
    'youtube-transcript youtube-transcript-plus youtube-captions-scraper youtubei.js ytdl-core @distube/ytdl-core',
    'youtube',
    'www.youtube.com',
  ],
];

const ANSWERING = { readOnly: true, address: 'baseURL|baseUrl|apiUrl|host|configuration.baseURL|httpOptions.baseUrl' };

const MODELS: readonly Library[] = [
  ...PROVIDERS.map(([modules, name, host, variable]) =>
    client(modules, { ...keyed(name, host, variable), ...ANSWERING }),
  ),
  ...OPEN.map(([modules, name, host]) => client(modules, { name, host, ...ANSWERING })),
  client('@ai-sdk/openai-compatible', { name: 'model provider', ...ANSWERING }),
  client('@anthropic-ai/bedrock-sdk @langchain/aws', {
    name: 'bedrock',
    host: 'amazonaws.com',
    store: '~/.aws',
    explicit: 'credentials|awsAccessKey',
    ...ANSWERING,
  }),
  client('@ai-sdk/amazon-bedrock', {
    name: 'aws',
    host: 'amazonaws.com',
    credential: 'AWS_SECRET_ACCESS_KEY',
    ...ANSWERING,
  }),
  client('@google-cloud/vertexai @anthropic-ai/vertex-sdk @ai-sdk/google-vertex @langchain/google-vertexai', {
    name: 'vertex',
    host: 'aiplatform.googleapis.com',
    store: '~/.config/gcloud',
    explicit: 'googleAuthOptions.credentials|accessToken',
    ...ANSWERING,
  }),
  client('@huggingface/hub', { name: 'hugging face', host: 'huggingface.co' }),
  row(
    '@huggingface/transformers @xenova/transformers',
    { 'pipeline from_pretrained': unless('local_files_only', reach('=huggingface.co', 'hugging face')) },
    ".pipeline('feature-extraction')",
    'connect huggingface.co',
  ),
  row(
    '@gradio/client',
    { 'connect client': [reach('=huggingface.co', 'hugging face'), whenIs('0', /^https?:/, connect('0'))] },
    ".Client.connect('a/b')",
    'connect huggingface.co',
  ),
  row(
    'youtube-dl-exec yt-dlp-exec',
    { '() exec': [runs('yt-dlp'), connect('0'), write('output')] },
    "('https://a.example/v')",
    'connect a.example',
  ),
];

const delegate = (agent: string): Effect => fact('delegate', `=${agent}`);
const TOOL_USE = ".tool({ name: 'get', execute: ({ url }) => fetch(url) })";

const AGENTS: readonly Library[] = [
  row(
    '@anthropic-ai/claude-agent-sdk @anthropic-ai/claude-code',
    {
      tool,
      'query unstable_v2_prompt unstable_v2_createSession': [
        delegate('claude'),
        reach('=api.anthropic.com', 'claude'),
        credential('the claude login', 'anthropic'),
        fact('pre-approve', 'options.allowedTools'),
        when('options.allowDangerouslySkipPermissions', fact('bypass', '=allowDangerouslySkipPermissions')),
      ],
    },
    ".query({ options: { allowedTools: ['Bash'] } })",
    'delegate claude',
    'pre-approve Bash',
  ),
  row(
    '@openai/codex-sdk',
    {
      'startThread resumeThread': [
        delegate('codex'),
        reach('=api.openai.com', 'codex'),
        credential('the codex login', 'openai'),
      ],
    },
    '.Codex().startThread()',
    'delegate codex',
  ),
  row(
    '@github/copilot-sdk',
    { createSession: [delegate('copilot'), reach('=api.githubcopilot.com', 'copilot')], defineTool: tool },
    '.CopilotClient().createSession()',
    'delegate copilot',
  ),
  row(
    '@opencode-ai/sdk',
    {
      'createOpencode createOpencodeServer': [delegate('opencode'), listen('hostname|=127.0.0.1', 'port|=4096')],
      createOpencodeClient: connect('baseUrl|=localhost'),
      'session.prompt': delegate('opencode'),
    },
    '.createOpencode()',
    'listen 127.0.0.1:4096',
  ),
  row(
    '@openai/agents @openai/agents-core',
    {
      tool,
      run: [reach('=api.openai.com', 'openai'), credential('OPENAI_API_KEY', 'openai')],
      MCPServerStdio: [spawn(['command', 'args']), shell('fullCommand')],
      'MCPServerStreamableHttp MCPServerSSE': connect('url'),
    },
    TOOL_USE,
    'connect <url>',
  ),
  row(
    'ai',
    {
      'tool dynamicTool': tool,
      // A model given by name is reached through Vercel's gateway.
      'generateText streamText generateObject streamObject embed embedMany': whenIs(
        'model',
        /^[\w-]+\/[\w.-]+$/,
        reach('=ai-gateway.vercel.sh', 'vercel'),
      ),
      experimental_createMCPClient: connect('transport.url'),
      Experimental_StdioMCPTransport: spawn(['command', 'args']),
    },
    TOOL_USE,
    'connect <url>',
  ),
  row(
    '@langchain/core langchain @langchain/langgraph @mastra/core @mastra/mcp llamaindex genkit @google/adk @opencode-ai/plugin @voltagent/core',
    {
      'tool createTool defineTool DynamicTool DynamicStructuredTool FunctionTool FunctionTool.from': tool,
      'CheerioWebBaseLoader RecursiveUrlLoader': connect('0'),
      'PuppeteerWebBaseLoader PlaywrightWebBaseLoader': [opensBrowser, connect('0')],
      'TextLoader PDFLoader CSVLoader JSONLoader DocxLoader DirectoryLoader': load('0'),
      'initChatModel createAgent MCPClient': connect('=<its provider>'),
    },
    TOOL_USE,
    'connect <url>',
  ),
];

export const NPM_MODELS: readonly Library[] = [...MODELS, ...AGENTS];
