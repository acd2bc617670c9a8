import { groupBy } from '../../shared/groups';
import { words } from '../text/words';
import { membersOf, type Navigation } from './navigation';
import { asFolder, foldersAbove } from './scope';
import type { Collection, SiteGraph, SiteLink, SitePage } from './site-graph';
import type { Template } from './template';

/** How much each sign counts, at its clearest. Signs of different kinds add up. */
const WEIGHTS = {
  declared: 30,
  template: 22,
  breadcrumb: 12,
  numbered: 7,
  nested: 6,
  listed: 5,
  folder: 2.5,
  linksBack: 0.7,
};
type Sign = keyof typeof WEIGHTS;

/** A collection on more pages than this belongs to the template, not to any one of them. */
export const MOST_OWNERS = 3;
const LARGEST_PAGER = 4;
/** Pages that list others without being their topic. */
const CATALOGUE =
  /^(?:site ?map|(?:\w+ )?index|a.z|list of all|all (?:classes|items|pages)|deprecated|glossary|tags?)\b/i;
const SECTION_NUMBER =
  /^(?:\p{L}{4,} )?((?:\d{1,3}|[IVX]{2,5}(?=\.)|[A-Z](?=[.:]| \p{Lu}))(?:\.\d{1,3})*)[.:]? /u;

/** The signs that one page is another's parent. */
export class Evidence {
  private readonly signs = new Map<SitePage, Map<SitePage, Partial<Record<Sign, number>>>>();

  /** `strength` is at most 1. Of two signs of one kind, the stronger counts. */
  add(sign: Sign, child: SitePage | undefined, parent: SitePage | undefined, strength = 1): void {
    if (!child || !parent || child === parent) return;
    if (!this.signs.has(child)) this.signs.set(child, new Map());
    const parents = this.signs.get(child)!;
    const signs = parents.get(parent) ?? {};
    signs[sign] = Math.max(signs[sign] ?? 0, strength * WEIGHTS[sign]);
    parents.set(parent, signs);
  }

  /** The possible parents of a page, best first. */
  candidates(child: SitePage): { parent: SitePage; score: number }[] {
    return [...(this.signs.get(child) ?? [])]
      .map(([parent, signs]) => ({ parent, score: Object.values(signs).reduce((a, b) => a + b) }))
      .sort((a, b) => b.score - a.score || (a.parent.key < b.parent.key ? -1 : 1));
  }
}

/** Whether a link's text is its page's name, as in a table of contents and unlike in an index. */
function nameMatcher(): (text: string, page: SitePage) => boolean {
  const known = new Map<string, string>();
  const plain = (text: string): string => {
    if (!known.has(text)) known.set(text, words(text.replace(SECTION_NUMBER, '')).join(' '));
    return known.get(text)!;
  };
  return (text, { heading, title }) => {
    const name = plain(text);
    const whole = plain(heading || title);
    return (
      name !== '' &&
      (`${whole} `.startsWith(`${name} `) || whole.endsWith(` ${name}`) || name === plain(title))
    );
  };
}

function addCollection(
  evidence: Evidence,
  collection: Collection,
  { navigation, home, template }: Site,
  isName: ReturnType<typeof nameMatcher>,
): void {
  const members = new Set(membersOf(collection));
  const clarity = ({ to, text, leads, hasFragment }: SiteLink): number => {
    const named = isName(text, to.page!);
    return (leads ? 1 : 0.25) * (named ? 1 : hasFragment ? 0.15 : 0.6);
  };
  const links = collection.links.filter(({ to }) => to.page);
  const tidiness = links.reduce((sum, link) => sum + clarity(link), 0) / links.length;
  const strength = (link: SiteLink): number => Math.sqrt(clarity(link) * tidiness);

  for (const link of links) {
    const [child, parent] = [link.to.page!, link.under?.page];
    if (parent && !navigation.leadsUp(parent, child))
      evidence.add('nested', child, parent, strength(link) ** 2);
  }

  const { shownOn } = collection;
  const isMenu = shownOn.length > (shownOn.includes(home) ? 1 : MOST_OWNERS);
  const outsiders = shownOn.filter((page) => !members.has(page));
  let owners = shownOn;
  if (isMenu) owners = shownOn.includes(home) ? [home] : outsiders.length === 1 ? outsiders : [];
  for (const owner of owners) {
    const listed = links.filter(({ to }) => !navigation.leadsUp(owner, to.page!));
    const top = listed.filter(({ under }) => !under || under.page === owner);
    const neighbours = top.filter(({ to }) => template.turnsTo(owner, to.page!)).length;
    const turnsPages = top.length <= LARGEST_PAGER && (neighbours > 1 || !collection.isList);
    const returning = top.filter(({ to }) => navigation.links(to.page!, owner)).length;
    const form =
      (collection.isList ? 1 : 0.7) *
      (top.length > 1 ? 1 : 0.5) *
      (owner !== home && CATALOGUE.test(owner.heading) ? 0.3 : 1);
    // Every page links to the home page, so that says nothing.
    const loyalty = owner === home ? 0.6 : 0.6 + (0.4 * returning) / top.length;
    for (const link of top) {
      const child = link.to.page!;
      const share =
        !isMenu && navigation.isShared(owner, child) ? 0.3 : 1 / Math.sqrt(owners.length);
      const turn = turnsPages && template.turnsTo(owner, child) ? 0.25 : 1;
      const climb = foldersAbove(owner.key).length > foldersAbove(child.key).length ? 0.5 : 1;
      evidence.add('listed', child, owner, strength(link) * form * loyalty * share * turn * climb);
    }
  }
}

/** "2.6" is under "2". Where several books number alike, it is the "2" that links to it. */
function addSectionNumbers(evidence: Evidence, { graph, navigation }: Site): void {
  const numberOf = ({ title, heading }: SitePage): string =>
    (SECTION_NUMBER.exec(title) ?? SECTION_NUMBER.exec(heading))?.[1] ?? '';
  const numbered = groupBy(graph.pages, numberOf);
  for (const [number, pages] of numbered) {
    if (!number.includes('.')) continue;
    const above = numbered.of(number.slice(0, number.lastIndexOf('.')));
    for (const page of pages) {
      const linked = above.filter(
        (one) => navigation.links(one, page) || navigation.links(page, one),
      );
      for (const parent of linked) evidence.add('numbered', page, parent, 1 / linked.length);
    }
  }
}

function addFolders(evidence: Evidence, { graph, home }: Site): void {
  const heads = new Map(
    graph.pages.filter(({ key }) => !key.includes('?')).map((page) => [asFolder(page.key), page]),
  );
  for (const page of graph.pages) {
    const head = foldersAbove(page.key)
      .map((folder) => graph.pageAt(folder) ?? heads.get(folder))
      .find((found) => found && found !== page);
    // On a site whose pages are all in one folder, the address says nothing.
    evidence.add('folder', page, head ?? home, head && head !== home ? 1 : 0.1);
  }
}

interface Site {
  graph: SiteGraph;
  home: SitePage;
  navigation: Navigation;
  template: Template;
}

export function gatherEvidence(site: Site): Evidence {
  const { graph, home, navigation, template } = site;
  const isName = nameMatcher();
  const evidence = new Evidence();
  for (const collection of graph.collections.values())
    addCollection(evidence, collection, site, isName);
  addSectionNumbers(evidence, site);
  addFolders(evidence, site);
  // Where "Up" leads home from every page, it is the start of a trail or just another word for "Home".
  const upVaries = graph.pages.some(
    ({ declaredParent }) => (declaredParent?.page ?? home) !== home,
  );
  for (const page of graph.pages) {
    evidence.add('declared', page, page.declaredParent?.page, upVaries ? 1 : 0.05);
    const trail = [...new Set([...page.trail.flatMap((crumb) => crumb.page ?? []), page])];
    // A trail of the home page alone is often all that a template can show.
    for (const [at, crumb] of trail.entries())
      evidence.add('breadcrumb', crumb, trail[at - 1], trail[at - 1] === home ? 0.3 : 1);
  }
  for (const page of graph.pages)
    for (const { parent } of evidence.candidates(page))
      if (parent !== home && navigation.links(page, parent) && !template.turnsTo(page, parent))
        evidence.add('linksBack', page, parent);
  return evidence;
}
