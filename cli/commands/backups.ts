import type { Command } from 'commander';
import { BACKUP_REASONS, backupContents, describeRestored } from '../../shared/backup-words';
import type { Backup } from '../../shared/commands/backups';
import { defaultCommand, examples } from '../arguments';
import { withSession } from '../session';
import { warn } from '../terminal';

const describeBackup = ({ name, bookmarks, reason }: Backup): string =>
  `${name.padEnd(41)}${backupContents(bookmarks).padStart(17)}  ${BACKUP_REASONS[reason]}`;

export function addBackupsCommands(program: Command): void {
  const command = program
    .command('backups')
    .description('list the backups, make one, or restore one')
    .addHelpText('after', examples('backups', 'backups create', 'backups restore'));

  defaultCommand(command, 'list')
    .description('list the backups, newest first')
    .action(
      withSession(async (session) => {
        const { backups, folder } = await session.call('backups.list', {});
        await session.print(backups, describeBackup);
        if (!session.isJson) warn(backups[0] ? `They are in ${folder}.` : 'There are none yet.');
      }),
    );

  command
    .command('create')
    .description('check the library for damage, and back it up now')
    .action(
      withSession(async (session) => {
        await session.print([await session.call('backups.create', {})], describeBackup);
      }),
    );

  command
    .command('restore')
    .description('put a backup in the place of the library, which is kept too')
    .argument('[backup]', 'a name from the list (default: the newest good one)')
    .addHelpText(
      'after',
      examples('backups restore', 'backups restore 2027-01-04T09-30-00.000Z-automatic'),
    )
    .action(
      withSession(async (session, name: string | undefined) => {
        await session.print([await session.call('backups.restore', { name })], describeRestored);
      }),
    );
}
