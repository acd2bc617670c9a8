import { type Command, Option } from 'commander';
import type { Outline } from '../../engine/sitemap/outline';
import { MOST_PAGES, shortfallsOf, USUAL_PAGE_LIMIT } from '../../shared/outline';
import { examples, refuseJsonWith, wholeNumber } from '../arguments';
import { ALLOW_LOCAL, fetching } from '../fetching';
import { type Session, withSession } from '../session';
import { warn } from '../terminal';

const FRESH_MS = 3_600_000;
const HITS_FOR_PEOPLE = 20;

interface Options {
  limit: number;
  search?: string;
  turtle?: boolean;
  refresh?: boolean;
  allowLocal?: boolean;
}

/** Searching twice, or exporting what was just listed, should not cost the site another crawl. */
async function outlineFor(session: Session, typed: string, options: Options): Promise<Outline> {
  const [{ typedAddress }, { wasCutShort }, { outlinesOf }] = await Promise.all([
    import('../../engine/library/address'),
    import('../../engine/sitemap/outline'),
    import('../../engine/sitemap/outlines'),
  ]);
  const url = typedAddress(typed);
  const outlines = session.engine.single(outlinesOf);
  const mayReuse = !options.refresh && (options.search !== undefined || options.turtle);
  const stored = mayReuse ? outlines.find(url) : undefined;
  if (stored) {
    const { start, limit, madeAt } = stored.facts;
    const isSame = start === url && limit === options.limit && !wasCutShort(stored.facts);
    if (isSame && Date.now() - madeAt < FRESH_MS) {
      warn('This is the outline read within the last hour. Add --refresh to read the site again.');
      return stored;
    }
  }
  return fetching(session, 'Outlining a site', options, (access, progress) =>
    outlines.read(url, options.limit, access, progress),
  );
}

async function printOutline(session: Session, typed: string, options: Options): Promise<void> {
  const outline = await outlineFor(session, typed, options);
  for (const line of shortfallsOf(outline.facts)) warn(line);
  if (options.turtle) {
    const { topicGraph } = await import('../../engine/sitemap/topic-graph');
    return void process.stdout.write(topicGraph(outline));
  }
  const { labelsAbove } = await import('../../engine/sitemap/outline');
  const { pages } = outline;
  const lines = pages.map(({ url, title, label, parents: [best] }, index) => ({
    url,
    title,
    parent: best ? pages[best[0]]!.url : null,
    label,
    path: labelsAbove(pages, index),
  }));
  if (options.search === undefined) {
    return session.print(
      lines,
      ({ url, label, parent, path }) =>
        `${'  '.repeat(parent ? path.length + 1 : 0)}${label}  ${url}`,
    );
  }
  const { SiteSearch } = await import('../../engine/sitemap/path-rank');
  const hits = new SiteSearch(pages).search(options.search);
  if (hits.length === 0) warn('No page matches.');
  await session.print(
    hits
      .slice(0, session.isJson ? undefined : HITS_FOR_PEOPLE)
      .map(({ index, score }) => ({ ...lines[index]!, score })),
    ({ url, label, path }) => [[...path, label].join(' › '), `  ${url}`],
  );
}

export function addSitemapCommands(program: Command): void {
  program
    .command('sitemap')
    .description('outline a site, or search within it')
    .argument('<url>', 'any page of the site')
    .option(
      '--limit <n>',
      'read at most this many pages',
      wholeNumber(1, MOST_PAGES),
      USUAL_PAGE_LIMIT,
    )
    .option('--search <query>', 'print the pages that match, best first')
    .addOption(new Option('--turtle', 'print the topic graph in Turtle').conflicts('search'))
    .option('--refresh', 'with --search or --turtle, read the site even if it was just read')
    .option(...ALLOW_LOCAL)
    .addHelpText(
      'after',
      examples(
        'sitemap https://example.org/manual/ --limit 1000',
        'sitemap example.org --search "opening hours"',
        'sitemap example.org --turtle > topics.ttl',
      ),
    )
    .hook('preAction', refuseJsonWith('turtle'))
    .action(withSession(printOutline));
}
