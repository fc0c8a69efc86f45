// What the words in a method's, a subcommand's or an endpoint's name say about it.
const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const CHANGING = setOf(
  `create update delete remove rm insert upsert put patch post send write upload publish deploy merge close reopen edit
   modify rename move archive unarchive trash untrash cancel approve reject assign invite ban kick reply comment submit
   drop truncate destroy terminate restart reboot scale apply revoke grant transfer refund pay charge tweet retweet follow
   unfollow purge rollback promote trigger dispatch rerun fork duplicate import replace add set append mark save del
   enable disable attach detach subscribe unsubscribe transition pin react book schedule order place complete`,
);
/** Also the names of everyday methods on lists, strings and connections, so they count only beside another word. */
const NEEDS_OBJECT = setOf('add set append replace close write import order place complete mark apply');
const READING = setOf(
  `get list search find query read fetch describe show view lookup retrieve check status download export count scan
   convert generate completion completions embed embeddings translate transcribe analyze analyse validate verify token
   oauth oauth2 auth login authenticate authorize refresh scrape crawl extract parse render preview predict infer
   inference chat ask answer summarize summarise resolve suggest autocomplete recommend recommendations calculate compute
   evaluate rerank tts speech ocr lookup info help filter report detect classify tokenize graphql rpc jsonrpc mcp`,
);
/** Things of the client's own, which a changing verb sets up locally. */
const LOCAL_THINGS = setOf(
  `client connection pool session listener listeners handler header headers timeout credentials cursor engine stream
   interceptor hook middleware transport option options param params logger level url agent argument context config configuration variables
   notification progress`,
);
const CONFIGURATION = setOf(
  `webhook webhooks hook hooks filter filters rule rules policy policies setting settings config configuration env secret
   secrets domain domains dns protection role roles forwarding alias`,
);

export function wordsInName(name: string): string[] {
  return name
    .slice(0, 200)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** Whether words name a change or a read, by the first verb among them. */
export function intentOf(words: readonly string[]): 'change' | 'read' | undefined {
  const verb = words.find((word) => CHANGING.has(word) || READING.has(word));
  if (verb === undefined) return undefined;
  return READING.has(verb) ? 'read' : 'change';
}

/** Whether a service client's method changes data on the service. */
export function isChangingMethod(name: string): boolean {
  const words = wordsInName(name).filter((word) => word !== 'command' && word !== 'async');
  if (words.length === 1 && NEEDS_OBJECT.has(words[0] ?? '')) return false;
  const isVerbPlaced = [words[0], words[1], words.at(-1)].some((word) => CHANGING.has(word ?? ''));
  return isVerbPlaced && intentOf(words) === 'change' && !LOCAL_THINGS.has(words.at(-1) ?? '');
}

/** Whether what is changed is standing configuration, such as a webhook or a mail filter. */
export function namesConfiguration(words: readonly string[]): boolean {
  return words.some((word) => CONFIGURATION.has(word));
}

/** Whether SQL, Cypher or GraphQL text changes data. */
export function isChangingQuery(text: string): boolean {
  return /(?:^|[;("'\n])\s{0,40}(?:insert|update|delete|drop|create|alter|truncate|merge|replace|grant|mutation)\b/i.test(
    text,
  );
}
