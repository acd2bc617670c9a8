import type { Command } from 'commander';
import type { Destination } from '../../shared/folder';
import { topicNames } from '../../shared/topic-names';
import { examples, parseFolderPath, parseId, parseIds } from '../arguments';
import { printBookmarks } from '../print-bookmarks';
import { withSession, type Session } from '../session';
import { warn } from '../terminal';

interface EditOptions {
  url?: string;
  title?: string;
  note?: string;
  tags?: string;
}

async function destinationAt(session: Session, typed: string): Promise<Destination> {
  try {
    return { folderId: await session.folderId(typed) };
  } catch (error) {
    const spelling = (topic: string): string => topicNames(topic).join('/').toLowerCase();
    const wanted = spelling(parseFolderPath(typed).join('/'));
    const topic = (await session.call('filing.topics', {})).find((one) => spelling(one) === wanted);
    if (topic === undefined) throw error;
    return { topic };
  }
}

export function addBookmarkCommands(program: Command): void {
  program
    .command('add')
    .description('add one link and file it')
    .argument('<url>', 'its address; https:// may be left out')
    .option('--title <title>', 'its title, which helps to file it')
    .addHelpText('after', examples('add example.org/sourdough --title "Sourdough bread"'))
    .action(
      withSession(async (session, url: string, { title }: { title?: string }) => {
        const [added] = await session.call('bookmarks.add', { links: [{ url, title }] });
        if (!added!.isNew) warn('This address was bookmarked already.');
        await printBookmarks(session, [added!.id]);
      }),
    );

  program
    .command('edit')
    .description("change a bookmark's address, title, note or tags")
    .argument('<id>', 'as list and search print it', parseId)
    .option('--url <url>', 'its new address')
    .option('--title <title>', 'its new title')
    .option('--note <note>', 'its new note')
    .option('--tags <tags>', 'all its tags, separated by commas')
    .addHelpText('after', examples('edit 12 --title "Rye bread" --tags baking,weekend'))
    .hook('preAction', (command) => {
      if (Object.keys(command.opts()).length === 0)
        command.error('error: give --url, --title, --note or --tags');
    })
    .action(
      withSession(async (session, id: number, { tags, ...fields }: EditOptions) => {
        await session.call('bookmarks.edit', { id, ...fields, tags: tags?.split(',') });
        await printBookmarks(session, [id]);
      }),
    );

  program
    .command('move')
    .description('move a bookmark to a folder; similar ones follow it there from now on')
    .argument('<id>', 'as list and search print it', parseId)
    .argument('<folder>', 'a folder, written A/B/C, or a topic, which then gets its folder')
    .option('--copy', 'leave it where it is as well')
    .addHelpText('after', examples('move 12 Home/Cooking'))
    .action(
      withSession(async (session, id: number, folder: string, { copy }: { copy?: boolean }) => {
        const to = await destinationAt(session, folder);
        await session.act(session.call('bookmarks.move', { ids: [id], to, copy }));
      }),
    );

  program
    .command('remove')
    .description('move bookmarks to the Trash')
    .argument('<id...>', 'as list and search print them', parseIds)
    .action(
      withSession((session, ids: number[]) =>
        session.act(session.call('bookmarks.trash', { ids })),
      ),
    );

  program
    .command('restore')
    .description('bring bookmarks back from the Trash')
    .argument('<id...>', 'as list --trash prints them', parseIds)
    .action(
      withSession((session, ids: number[]) =>
        session.act(session.call('bookmarks.restore', { ids })),
      ),
    );

  program
    .command('empty-trash')
    .description('delete what is in the Trash')
    .action(withSession((session) => session.act(session.call('bookmarks.purge', {}))));

  for (const [direction, verb] of [
    ['undo', 'Undid'],
    ['redo', 'Redid'],
  ] as const) {
    program
      .command(direction)
      .description(`${direction} the last change, whether made here or in the window`)
      .action(
        withSession(async (session) => {
          const step = await session.call(`history.${direction}`, {});
          await session.printDone(step && `${verb}: ${step}`, `Nothing to ${direction}`);
        }),
      );
  }
}
