import type { Command } from 'commander';
import type { Rescue } from '../../shared/commands/rescue';
import { examples, wholeNumber } from '../arguments';
import { ALLOW_LOCAL, fetching } from '../fetching';
import { type Session, withSession } from '../session';
import { warn } from '../terminal';

interface Options {
  allowLocal?: boolean;
  budget?: number;
  searxng?: string;
}

function describe({ id, url, candidates, notes, webSearch }: Rescue): string[] {
  const found = (candidates ?? []).flatMap((candidate) => [
    `  → ${candidate.url} (${candidate.isSure ? 'sure' : 'possible'}, ${candidate.via})`,
    ...candidate.evidence.map((sentence) => `      ${sentence}`),
  ]);
  return [
    `${id}  ${url}`,
    ...(found.length > 0 ? found : ['  Nothing fits.']),
    `  ${notes.join(' ')}`,
    `  Search the web: ${webSearch}`,
    '',
  ];
}

async function rescueDead(session: Session, options: Options): Promise<void> {
  const [{ rescue }, { deadIds }] = await Promise.all([
    import('../../engine/rescue/search'),
    import('../../engine/rescue/lost'),
  ]);
  const { library } = session.engine;
  const ids = deadIds(library);
  if (ids.length === 0) {
    warn('No bookmark is known to be dead. `caterbook read` checks the links.');
    return;
  }
  const { budget } = options;
  const searxngAddress =
    options.searxng ?? (await session.call('preferences.get', {})).searxngAddress;
  const onSite = (rescues: Rescue[]): Promise<void> => session.print(rescues, describe);
  await fetching(session, 'Looking for lost pages', options, (access, progress) =>
    rescue(library, ids, { ...access, searxngAddress, budget, onSite }, progress),
  );
}

export function addRescueCommands(program: Command): void {
  program
    .command('rescue')
    .description('look for the pages of dead bookmarks, and change nothing')
    .option(
      '--budget <n>',
      'the most pages to fetch from one site (default: 100, and 50 for each dead link)',
      wholeNumber(1),
    )
    .option('--searxng <url>', 'also ask this SearXNG instance')
    .option(...ALLOW_LOCAL)
    .addHelpText(
      'after',
      examples('rescue', 'rescue --budget 1000 --searxng http://localhost:8888'),
    )
    .action(withSession(rescueDead));
}
