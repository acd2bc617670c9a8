import type { Command } from 'commander';
import { plural } from '../../shared/plural';
import { examples, formatFolderPath, parseFolderPath } from '../arguments';
import { withSession, type Session } from '../session';

const parentIdOf = async (session: Session, path: string[]): Promise<number | null> =>
  path.length === 0 ? null : (await session.call('folders.find', { path })).folderId;

const RESHAPINGS = [
  ['split', 'split a folder into subfolders by topic'],
  ['merge', 'merge a folder into its parent'],
] as const;

export function addFolderCommands(program: Command): void {
  const folder = program
    .command('folder')
    .description('create, rename, move or remove a folder')
    .addHelpText(
      'after',
      examples('folder create Home/Renovation', 'folder move Home/Renovation /'),
    );

  folder
    .command('create')
    .description('make a folder of your own, which learns from what you put in it')
    .argument('<folder>', 'its path; its parent must exist')
    .action(
      withSession(async (session, typed: string) => {
        const path = parseFolderPath(typed);
        const parentId = await parentIdOf(session, path.slice(0, -1));
        await session.act(session.call('folders.create', { parentId, name: path.at(-1) ?? '' }));
      }),
    );

  folder
    .command('rename <folder> <name>')
    .description('rename a folder')
    .action(
      withSession(async (session, path: string, name: string) =>
        session.act(
          session.call('folders.rename', { folderId: await session.folderId(path), name }),
        ),
      ),
    );

  folder
    .command('move <folder> <parent>')
    .description('move a folder into another, or to the top with /')
    .action(
      withSession(async (session, path: string, parent: string) => {
        const folderId = await session.folderId(path);
        const parentId = await parentIdOf(session, parseFolderPath(parent));
        await session.act(session.call('folders.move', { folderId, parentId }));
      }),
    );

  folder
    .command('remove <folder>')
    .description(
      'remove a folder and its subfolders; bookmarks that are nowhere else go to the Trash',
    )
    .action(
      withSession(async (session, path: string) =>
        session.act(session.call('folders.delete', { folderId: await session.folderId(path) })),
      ),
    );

  for (const [kind, description] of RESHAPINGS) {
    program
      .command(`${kind} <folder>`)
      .description(description)
      .option('--preview', 'show what would move, and change nothing')
      .addHelpText('after', examples(`${kind} Home/Cooking --preview`))
      .action(
        withSession(async (session, path: string, { preview }: { preview?: boolean }) => {
          const input = { folderId: await session.folderId(path), kind };
          const { moves } = await session.call('folders.preview', input);
          if (!preview) await session.call('folders.reshape', input);
          await session.print(
            moves,
            ({ to, bookmarkIds }) =>
              `${plural(bookmarkIds.length, 'bookmark')} ${preview ? 'would move' : 'moved'} to ${formatFolderPath(to)}`,
          );
        }),
      );
  }

  program
    .command('tidy')
    .description('make every split and merge that the folder size limits call for')
    .action(withSession((session) => session.act(session.call('folders.acceptOffers', {}))));
}
