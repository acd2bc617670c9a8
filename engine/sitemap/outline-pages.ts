import { Tally } from '../../shared/tally';
import { tidy } from '../web/dom';
import type { Page } from '../web/page';
import { openingOf, shortened } from '../web/wording';
import { hierarchyOf } from './hierarchy';
import { labeller } from './labels';
import type { OutlinePage } from './outline';
import { countTerms } from './path-rank';
import type { SiteGraph, SitePage } from './site-graph';

const LONGEST_HEADINGS = 3000;

/** What is kept of a page's text, for searching the site. */
export type Digest = Pick<OutlinePage, 'terms' | 'summary' | 'headings'>;

export function digestOf(page: Page): Digest {
  const headings = page.passages.filter(({ kind }) => kind === 'heading').map(({ text }) => text);
  return {
    headings: tidy(headings.join(' ').slice(0, LONGEST_HEADINGS)),
    terms: countTerms(`${page.title} ${page.text}`),
    summary: shortened(openingOf(page) || page.meta.description),
  };
}

/** The outside links that most pages have. They are the site's, so only its home page keeps them. */
function templateLinks(pages: SitePage[]): Set<string> {
  const counts = new Tally(pages.flatMap(({ outside }) => [...outside.keys()]));
  return new Set([...counts.keys()].filter((url) => counts.of(url) > 1 + pages.length / 2));
}

/** Returns what a parent calls its child: the text of a link in a list before that of any other. */
function anchorFinder(): (parent: SitePage, child: SitePage) => string {
  const anchors = new Map<SitePage, Map<SitePage | undefined, string>>();
  return (parent, child) => {
    if (!anchors.has(parent)) {
      const links = parent.collections
        .toSorted((a, b) => Number(a.isList) - Number(b.isList) || a.links.length - b.links.length)
        .flatMap((collection) => collection.links);
      anchors.set(parent, new Map(links.map(({ to, text }) => [to.page, text])));
    }
    return anchors.get(parent)!.get(child) ?? '';
  };
}

/** The pages of a site in reading order, as they are stored. */
export function outlinePages(
  graph: SiteGraph,
  home: SitePage,
  digests: Map<SitePage, Digest>,
): OutlinePage[] {
  const placed = hierarchyOf(graph, home);
  const indexes = new Map(placed.map(({ page }, index) => [page, index]));
  const labelOf = labeller(graph.pages);
  const anchorOf = anchorFinder();
  const inTemplate = templateLinks(graph.pages);
  return placed.map(({ page, parents, references }) => ({
    key: page.key,
    url: page.url,
    title: page.title,
    label: (page === home && page.title) || labelOf(page),
    parents: parents.map((parent) => [indexes.get(parent)!, anchorOf(parent, page)]),
    references: [...references].map(([to, text]) => [indexes.get(to)!, text]),
    outside: [...page.outside].filter(([url]) => page === home || !inTemplate.has(url)),
    ...digests.get(page)!,
  }));
}
