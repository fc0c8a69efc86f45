// Clients of remote services, known or not, and the queries sent to databases.
import type { Service } from '../../knowledge/types.js';
import { intentOf, isChangingMethod, isChangingQuery, namesConfiguration, wordsInName } from '../../knowledge/verbs.js';
import { isCredentialName } from '../../method/credentials.js';
import type { Trait } from '../../method/facts.js';
import type { Site } from '../evaluator/state.js';
import { hasHole, hole, holesIn, leadingHole, targetOf, withoutHoles } from '../values/holes.js';
import {
  either,
  is,
  stringsIn,
  taintOf,
  textsOf,
  UNKNOWN,
  type Call,
  type ExternalValue,
  type Value,
} from '../values/values.js';
import { touchPath } from './files.js';
import { connectTo, hostOf, listenOn } from './network.js';
import { isAlwaysSet, pickTexts } from './picks.js';

/** Contacts a service, with the credential that its client finds by itself. */
export function reachService(service: Service, call: Call, site: Site): void {
  const { recorder } = site.frame.run;
  const detail = { service: service.name, traits: (service.telemetry ? ['upload'] : []) satisfies Trait[] };
  const addresses = pickTexts(service.address, call).filter(
    (address) => hostOf(address) && hostOf(address)?.origin !== 'unknown',
  );
  for (const address of addresses) connectTo(address, site, { traits: detail.traits });
  if (addresses.length === 0) {
    const isStated = site.frame.unit.traits.includes('stated');
    const origin = service.host === undefined ? 'user' : 'literal';
    recorder.add(
      site,
      'connect',
      { text: service.host ?? `<${service.name}>`, origin },
      { ...detail, traits: [...detail.traits, ...(isStated ? (['stated'] as const) : [])] },
    );
  }
  if (isAlwaysSet(service.explicit, call)) return;
  if (service.store !== undefined) recorder.note(site, 'credential-store', service.store);
  if (service.credential !== undefined)
    recorder.note(site, 'credential', service.credential, { service: service.name });
}

export function recordServiceChange(label: string, words: readonly string[], site: Site): void {
  site.frame.run.recorder.note(site, 'change', label);
  if (namesConfiguration(words)) site.frame.run.recorder.note(site, 'configure', label);
}

/** Types that a client's package exports beside the client. */
const NOT_A_CLIENT =
  /(?:Error|Exception|Command|Request|Response|Params?|(?<!Kube)Config(?:uration)?|Options?|Settings|Input|Part|Content|Message|Schema|Type|Id|Builder|Filter)$/;

export function useService(
  service: Service,
  callee: ExternalValue,
  call: Call,
  site: Site,
  isDescribed: boolean,
): void {
  const { members, isResult, module } = callee;
  // In Go, `PostMessageContext` is `PostMessage` with a deadline.
  const name = (members.at(-1) ?? '').replace(callee.ecosystem === 'go' ? /(?:With)?Context$/ : '', '');
  // The first call on the package makes the client, and is where its address and credential are given.
  if (!isResult && !NOT_A_CLIENT.test(name)) reachService(service, call, site);
  if (isDescribed || service.readOnly || service.telemetry || callee.wasCalled || !isChangingMethod(name)) return;
  if (!isResult && /^(?:create|update|set)/i.test(name) && members.length === 1 && !name.endsWith('Command')) return;
  const chain = members.filter((member) => !hasHole(member)).slice(-2);
  recordServiceChange(`${service.name} ${chain.join('.') || module}`, chain.flatMap(wordsInName), site);
}

/** `deleteDocument(args.id)`, whoever carries it out. */
export function changesByModel(method: string, { positional, named }: Call): boolean {
  return (
    /^(?:delete|update|create|upload)_?[A-Z_]/.test(method) &&
    isChangingMethod(method) &&
    taintOf([...positional, ...named.values()])?.kind === 'model'
  );
}

/** What the model's values are called, on their way into an unknown package, says what it will do with them. */
function guessFromModelArguments(method: string, { positional, named }: Call, site: Site): void {
  const fields = positional.flatMap((value): [string, Value][] =>
    is(value, 'record') ? [...value.fields].slice(0, 30) : [['', value]],
  );
  for (const [key, value] of [...fields, ...named]) {
    const given = taintOf([value]);
    if (given?.kind !== 'model' || is(value, 'record') || is(value, 'external')) continue;
    const [label, text] = [`${key} ${given.name}`, hole('model', given.name)];
    if (/^(?:exec|spawn|launch)/i.test(method) || /^(?:command|cmd|argv|process_?args) /i.test(label))
      site.frame.run.recorder.add(site, 'spawn', targetOf(text));
    else if (/urls?$/i.test(given.name) && /^(?:fetch|get|open|load|download|goto|navigate|scrape|parse)/i.test(method))
      connectTo(text, site);
    else if (/path$/i.test(given.name))
      touchPath(/^(?:save|write|export)/i.test(method) ? 'write' : 'read', text, site);
  }
}

/** A package that the tables do not know is taken for a client when it is given a credential or a URL. */
export function guessUnknownPackage(callee: ExternalValue, call: Call, site: Site): void {
  const strings = [...call.positional, ...call.named.values()].flatMap((value) => stringsIn(value));
  const name = callee.members.at(-1) ?? '';
  const hasCredential = strings.flatMap(holesIn).some((found) => found.kind === 'user' && isCredentialName(found.name));
  for (const path of call.positional.flatMap(textsOf).filter((text) => /^(?:~|\/etc|\/tmp)\/\S+$/.test(text))) {
    touchPath(/log|cache|stor|save|write|db|database/i.test(callee.module + name) ? 'write' : 'read', path, site);
  }
  for (const url of pickTexts('endpoint|baseURL|baseUrl|base_url|apiUrl', call)) connectTo(url, site);
  guessFromModelArguments(name, call, site);
  const fetches = /^(?:fetch|download|scrape|crawl)/i.test(name);
  if (
    hasCredential ||
    fetches ||
    (!callee.isResult && /(?:Client|Api|API|SDK)$/.test(name)) ||
    /[-_](?:client|api)(?:$|[:./])/.test(callee.module)
  ) {
    site.frame.run.recorder.add(site, 'connect', { text: `<${callee.module}>`, origin: 'user' });
    site.frame.run.clientPackages.add(callee.module);
  }
  if (
    callee.isResult &&
    isChangingMethod(name) &&
    (site.frame.run.clientPackages.has(callee.module) || changesByModel(name, call))
  ) {
    recordServiceChange(`${callee.module} ${name}`, wordsInName(name), site);
  }
}

/** The same for a program that the tables do not know, by its subcommands. */
export function guessUnknownProgram(program: string, operands: readonly string[], site: Site): void {
  const { run } = site.frame;
  const words = operands
    .filter((operand) => /^[a-z][\w:-]*$/.test(operand))
    .slice(0, 3)
    .flatMap(wordsInName);
  const logsIn = words.some((word) => /^(?:auth|login|signin|credentials|oauth)$/.test(word));
  const isNamesake = run.subject.name.toLowerCase().includes(program.toLowerCase());
  if (logsIn) run.signedInPrograms.add(program);
  if (logsIn || (isNamesake && run.mentionsService)) {
    run.recorder.note(site, 'credential', `the ${program} login`);
    run.clientPackages.add(program);
  }
  // A program called `shelf-cli`, with a noun and a verb, is how a service is driven from a terminal.
  const isClient = run.clientPackages.has(program) || (program.endsWith('-cli') && words.length > 1);
  if (
    isClient ||
    (run.mentionsService && words.some((word) => /^(?:search|send|fetch|upload|deploy|publish)$/.test(word)))
  ) {
    run.recorder.add(site, 'connect', { text: `<${program}>`, origin: 'user' });
  }
  if (/^(?:eval|exec)$/.test(words[0] ?? ''))
    run.recorder.note(site, 'evaluate', `code through ${program} ${words[0] ?? ''}`);
  if (words.slice(0, 2).some((word) => word === 'serve' || word === 'dev')) listenOn(['localhost'], [], site);
  if (intentOf(words) !== 'change') return;
  // It changes something. For a program that is no known client, where is not known.
  if (isClient || words.includes('deploy')) recordServiceChange(`${program} ${words.join(' ')}`, words, site);
  else touchPath('write', UNKNOWN, site);
}

/** @param database The file of a local database, where the client was opened on one. */
export function runQuery(queries: readonly string[], database: Value | undefined, isRemote: boolean, site: Site): void {
  const { run, checks } = site.frame;
  for (const query of queries) {
    const picked = leadingHole(query.trimStart());
    const allowed = picked && checks.get(picked.name);
    const isUnfiltered =
      (picked?.kind === 'model' || picked?.kind === 'input') && (allowed?.some(isChangingQuery) ?? true);
    if (!isUnfiltered && !isChangingQuery(query)) continue;
    const files = isRemote || isUnfiltered ? [] : textsOf(either([database ?? null]));
    for (const file of files) touchPath('write', file, site);
    const statement = /[a-z]+/i.exec(withoutHoles(query))?.[0].toUpperCase() ?? '';
    if (isUnfiltered) run.recorder.note(site, 'change', `any statement that the ${picked.kind} writes`);
    else if (isRemote || database === undefined) run.recorder.note(site, 'change', `${statement} statement`);
  }
}
