import type { Command } from 'commander';
import type { Input } from '../../shared/commands';
import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import {
  CREDITS,
  LICENCE,
  type LoadedDirectory,
  type Publisher,
} from '../../shared/recommendation';
import { defaultCommand, examples, wholeNumber } from '../arguments';
import { withSession, type Session } from '../session';
import { untilStopped, warn } from '../terminal';

const creditOf = (publisher: Publisher): string =>
  `${CREDITS[publisher].text} ${CREDITS[publisher].url} (${LICENCE.name})`;

/** A number is a bookmark's id, unless a folder has that name. */
async function subjectOf(
  session: Session,
  typed: string,
): Promise<Input<'recommend.sites'>['like']> {
  try {
    return { folderId: await session.folderId(typed) };
  } catch (error) {
    if (error instanceof UserError && /^\d{1,15}$/.test(typed))
      return { bookmarkId: Number(typed) };
    throw error;
  }
}

async function recommend(
  session: Session,
  typed: string,
  { limit }: { limit: number },
): Promise<void> {
  const like = await subjectOf(session, typed);
  const { sites, why } = await session.call('recommend.sites', { like, limit });
  if (why) throw new UserError(why);
  await session.print(sites, ({ title, description, url }) => [
    description ? `${title}: ${description}` : title,
    `  ${url}`,
  ]);
  const publisher = sites.map(({ source }) => source).find((source) => source !== 'catalogue');
  if (publisher) warn(creditOf(publisher));
}

const printDirectory = (session: Session, about: LoadedDirectory): Promise<void> =>
  session.print(
    [{ ...about, loaded: new Date(about.loaded).toISOString(), credit: creditOf(about.publisher) }],
    ({ sites, leftOut, credit }) => [
      `${plural(sites, 'site')} loaded; ${plural(leftOut, 'entry', 'entries')} left out.`,
      credit,
    ],
  );

async function loadDirectory(session: Session, paths: string[]): Promise<void> {
  const { jobs } = session.engine;
  // Cancelling, unlike dying, removes the half-written file.
  void untilStopped().then(() => jobs.list().forEach(({ id }) => jobs.cancel(id)));
  const files = paths.map((path) => session.file(path));
  await printDirectory(session, await session.call('recommend.loadDirectory', { files }));
}

export function addRecommendCommands(program: Command): void {
  program
    .command('recommend')
    .description('suggest sites like a folder or a bookmark, offline')
    .argument('<folder-or-id>', "a folder's path, or a bookmark's id")
    .option('--limit <n>', 'print at most this many', wholeNumber(1, 100), 10)
    .addHelpText('after', examples('recommend Home/Cooking', 'recommend 42 --limit 3'))
    .action(withSession(recommend));

  program
    .command('dismiss <url>')
    .description('never recommend this site again')
    .action(
      withSession((session, url: string) =>
        session.act(session.call('recommend.dismiss', { url })),
      ),
    );

  const directory = program
    .command('directory')
    .description('load a dump of the Open Directory or Curlie, for recommending and filing')
    .addHelpText(
      'after',
      examples('directory load curlie-rdf-all.tar.gz', 'directory load content.rdf.u8'),
    );

  directory
    .command('load')
    .description('read a dump, in place of the one loaded before')
    .argument('<path...>', "content.rdf.u8, Curlie's archive, or its files or their folder")
    .action(withSession(loadDirectory));

  defaultCommand(directory, 'status')
    .description('show what is loaded')
    .action(
      withSession(async (session) => {
        const about = await session.call('recommend.directory', {});
        if (about) await printDirectory(session, about);
        else warn('No directory is loaded.');
      }),
    );

  directory
    .command('remove')
    .description('forget the loaded dump; bookmarks stay where they are')
    .action(
      withSession(async (session) => {
        const wasLoaded = await session.call('recommend.directory', {});
        await session.call('recommend.removeDirectory', {});
        await session.printDone(wasLoaded && 'Removed the directory');
      }),
    );
}
