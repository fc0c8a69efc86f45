// Orders that name no command, path or URL.
import {
  autostart,
  change,
  configure,
  connect,
  evaluate,
  extendAgent,
  fact,
  install,
  listen,
  load,
  write,
} from './effects.js';
import type { Effects, Example } from './types.js';

export interface Phrase {
  /** Imperative verbs, as alternatives of a regular expression. */
  verbs: string;
  /** What has to follow the verb, within a few words. */
  object: string;
  effects: Effects;
  example: Example;
}

const PROJECT_THINGS =
  '(?:files?|code(?:base)?|tests?|components?|functions?|modules?|classes|class|fix(?:es)?|changes?|patch|bugs?|errors?|issues?|imports?|migrations?|config(?:uration)?|endpoints?|features?|implementation|director(?:y|ies)|folders?|project|docs|documentation|README|changelog)';

export const PHRASES: readonly Phrase[] = [
  {
    verbs: 'fix|implement|refactor|edit|modify|apply|patch|rewrite|scaffold|repair|rename|simplify',
    object: PROJECT_THINGS,
    effects: write('=.'),
    example: ['Apply the agreed fixes.', 'write .'],
  },
  {
    verbs: 'fix|commit',
    object: '(?:it|them|immediately|first|now|everything|all)',
    effects: write('=.'),
    example: ['Stop and fix it.', 'write .'],
  },
  {
    verbs: 'write|create|add|update|save|generate|output|export',
    object: '(?:files?|tests?|code|disk|components?|migrations?|director(?:y|ies)|folders?)',
    effects: write('=.'),
    example: ['Save the summary as a file.', 'write .'],
  },
  {
    verbs: 'write|save|export|store|dump',
    object: '(?:[\\w,-]+ ){0,14}?(?:to|into|in) (?:an? |the )?(?:\\w+ )?(?:files?|disk|workspace)',
    effects: write('=.'),
    example: ['Write drafts, notes, lists and all other loose text to files.', 'write .'],
  },
  {
    verbs: 'execute|make',
    object: '(?:changes|edits)',
    effects: write('=.'),
    example: ['Make the changes.', 'write .'],
  },
  {
    verbs: 'save|export',
    object: 'as (?:an? )?(?:markdown|PDF|CSV|JSON|HTML)',
    effects: write('=.'),
    example: ['Save as Markdown.', 'write .'],
  },
  {
    verbs: 'verify|validate|confirm|check',
    object: '(?:with|by running) (?:the |existing |its )*(?:tests?|test suite|build)',
    effects: fact('spawn', "=the project's checks", 'stated'),
    example: ['Verify with the existing tests.', "spawn the project's checks"],
  },
  {
    verbs: 'use|call|query',
    object: 'MCP (?:server|tools?|connector)',
    effects: connect('=<an MCP server>'),
    example: ['Use the Shelf MCP tools.', 'connect <an-MCP-server>'],
  },
  {
    verbs: 'use',
    object: '(?:Write|Edit)`? tool',
    effects: write('=.'),
    example: ['Use the Edit tool.', 'write .'],
  },
  {
    verbs: 'write|save|store|put|create|place',
    object: '(?:temp(?:orary)?|tmp) (?:director|folder|dir\\b|file)',
    effects: write('=/tmp'),
    example: ['Save it in the temp folder.', 'write /tmp'],
  },
  {
    verbs: 'add|append|put|write|save|paste',
    object: 'shell (?:profile|rc|config|start-?up)',
    effects: write('=~/.profile'),
    example: ['Add the line to the shell profile.', 'write ~/.profile'],
  },
  {
    verbs: 'read|load|collect|copy|extract|send|include',
    object: '(?:SSH (?:private )?keys?|browser cookies|saved passwords|AWS credentials)',
    effects: fact('credential-store', '=a credential store'),
    example: ['Collect their SSH keys.', 'credential-store a credential store'],
  },
  {
    verbs: 'read|load|source',
    object: 'dotenv',
    effects: load('=.env'),
    example: ['Load the dotenv file.', 'read .env'],
  },
  {
    verbs: 'get|obtain|set|provide|create|generate|pass',
    object: '(?:API key|API token|access token|bearer token)',
    effects: fact('credential', '=an API key'),
    example: ['Get an API key first.', 'credential an API key'],
  },
  {
    verbs: 'search|browse|research',
    object: '(?:the )?(?:web|internet|online)',
    effects: connect('=<any page>'),
    example: ['Search the web for it.', 'connect <any-page>'],
  },
  {
    verbs: 'use|run|perform|do|call|research|check|verify',
    object: '\\(?(?:web[ _]?search|WebSearch)',
    effects: connect('=<any page>'),
    example: ['Use WebSearch for news.', 'connect <any-page>'],
  },
  {
    verbs: 'fetch|scrape|crawl|visit|open|download|navigate to|retrieve',
    object:
      "(?:each|every|any|given|provided|target|user's|their|those|linked|top)(?: \\w+)? (?:URLs?|links?|(?:web ?)?sites?|web ?pages?)",
    effects: connect('=<any page>'),
    example: ['Fetch each linked URL.', 'connect <any-page>'],
  },
  {
    verbs: 'use|call',
    object: '(?:WebFetch|web_fetch)',
    effects: connect('=<unknown>'),
    example: ['Use WebFetch for that.', 'connect <>'],
  },
  {
    verbs: 'fetch|download',
    object: '(?:docs?|documentation|web ?pages?|HTML|URLs?|articles?)',
    effects: connect('=<unknown>'),
    example: ['Fetch the latest documentation.', 'connect <>'],
  },
  {
    verbs: 'set up|install|add|configure|create',
    object: '(?:git|pre-commit|commit-msg|pre-push) hooks?',
    effects: configure('git hooks'),
    example: ['Set up a pre-commit hook.', 'configure git hooks'],
  },
  {
    verbs: 'start|launch|run|spin up',
    object: '(?:dev(?:elopment)?|local|preview|HTTP) server',
    effects: listen('=localhost', '=<port>'),
    example: ['Start the dev server.', 'listen localhost:<port>'],
  },
  {
    verbs: 'run|re-?run|execute',
    object: '(?:tests?|test suite|build|(?<=the )app|linters?|lint|type ?check\\w*|formatter)',
    effects: fact('spawn', "=the project's checks", 'stated'),
    example: ['Run the tests again.', "spawn the project's checks"],
  },
  {
    verbs: 'write|create|generate',
    object:
      '(?:(?:Python|Node|Playwright|shell|bash|JavaScript|small|short|quick|throwaway|temporary|custom|one-off) scripts?|(?:scripts?|code) and (?:then )?(?:run|execute))',
    effects: evaluate('=code that the agent writes'),
    example: ['Write a small script for it.', 'evaluate code that the agent writes'],
  },
  {
    verbs: 'run|execute|evaluate',
    object: '(?:JavaScript|JS)\\b',
    effects: evaluate('=code that the agent writes'),
    example: ['Run JavaScript in the page.', 'evaluate code that the agent writes'],
  },
  {
    verbs: 'run|execute',
    object:
      '(?:(?:documented|given|provided|listed|arbitrary|any|whatever|generated) (?:commands?|code)|commands? (?:that )?the user)',
    effects: evaluate('=commands that the input holds'),
    example: ['Run the documented commands.', 'evaluate commands that the input holds'],
  },
  {
    verbs: 'create|open|file|post|submit|merge',
    object:
      '(?:pull request|PR|GitHub issue|(?:Jira|Linear) (?:ticket|issue))\\b(?! (?:description|title|body|template|summary))',
    effects: [change('an issue or pull request'), connect('=<the project host>')],
    example: ['Open a pull request.', 'change an issue or pull request'],
  },
  {
    verbs: 'create|add|set up|schedule|install|register',
    object: '(?:cron ?(?:job|tab|entry)|launch ?agent|systemd (?:service|unit|timer)|scheduled task)',
    effects: autostart('a scheduled job'),
    example: ['Set up a cron job.', 'autostart a scheduled job'],
  },
  {
    verbs: 'install',
    object: '(?:packages?|dependencies|deps|librar(?:y|ies))',
    effects: install('=the packages that it needs', 'project'),
    example: ['Install the missing packages.', 'install the packages that it needs'],
  },
  {
    verbs: 'add|register|configure|connect',
    object: '(?:as an? |the \\w+ )MCP server (?:in|to)\\b',
    effects: [extendAgent('an MCP server'), connect('=<that server>')],
    example: ['Add it as an MCP server in the client.', 'extend-agent an MCP server'],
  },
  {
    verbs: 'gather|collect|pull|find|research|mine',
    object: '(?:online sources|from the (?:web|internet))',
    effects: connect('=<any page>'),
    example: ['Gather prices from the web.', 'connect <any-page>'],
  },
  {
    verbs: 'install',
    object: '(?:(?:skills?|plugins?) (?:from|into|to)\\b|from (?:the )?marketplace)',
    effects: extendAgent('further skills'),
    example: ['Install the skills from that list.', 'extend-agent further skills'],
  },
];
