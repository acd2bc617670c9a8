import type { Command } from 'commander';
import type { View } from '../../shared/commands/views';
import { examples, wholeNumber } from '../arguments';
import { printBookmarks } from '../print-bookmarks';
import { withSession } from '../session';
import { warn } from '../terminal';

export function addBrowseCommands(program: Command): void {
  program
    .command('list')
    .description('list bookmarks, newest first')
    .argument('[folder]', 'only this folder and those below it')
    .option('--trash', 'list the Trash instead')
    .addHelpText('after', examples('list Home/Cooking', 'list --trash'))
    .hook('preAction', (command) => {
      if (command.args.length > 0 && command.getOptionValue('trash'))
        command.error('error: the Trash has no folders, so give a folder or --trash');
    })
    .action(
      withSession(async (session, folder: string | undefined, options: { trash?: boolean }) => {
        const view: View =
          folder === undefined
            ? { kind: options.trash ? 'trash' : 'all' }
            : { kind: 'folder', folderId: await session.folderId(folder), withSubfolders: true };
        const ids = await session.call('views.ids', { view });
        if (ids.length === 0 && !session.isJson) warn('There are no bookmarks here.');
        await printBookmarks(session, ids);
      }),
    );

  program
    .command('tree')
    .description('show the folders, with how many bookmarks each holds')
    .action(
      withSession(async (session) => {
        const { folders } = await session.call('views.overview', {});
        await session.print(
          folders.map(({ path, own, total, topic }) => ({ path, own, total, topic })),
          ({ path, own, total }) =>
            `${'  '.repeat(path.length - 1)}${path.at(-1)!}  ${total}${own === total ? '' : ` (${own} here)`}`,
        );
      }),
    );

  program
    .command('search')
    .description('find bookmarks, best first')
    .argument('<query...>', 'words, "a phrase", -word, site:, tag:, in:, topic:, before:, after:')
    .option('--limit <n>', 'print at most this many', wholeNumber(1))
    // So that -word is part of the query.
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples('search sourdough', 'search python -snake site:github.com after:2020'),
    )
    .hook('preAction', (command) => {
      const mistyped = command.args.find((word) => /^--\w/.test(word));
      if (mistyped) command.error(`error: unknown option '${mistyped}'`);
    })
    .action(
      withSession(async (session, words: string[], options: { limit?: number }) => {
        const view: View = { kind: 'search', query: words.join(' '), enough: options.limit };
        const { problem } = await session.call('views.window', { view, offset: 0, limit: 0 });
        if (problem) program.error(`error: ${problem.message}`);
        const ids = await session.call('views.ids', { view, end: options.limit });
        if (ids.length === 0 && !session.isJson) warn('No bookmark matches.');
        await printBookmarks(session, ids);
      }),
    );
}
