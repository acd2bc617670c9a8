import { writeWhole } from '../formats/write';
import { undoable } from '../history/undoable';
import type { Context, Handlers } from '../host/context';
import { parseAddress } from '../library/address';
import type { Library } from '../library/library';
import { fetchingJob } from '../web/consent';
import { depthsOf, indexOf, labelsAbove, type Outline, pathTo } from './outline';
import { outlinesOf } from './outlines';
import { SiteSearch } from './path-rank';
import { pageKey } from './scope';
import { listOutlines } from './store';

const MOST_HITS = 100;

/** The user's bookmarks on a site, by the key of their page. */
function bookmarksOn(library: Library, { facts }: Outline): Map<string, number> {
  const rows = library.tuples<[string, number]>(
    'SELECT url, id FROM bookmarks WHERE site = ? AND trashed_from IS NULL ORDER BY length(url) DESC',
    parseAddress(facts.home).site,
  );
  return new Map(rows.map(([url, id]) => [pageKey(url), id]));
}

export function sitemapCommands(context: Context): Handlers<'sitemap'> {
  const { library, files } = context;
  const outlines = context.single(outlinesOf);
  const searches = new WeakMap<Outline, SiteSearch>();
  return {
    'sitemap.read': async ({ url, limit }) => {
      await fetchingJob(context, 'sitemap', 'Outlining a site', (access, progress) =>
        outlines.read(url, limit, access, progress),
      );
    },
    'sitemap.stop': ({ url }) => outlines.stop(url),
    'sitemap.list': () => listOutlines(library),
    'sitemap.place': ({ url }) => {
      const outline = outlines.find(url);
      if (!outline) return null;
      const { facts, pages } = outline;
      const path = pathTo(pages, Math.max(0, indexOf(outline, url)));
      return { facts, path: path.map((at) => pages[at]!.label) };
    },
    'sitemap.outline': ({ url }) => {
      const outline = outlines.find(url);
      if (!outline) return null;
      const bookmarks = bookmarksOn(library, outline);
      const depths = depthsOf(outline.pages);
      const rows = outline.pages.map(({ url, label, key }, at) => ({
        url,
        label,
        depth: depths[at]!,
        bookmarkId: bookmarks.get(key) ?? null,
      }));
      return { facts: outline.facts, rows, current: indexOf(outline, url) };
    },
    'sitemap.search': ({ url, query }) => {
      const outline = outlines.get(url);
      const { pages } = outline;
      if (!searches.has(outline)) searches.set(outline, new SiteSearch(pages));
      const bookmarks = bookmarksOn(library, outline);
      const hits = searches.get(outline)!.search(query).slice(0, MOST_HITS);
      return hits.map(({ index }) => {
        const { url, label, summary, key } = pages[index]!;
        const bookmarkId = bookmarks.get(key) ?? null;
        return { url, label, summary, path: labelsAbove(pages, index), bookmarkId };
      });
    },
    'sitemap.bookmarkSection': async ({ url, section }) => {
      const { bookmarkSection } = await import('./section');
      bookmarkSection(library, outlines.get(url), section);
    },
    'sitemap.export': async ({ url, file }) => {
      const { topicGraph } = await import('./topic-graph');
      await writeWhole(files.get(file).path, [topicGraph(outlines.get(url))]);
    },
    'sitemap.delete': ({ id }) =>
      void undoable(library, 'Deleted a site’s outline', () =>
        library.run('DELETE FROM outlines WHERE id = ?', id),
      ),
  };
}
