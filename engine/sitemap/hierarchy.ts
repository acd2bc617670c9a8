import { groupBy } from '../../shared/groups';
import { type Evidence, gatherEvidence, MOST_OWNERS } from './evidence';
import { Navigation } from './navigation';
import type { SiteGraph, SitePage } from './site-graph';
import { Template } from './template';

/** Anything deeper is a chain of pages that each lead to the next, and they become siblings. */
const DEEPEST = 12;
const MOST_OTHER_PARENTS = 2;
const LEAST_FOR_OTHER_PARENT = 3.5;

/** A page's place in the outline. */
interface Placed {
  page: SitePage;
  /** The best parent first, and then others that list the page too. Empty for the home page. */
  parents: SitePage[];
  /** The pages that its text refers to. */
  references: Map<SitePage, string>;
}

/** Takes the best-supported links first, and passes over any that would close a cycle. */
function chooseParents(
  pages: SitePage[],
  home: SitePage,
  evidence: Evidence,
): Map<SitePage, SitePage> {
  const others = pages.filter((page) => page !== home);
  const links = others
    .flatMap((child) => evidence.candidates(child).map((candidate) => ({ child, ...candidate })))
    .sort((a, b) => b.score - a.score);
  const parents = new Map<SitePage, SitePage>();
  const shortcuts = new Map<SitePage, SitePage>();
  const topOf = (page: SitePage): SitePage => {
    let top = page;
    while (shortcuts.has(top)) top = shortcuts.get(top)!;
    if (top !== page) shortcuts.set(page, top);
    return top;
  };
  for (const { child, parent } of links) {
    if (parents.has(child) || topOf(parent) === child) continue;
    parents.set(child, parent);
    shortcuts.set(child, parent);
  }
  for (const page of others) if (!parents.has(page)) parents.set(page, home);
  return parents;
}

const byTitle = new Intl.Collator('en', { numeric: true });

/** Children in the order of the parent's collection that lists most of them, and then by title. */
function inReadingOrder(parent: SitePage, children: SitePage[]): SitePage[] {
  const wanted = new Set(children);
  const listed = parent.collections
    .map(({ links }) => links.flatMap(({ to }) => (wanted.has(to.page!) ? to.page! : [])))
    .sort((a, b) => b.length - a.length);
  const rest = children.toSorted((a, b) => byTitle.compare(a.title, b.title));
  return [...new Set([...listed.flat(), ...rest])];
}

function referencesOf(page: SitePage, navigation: Navigation): Map<SitePage, string> {
  const references = new Map<SitePage, string>();
  for (const { links, shownOn } of page.collections) {
    if (shownOn.length > MOST_OWNERS) continue;
    for (const { to, text, leads } of links) {
      if (!to.page || leads || navigation.leadsUp(page, to.page)) continue;
      if (!navigation.isShared(page, to.page)) references.set(to.page, text);
    }
  }
  return references;
}

/** Every page with its parents, each before its children, as a table of contents has them. */
export function hierarchyOf(graph: SiteGraph, home: SitePage): Placed[] {
  const pages = graph.pages.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  const navigation = new Navigation(graph, home);
  const template = new Template(pages);
  const evidence = gatherEvidence({ graph, home, navigation, template });
  for (const [page, { to, trust }] of template.upLinks(chooseParents(pages, home, evidence), home))
    evidence.add('template', page, to, trust ** 2);
  const parents = chooseParents(pages, home, evidence);

  const children = groupBy(pages, (page) => parents.get(page));
  const depths = new Map<SitePage | undefined, number>([[undefined, -1]]);
  const ordered: SitePage[] = [];
  for (const waiting = [home]; waiting.length > 0;) {
    const page = waiting.pop()!;
    ordered.push(page);
    depths.set(page, depths.get(parents.get(page))! + 1);
    const below = inReadingOrder(page, children.of(page));
    if (depths.get(page) === DEEPEST)
      for (const child of below) parents.set(child, parents.get(page)!);
    waiting.push(...below.reverse());
  }

  return ordered.map((page) => {
    const best = parents.get(page);
    // Further parents are nearer the top than the page, so that no path can run in a circle.
    const others = evidence
      .candidates(page)
      .filter(({ score }) => score >= LEAST_FOR_OTHER_PARENT)
      .map(({ parent }) => parent)
      .filter(
        (parent) => parent !== best && parent !== home && depths.get(parent)! < depths.get(page)!,
      )
      .slice(0, MOST_OTHER_PARENTS);
    const references = referencesOf(page, navigation);
    for (const relative of [best, ...children.of(page)]) references.delete(relative!);
    return { page, parents: best ? [best, ...others] : [], references };
  });
}
