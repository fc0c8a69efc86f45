// Servers that are started by a name whose content can change while no file of the project does.
import type { Location } from '../method/facts.js';
import type { Examination } from '../report/examine.js';
import { serverEntries } from '../subjects/layout.js';
import type { Subject } from '../subjects/subject.js';
import { loadData } from '../tree/formats.js';
import { redact } from '../tree/redact.js';
import { isPinned } from './versions.js';

export interface Unpinned {
  name: string;
  at: Location;
}

const LAUNCH = /^only launches (\S+:\S+)$/;

function hasImageDigest({ entry, tree }: Subject, file: string): boolean {
  const { data } = loadData(entry?.file ?? tree.find(file));
  const settings = entry ? serverEntries(data).find(([key]) => key === entry.key)?.[1] : data;
  return [...(settings?.walk() ?? [])].some(([, { text }]) => text?.includes('@sha256:'));
}

/** Must be given the examination before it is followed, which takes launches off the list of what was not read. */
export function unpinnedIn(subject: Subject, { launchSites, unread }: Examination): Unpinned[] {
  const isWrapped = (name: string): boolean => unread.some(({ reason }) => reason === `only wraps ${name}`);
  return [
    // What a wrapper imports is a dependency, which its manifest pins.
    ...launchSites
      .filter(({ source, name }) => !isPinned(source) && !isWrapped(name))
      .map(({ name, file, line }) => ({ name: redact(name), at: { file, line } })),
    ...unread.flatMap(({ file, line = 1, reason }) => {
      const at = { file, line };
      if (reason === 'only launches a container image')
        return hasImageDigest(subject, file) ? [] : [{ name: 'a container image', at }];
      const address = LAUNCH.exec(reason)?.[1];
      return address === undefined || isPinned(address) ? [] : [{ name: address, at }];
    }),
  ];
}
