import { type Find, GOOD_SCORE } from '../../shared/discovery';
import { UserError } from '../../shared/errors';
import { Tally } from '../../shared/tally';
import { isWebAddress } from '../../shared/web-address';
import { purgedTest } from '../bookmarks/purged';
import { findBookmark } from '../bookmarks/store';
import { folderTree } from '../folders/tree';
import { list, LIST, type Library } from '../library/library';
import { addScaled, newVector } from '../topics/vectors';
import { embedText, similarity } from '../topics/word-vectors';
import { membersOfView } from '../views/members';
import { pageIdentity } from '../web/address';

/** The newest bookmarks stand for a larger folder. */
const MOST_EXAMPLES = 200;
const OWN_SEEDS_FIRST = 5;

/** What a crawl starts from. */
export interface Start {
  /** The bookmarks that say what the folder is about. */
  examples: { url: string; title: string }[];
  /** Those to fetch links from, in the order in which to try them. */
  seeds: string[];
  /** Whether the user has a page already, had it and deleted it, or has been shown it. */
  isKnown: (identity: string) => boolean;
}

interface Member {
  url: string;
  title: string;
  site: string;
  health: string | null;
}

/** The most typical bookmark of each site, then the second of each, and so on. */
function inOrderOfPromise(members: Member[]): string[] {
  const vectors = members.map(({ title }) => embedText(title));
  const centre = vectors.reduce((sum, one) => addScaled(sum, one, 1), newVector());
  const onSite = new Tally<string>();
  return members
    .map((member, at) => ({ ...member, likeness: similarity(vectors[at]!, centre) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ url, site }) => ({ url, round: onSite.add(site) }))
    .sort((a, b) => a.round - b.round)
    .map(({ url }) => url);
}

/** After `earlier` finds, the crawl also sets out from the good ones, and offers none of them again. */
export function startFrom(library: Library, folderId: number, earlier: Find[]): Start {
  const { name } = folderTree(library).get(folderId);
  const members = library.all<Member>(
    `SELECT url, title, site, health FROM bookmarks WHERE id IN ${LIST}
     ORDER BY url NOT LIKE 'http%', health IS 'dead', added DESC, id DESC LIMIT ${MOST_EXAMPLES}`,
    list(membersOfView(library, { kind: 'folder', folderId, withSubfolders: true })),
  );
  if (members.length === 0)
    throw new UserError(`“${name}” is empty. Add a bookmark or two for the search to start from.`);
  const examples = members.filter(({ url }) => isWebAddress(url));
  if (examples.length === 0) throw new UserError(`“${name}” holds no web pages to start from.`);
  const living = examples.filter(({ health }) => health !== 'dead');
  if (living.length === 0)
    throw new UserError(`Every link in “${name}” is dead, so there is no page to start from.`);
  const wasPurged = purgedTest(library);
  const shown = new Set(earlier.map(({ url }) => pageIdentity(url)));
  const good = earlier.filter(({ score }) => score >= GOOD_SCORE).sort((a, b) => b.score - a.score);
  const own = inOrderOfPromise(living);
  return {
    examples,
    seeds: [...new Set([...own.slice(0, OWN_SEEDS_FIRST), ...good.map(({ url }) => url), ...own])],
    isKnown: (identity) =>
      shown.has(identity) || findBookmark(library, identity) !== undefined || wasPurged(identity),
  };
}
