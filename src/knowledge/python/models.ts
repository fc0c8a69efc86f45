// Clients of model and search services, and libraries that download models.
import { change, connect, credential, fact, load, when, whenIs, write } from '../effects.js';
import type { Effects, Library, Pick } from '../types.js';
import { AWS_PROFILE, GOOGLE_PROFILE } from './cloud.js';
import { account, client, files, keyed, loads, publicSource, reaches, saves } from './rows.js';

/** Downloads a model by its name. A path, or a setting named like one, is a local copy. */
function fromHub(name: Pick, library: string): Effects {
  const fetches = whenIs(name, /^(?![./~]|<own>|<[^<>]{0,40}(?:path|dir))/i, reaches('huggingface.co', library));
  return [fetches.map((effect) => ({ ...effect, unless: 'local_files_only' })), whenIs(name, /^[/~]/, load(name))];
}

function hubLibrary(
  modules: string,
  loaders: string,
  name: Pick = '0|model_name|model_name_or_path|pretrained_model_name_or_path',
): Library {
  const [module = ''] = modules.split(/\s/);
  const [loader] = loaders.split(/\s/);
  return {
    modules,
    calls: {
      [loaders]: fromHub(name, module.replaceAll('_', '-')),
      'save_pretrained save_model save_to_disk save': write('0|save_directory|path'),
      TrainingArguments: write('0|output_dir'),
      push_to_hub: [
        reaches('huggingface.co', 'huggingface'),
        credential('HF_TOKEN', 'huggingface'),
        change('huggingface push_to_hub'),
      ],
    },
    example: [`import ${module}\n${module}.${loader}('shelf/small')`, 'connect huggingface.co'],
  };
}

const SAVES_ANSWER = { 'stream_to_file write_to_file save': saves('0') };

export const PYTHON_MODELS: readonly Library[] = [
  client(
    'openai langchain_openai llama_index.llms.openai llama_index.embeddings.openai',
    'OpenAI',
    {
      ...keyed('openai', 'api.openai.com', 'OPENAI_API_KEY'),
      address: 'base_url|openai_api_base|api_base|azure_endpoint',
      explicit: 'api_key|openai_api_key',
    },
    SAVES_ANSWER,
  ),
  client(
    'openai.AzureOpenAI openai.AsyncAzureOpenAI langchain_openai.AzureChatOpenAI langchain_openai.AzureOpenAIEmbeddings',
    '__call__',
    {
      ...keyed('azure', undefined, 'AZURE_OPENAI_API_KEY'),
      address: 'azure_endpoint',
      explicit: 'api_key|azure_ad_token_provider',
    },
  ),
  client(
    'anthropic langchain_anthropic llama_index.llms.anthropic',
    'Anthropic',
    keyed('anthropic', 'api.anthropic.com', 'ANTHROPIC_API_KEY'),
  ),
  client('langchain_aws anthropic.AnthropicBedrock anthropic.AsyncAnthropicBedrock', 'ChatBedrock', {
    ...AWS_PROFILE,
    readOnly: true,
  }),
  client('langchain_google_vertexai anthropic.AnthropicVertex anthropic.AsyncAnthropicVertex', 'ChatVertexAI', {
    ...GOOGLE_PROFILE,
    readOnly: true,
  }),
  client(
    'google.genai google.generativeai langchain_google_genai',
    'Client',
    { ...keyed('gemini', 'generativelanguage.googleapis.com', 'GEMINI_API_KEY'), explicit: 'api_key|google_api_key' },
    {
      Client: when('vertexai', fact('credential-store', '=~/.config/gcloud')),
      'upload upload_file': loads('file|path|0'),
      ...SAVES_ANSWER,
    },
  ),
  client('mistralai langchain_mistralai', 'Mistral', keyed('mistral', 'api.mistral.ai', 'MISTRAL_API_KEY')),
  client('cohere langchain_cohere', 'ClientV2', {
    ...keyed('cohere', 'api.cohere.com', 'COHERE_API_KEY'),
    explicit: 'api_key|0',
  }),
  client('groq langchain_groq', 'Groq', keyed('groq', 'api.groq.com', 'GROQ_API_KEY')),
  client('together langchain_together', 'Together', keyed('together', 'api.together.xyz', 'TOGETHER_API_KEY')),
  client('fireworks langchain_fireworks', 'Fireworks', keyed('fireworks', 'api.fireworks.ai', 'FIREWORKS_API_KEY')),
  client('cerebras', 'cloud.sdk.Cerebras', keyed('cerebras', 'api.cerebras.ai', 'CEREBRAS_API_KEY')),
  client('xai_sdk langchain_xai', 'Client', keyed('xai', 'api.x.ai', 'XAI_API_KEY')),
  client('langchain_deepseek', 'ChatDeepSeek', keyed('deepseek', 'api.deepseek.com', 'DEEPSEEK_API_KEY')),
  client(
    'perplexity langchain_perplexity',
    'Perplexity',
    keyed('perplexity', 'api.perplexity.ai', 'PERPLEXITY_API_KEY'),
  ),
  client('dashscope', 'Generation.call', keyed('dashscope', 'dashscope.aliyuncs.com', 'DASHSCOPE_API_KEY')),
  client('zhipuai', 'ZhipuAI', keyed('zhipu', 'open.bigmodel.cn', 'ZHIPUAI_API_KEY')),
  client('volcenginesdkarkruntime', 'Ark', keyed('ark', 'ark.cn-beijing.volces.com', 'ARK_API_KEY')),
  client('voyageai', 'Client', keyed('voyage', 'api.voyageai.com', 'VOYAGE_API_KEY')),
  client('replicate', 'run', keyed('replicate', 'api.replicate.com', 'REPLICATE_API_TOKEN')),
  client('fal_client', 'subscribe', keyed('fal', 'fal.run', 'FAL_KEY'), { upload_file: load('0') }),
  client('runwayml', 'RunwayML', keyed('runway', 'api.dev.runwayml.com', 'RUNWAYML_API_SECRET')),
  client('elevenlabs', 'ElevenLabs', keyed('elevenlabs', 'api.elevenlabs.io', 'ELEVENLABS_API_KEY'), {
    save: write('1|filename'),
  }),
  client('deepgram', 'DeepgramClient', keyed('deepgram', 'api.deepgram.com', 'DEEPGRAM_API_KEY')),
  client('assemblyai', 'Transcriber', keyed('assemblyai', 'api.assemblyai.com', 'ASSEMBLYAI_API_KEY'), {
    transcribe: loads('0'),
  }),
  client('deepl', 'Translator', { ...account('deepl', 'api.deepl.com'), readOnly: true }),
  client(
    'llama_parse llama_cloud_services',
    'LlamaParse',
    keyed('llama', 'api.cloud.llamaindex.ai', 'LLAMA_CLOUD_API_KEY'),
    { 'load_data parse': loads('0') },
  ),
  client('gtts', 'gTTS', publicSource('gtts', 'translate.google.com'), SAVES_ANSWER),
  client('googletrans deep_translator', 'Translator', publicSource('translate', 'translate.google.com')),
  client('edge_tts', 'Communicate', publicSource('edge-tts', 'speech.platform.bing.com'), SAVES_ANSWER),
  client('ollama langchain_ollama llama_index.llms.ollama lmstudio', 'Client', publicSource('ollama', 'localhost')),
  // These speak to whichever provider the user sets up.
  client(
    'litellm aisuite any_llm langchain.chat_models dspy.LM instructor.from_provider',
    'completion',
    { name: 'model provider', readOnly: true },
    {
      '*': credential('an API key', 'api'),
    },
  ),
  client('gradio_client', 'Client', { name: 'gradio', readOnly: true }, { handle_file: loads('0') }),
  {
    modules: 'huggingface_hub',
    service: publicSource('huggingface', 'huggingface.co'),
    calls: {
      'hf_hub_download snapshot_download': write('local_dir'),
      'login whoami get_token InferenceClient AsyncInferenceClient': credential('HF_TOKEN', 'huggingface'),
      'upload_file upload_folder upload_large_folder create_repo delete_repo delete_file create_commit create_discussion push_to_hub':
        [
          load('path_or_fileobj|folder_path'),
          credential('HF_TOKEN', 'huggingface'),
          change('a huggingface repository'),
        ],
    },
    example: [
      "import huggingface_hub as h\nh.HfApi().create_repo('a')",
      'connect huggingface.co',
      'change a huggingface repository',
    ],
  },
  hubLibrary(
    'transformers diffusers peft trl tokenizers unsloth timesfm esm',
    'from_pretrained pipeline',
    'model|0|pretrained_model_name_or_path|model_name',
  ),
  hubLibrary('sentence_transformers', 'SentenceTransformer CrossEncoder'),
  hubLibrary('fastembed', 'TextEmbedding SparseTextEmbedding', '0|model_name|=its default model'),
  hubLibrary('faster_whisper', 'WhisperModel', '0|model_size_or_path'),
  hubLibrary('vllm mlx_lm', 'LLM load', '0|model'),
  hubLibrary('langchain_huggingface', 'HuggingFaceEmbeddings', 'model_name|=its default model'),
  {
    modules: 'datasets',
    calls: {
      load_dataset: [
        whenIs('0|path', /^(?![./~]|(?:csv|json|parquet|text|imagefolder)$)/, reaches('huggingface.co', 'huggingface')),
        load('data_files|data_dir'),
      ],
      load_from_disk: load('0'),
      save_to_disk: write('0'),
      push_to_hub: [
        reaches('huggingface.co', 'huggingface'),
        credential('HF_TOKEN', 'huggingface'),
        change('huggingface push_to_hub'),
      ],
    },
    example: ["import datasets\ndatasets.load_dataset('shelf/small')", 'connect huggingface.co'],
  },
  files('whisper', 'transcribe load_audio', '', { load_model: reaches('openaipublic.azureedge.net', 'whisper') }),
  {
    modules: 'nltk',
    calls: { download: [reaches('raw.githubusercontent.com', 'nltk'), write('download_dir|=~/nltk_data')] },
    example: ["import nltk\nnltk.download('punkt')", 'write ~/nltk_data'],
  },
  files('spacy', 'from_disk', 'to_disk', { download: fact('install', '0') }),

  client('tavily langchain_tavily', 'TavilyClient', keyed('tavily', 'api.tavily.com', 'TAVILY_API_KEY')),
  client('exa_py', 'Exa', keyed('exa', 'api.exa.ai', 'EXA_API_KEY')),
  client('firecrawl', 'Firecrawl', keyed('firecrawl', 'api.firecrawl.dev', 'FIRECRAWL_API_KEY')),
  client('serpapi', 'search', keyed('serpapi', 'serpapi.com', 'SERPAPI_KEY')),
  client('parallel', 'Parallel', keyed('parallel', 'api.parallel.ai', 'PARALLEL_API_KEY')),
  client('linkup', 'LinkupClient', keyed('linkup', 'api.linkup.so', 'LINKUP_API_KEY')),
  client('kagiapi', 'KagiClient', keyed('kagi', 'kagi.com', 'KAGI_API_KEY')),
  client('browserbase', 'Browserbase', keyed('browserbase', 'api.browserbase.com', 'BROWSERBASE_API_KEY')),
  client('apify_client apify', 'ApifyClient', keyed('apify', 'api.apify.com', 'APIFY_TOKEN')),
  client('newsapi', 'NewsApiClient', keyed('newsapi', 'newsapi.org', 'NEWSAPI_KEY')),
  client('wolframalpha', 'Client', keyed('wolfram', 'api.wolframalpha.com', 'WOLFRAM_APP_ID')),
  client('shodan', 'Shodan', keyed('shodan', 'api.shodan.io', 'SHODAN_API_KEY')),
  client('googlemaps', 'Client', keyed('google', 'maps.googleapis.com', 'GOOGLE_MAPS_API_KEY')),
  client('duckduckgo_search ddgs', 'DDGS', publicSource('duckduckgo', 'duckduckgo.com')),
  client('googlesearch', 'search', publicSource('google', 'www.google.com')),
  client('pytrends', 'request.TrendReq', publicSource('google', 'trends.google.com')),
  client('wikipedia wikipediaapi', 'search', publicSource('wikipedia', 'wikipedia.org')),
  client('youtube_transcript_api', 'YouTubeTranscriptApi', publicSource('youtube', 'www.youtube.com')),
  {
    modules: 'SPARQLWrapper',
    calls: { SPARQLWrapper: connect('0|endpoint'), setQuery: { kind: 'sql', text: '0' } },
    example: ["from SPARQLWrapper import SPARQLWrapper\nSPARQLWrapper('https://a.example')", 'connect a.example'],
  },
];
