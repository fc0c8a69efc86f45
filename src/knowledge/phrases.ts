// Orders that name no command, path or URL.
import { autostart, change, connect, evaluate, extendAgent, fact, listen, load, write } from './effects.js';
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
    verbs: 'fix|implement|refactor|edit|modify|apply|patch|rewrite|scaffold|repair|rename',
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
    object: '(?:files?|tests?|disk|components?|migrations?|director(?:y|ies)|folders?)',
    effects: write('=.'),
    example: ['Save the summary as a file.', 'write .'],
  },
  { verbs: 'use', object: '(?:Write|Edit)`? tool', effects: write('=.'), example: ['Use the Edit tool.', 'write .'] },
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
    verbs: 'use|run|perform|do|call',
    object: '(?:web[ _]?search|WebSearch)',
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
    verbs: 'start|launch|run|spin up',
    object: '(?:dev(?:elopment)?|local|preview|HTTP) server',
    effects: listen('=localhost', '=<port>'),
    example: ['Start the dev server.', 'listen localhost:<port>'],
  },
  {
    verbs: 'run|re-?run|execute',
    object: '(?:tests?|test suite|build|linters?|lint|type ?check\\w*|formatter)',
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
    object: '(?:skills?|plugins?) (?:from|into|to)\\b',
    effects: extendAgent('further skills'),
    example: ['Install the skills from that list.', 'extend-agent further skills'],
  },
];
