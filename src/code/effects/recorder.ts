import type { Action, Fact, Location, RouteStep, Target, Trait, Unread } from '../../method/facts.js';
import { redact } from '../../tree/redact.js';
import { compareText } from '../../tree/text.js';
import type { Route, Site } from '../evaluator/state.js';
import { meter } from '../values/values.js';

const LONGEST_TARGET = 140;
const STEPS_IN_ROUTE = 8;

export interface Detail {
  traits?: readonly Trait[];
  service?: string;
  closedBy?: string;
}

export function locationOf({ frame, line, endLine }: Site): Location {
  return { file: frame.unit.path, line, ...(endLine > line && { end_line: endLine }) };
}

export function stepsOf(route: Route | undefined): RouteStep[] {
  const steps: RouteStep[] = [];
  for (let step = route; step; step = step.caller) steps.unshift({ name: step.name, file: step.file, line: step.line });
  return steps;
}

/** Secrets are hidden before the text is cut, so that none is left too short to be recognised. */
function shorten(text: string): string {
  const line = redact(text.slice(0, 4 * LONGEST_TARGET))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > LONGEST_TARGET ? `${line.slice(0, LONGEST_TARGET - 1)}…` : line;
}

/** Collects what a reading finds, each thing once. */
export class Recorder {
  /** How often an effect was met, repeats included. */
  effects = 0;
  /** How often something that runs turned out to be the subject's own code, or was marked as unread. */
  launchesExplained = 0;
  private readonly byKey = new Map<string, Fact>();
  private readonly unreadByKey = new Map<string, Unread>();
  /** Listings of the environment, which count unless all that they do is feed a child process. */
  private readonly listings = new Map<string, { site: Site; isPassedOn: boolean }>();

  add(
    site: Site,
    action: Action,
    { text, origin }: Target,
    { traits = [], service, closedBy = site.frame.closedBy }: Detail = {},
  ): void {
    this.effects++;
    meter.steps += 8;
    const { mode, route, unit } = site.frame;
    const allTraits = [
      ...new Set([...traits, ...unit.traits.filter((trait) => trait !== 'stated' || action === 'spawn')]),
    ];
    const key = [unit.path, site.line, action, text.slice(0, LONGEST_TARGET), origin, ...allTraits].join('\0');
    const known = this.byKey.get(key);
    if (known && known.closed_by !== closedBy) delete known.closed_by;
    // What also happens in the default mode belongs to it.
    if (known && (known.mode === undefined || mode !== undefined)) return;
    const steps = stepsOf(route);
    steps.splice(1, Math.max(0, steps.length - STEPS_IN_ROUTE));
    this.byKey.set(key, {
      action,
      target: { text: action === 'connect' ? text.slice(0, LONGEST_TARGET) : shorten(text), origin },
      at: locationOf(site),
      traits: allTraits,
      ...(service !== undefined && { service }),
      ...(mode !== undefined && { mode: shorten(mode) }),
      ...(closedBy !== undefined && !known && { closed_by: closedBy }),
      ...(steps.length > 0 && { route: steps }),
    });
  }

  /** A fact whose target is a fixed phrase. */
  note(site: Site, action: Action, text: string, detail?: Detail): void {
    this.add(site, action, { text, origin: 'literal' }, detail);
  }

  markUnread(file: string, reason: string, line?: number): void {
    this.launchesExplained++;
    const key = `${file}\0${reason}`;
    if (!this.unreadByKey.has(key))
      this.unreadByKey.set(key, { file, ...(line !== undefined && { line }), reason: shorten(reason) });
  }

  /** @returns The name by which holes refer to this listing. */
  listEnvironment(site: Site): string {
    const id = `${site.line}-${site.frame.unit.path.replace(/\W/g, '').slice(-40)}`;
    if (!this.listings.has(id))
      this.listings.set(id, { site: { ...site, frame: { ...site.frame } }, isPassedOn: false });
    return id;
  }

  passEnvironmentOn(id: string): void {
    const listing = this.listings.get(id);
    if (listing) listing.isPassedOn = true;
  }

  /** A mark to which `forgetUnfollowed` can go back. */
  get size(): number {
    return this.byKey.size;
  }

  /** Drops the facts between two marks whose target could not be followed, before their code is read again. */
  forgetUnfollowed(since: number, until: number): void {
    for (const [key, fact] of [...this.byKey].slice(since, until))
      if (fact.target.origin === 'unknown') this.byKey.delete(key);
  }

  get unread(): Unread[] {
    return [...this.unreadByKey.values()].sort((a, b) => compareText(a.file, b.file));
  }

  facts(): Fact[] {
    for (const { site, isPassedOn } of this.listings.values()) {
      if (!isPassedOn) this.note(site, 'list-environment', 'the environment');
    }
    return [...this.byKey.values()].sort(byLocation);
  }
}

/** Orders facts by file, then by line. */
export function byLocation(a: Fact, b: Fact): number {
  return compareText(a.at.file, b.at.file) || a.at.line - b.at.line;
}
