import { extname, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { ExportFormat, ImportOutcome, ImportSummary } from '../../shared/commands/transfer';
import { plural } from '../../shared/plural';
import { examples } from '../arguments';
import { withSession, type Session } from '../session';
import { warn } from '../terminal';

const FORMAT_BY_EXTENSION: Partial<Record<string, ExportFormat>> = {
  '.xbel': 'xbel',
  '.xml': 'xbel',
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
  '.csv': 'csv',
  '.md': 'markdown',
  '.markdown': 'markdown',
};

function describeImport({
  path,
  format,
  added,
  duplicates,
  skipped,
  skippedBecause,
}: ImportSummary): string {
  const reasons = Object.entries(skippedBecause).map(([reason, count]) => `${reason}: ${count}`);
  const why = skipped > 0 ? ` (${reasons.join(', ')})` : '';
  return `${path} (${format}): ${plural(added, 'bookmark')} added, ${plural(duplicates, 'duplicate')}, ${skipped} skipped${why}`;
}

export async function printImport(
  session: Session,
  { imported, unreadable }: ImportOutcome,
): Promise<void> {
  await session.print(imported, describeImport);
  for (const warning of imported.flatMap(({ warnings }) => warnings)) warn(warning);
  for (const { error } of unreadable) warn(error);
  if (unreadable.length > 0) process.exitCode = 1;
}

export function addTransferCommands(program: Command): void {
  program
    .command('import')
    .description('import bookmark files and file their links by topic')
    .argument('<path...>', 'bookmark files, or folders or zips of them')
    .option('--keep-folders', "keep the files' own folders, and file only the loose links")
    .addHelpText('after', examples('import bookmarks.html', 'import --keep-folders pocket.zip'))
    .action(
      withSession(async (session, paths: string[], options: { keepFolders?: boolean }) => {
        const outcome = await session.call('transfer.import', {
          files: paths.map((path) => session.file(path)),
          keepFolders: options.keepFolders ?? false,
        });
        await printImport(session, outcome);
      }),
    );

  const exporting = program
    .command('export')
    .description('write the library, or one folder, to a file')
    .argument('<file>', 'where to write')
    .addOption(
      new Option('--format <format>', 'by default, what the extension says').choices([
        ...new Set(Object.values(FORMAT_BY_EXTENSION) as string[]),
      ]),
    )
    .option('--folder <folder>', 'export only this folder and those below it')
    .addHelpText('after', examples('export all.xbel', 'export recipes.html --folder Home/Cooking'));
  exporting.action(
    withSession(
      async (session, path: string, options: { format?: ExportFormat; folder?: string }) => {
        if (path === '-') exporting.error('error: export writes to a file, so name one');
        const format =
          options.format ??
          FORMAT_BY_EXTENSION[extname(path).toLowerCase()] ??
          exporting.error(
            `error: the name ${path} does not say which format to write; add --format`,
          );
        const folderId =
          options.folder === undefined ? undefined : await session.folderId(options.folder);
        const { bookmarks } = await session.call('transfer.export', {
          file: session.file(path),
          format,
          folderId,
        });
        await session.print(
          [{ path: resolve(path), format, bookmarks }],
          () => `${path} (${format}): ${plural(bookmarks, 'bookmark')} written`,
        );
      },
    ),
  );
}
