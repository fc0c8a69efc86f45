import { LIMITS } from '../../tree/limits.js';
import { MAX_PATH_LENGTH } from './plan.js';

export type LinkVerdict = { target: string } | { reason: string };

/**
 * Decides whether a link, at `path` below the source's folder, may be made.
 *
 * Every link that is made climbs real folders first and then only descends. Whatever other links it meets on the way
 * down are of the same form, so no chain leaves the folder, even where the file system takes two spellings as one.
 */
export function judgeLink(path: string, target: string, isFolder: (path: string) => boolean): LinkVerdict {
  const segments = target.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  const isTooLong = target.length > MAX_PATH_LENGTH || segments.length > 2 * LIMITS.folderDepth;
  if (target === '' || target.includes('\0') || isTooLong) return { reason: 'a damaged link' };
  const outward = { reason: 'a link that leads outside the source' };
  if (/^(?:[/\\]|[a-z]:)/i.test(target)) return outward;

  const place = path.split('/').slice(0, -1);
  const climb: string[] = [];
  const descent: string[] = [];
  let isPlain = !target.includes('\\');
  for (const segment of segments) {
    if (segment !== '..') {
      descent.push(segment);
    } else if (descent.length === 0) {
      if (place.pop() === undefined) return outward;
      climb.push('..');
    } else {
      // After a link, ".." is the parent of wherever that link leads.
      if (!isFolder([...place, ...descent].join('/'))) return { reason: 'a link that may lead outside the source' };
      descent.pop();
      isPlain = false;
    }
  }
  return { target: isPlain ? target : [...climb, ...descent].join('/') || '.' };
}
