import { type Command, Option } from 'commander';
import {
  DEFAULT_BUDGET,
  DISCOVERY_METHODS,
  type DiscoveryMethod,
  type Find,
  LARGEST_BUDGET,
} from '../../shared/discovery';
import { plural } from '../../shared/plural';
import { examples, wholeNumber } from '../arguments';
import { ALLOW_LOCAL, fetching } from '../fetching';
import { type Session, withSession } from '../session';
import { warn } from '../terminal';

interface Options {
  budget: number;
  method: DiscoveryMethod;
  allowLocal?: boolean;
}

type Line = Pick<Find, 'url' | 'title' | 'score' | 'summary' | 'words'>;

const lineOf = ({ url, title, score, summary, words }: Find): Line => ({
  url,
  title,
  score,
  summary,
  words,
});

const describe = ({ score, title, url, words }: Line): string[] => [
  `${score.toFixed(2)}  ${title || url}${words.length > 0 ? `  (${words.join(', ')})` : ''}`,
  `      ${url}`,
];

async function discover(session: Session, folder: string, options: Options): Promise<void> {
  const folderId = await session.folderId(folder);
  const [{ explorerOf }, { Fetcher }] = await Promise.all([
    import('../../engine/discover/methods'),
    import('../../engine/web/fetcher'),
  ]);
  const { budget, method } = options;
  const explorer = explorerOf(session.engine.library, folderId, { method });
  const left = await fetching(session, 'Finding more pages', options, (access, { signal }) =>
    explorer.run({
      fetcher: new Fetcher(access),
      budget,
      signal,
      onFetched: (find) => session.print(find ? [lineOf(find)] : [], describe),
    }),
  );
  if (left > 0) warn(`There were no more links to follow after ${plural(budget - left, 'page')}.`);
}

export function addDiscoverCommands(program: Command): void {
  program
    .command('discover')
    .description("crawl from a folder's bookmarks for more pages like them")
    .argument('<folder>', 'the folder to start from')
    .option(
      '--budget <n>',
      'the most pages to fetch',
      wholeNumber(1, LARGEST_BUDGET),
      DEFAULT_BUDGET,
    )
    .addOption(
      new Option('--method <name>', 'how links are chosen')
        .choices(DISCOVERY_METHODS)
        .default('learning'),
    )
    .option(...ALLOW_LOCAL)
    .addHelpText('after', examples('discover Home/Cooking', 'discover Reading --budget 200 --json'))
    .action(withSession(discover));
}
