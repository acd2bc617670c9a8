import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { messageOf } from '../shared/errors';
import { addBackupsCommands } from './commands/backups';
import { addBookmarkCommands } from './commands/bookmarks';
import { addBrowseCommands } from './commands/browse';
import { addContactCommands } from './commands/contact';
import { addDiscoverCommands } from './commands/discover';
import { addFilingCommands } from './commands/filing';
import { addFolderCommands } from './commands/folders';
import { addPagesCommands } from './commands/pages';
import { addRecommendCommands } from './commands/recommend';
import { addRescueCommands } from './commands/rescue';
import { addServeCommand } from './commands/serve';
import { addSitemapCommands } from './commands/sitemap';
import { addSourcesCommands } from './commands/sources';
import { addTransferCommands } from './commands/transfer';
import { warn } from './terminal';

const EXIT = { failed: 1, wrongCall: 2 };

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  'Bring in and take out:': [addTransferCommands, addSourcesCommands, addBackupsCommands],
  'Look:': [addServeCommand, addBrowseCommands],
  'Organise:': [addBookmarkCommands, addFolderCommands, addFilingCommands],
  'Read the web:': [addPagesCommands, addRescueCommands, addSitemapCommands, addContactCommands],
  'Find more:': [addRecommendCommands, addDiscoverCommands],
};

const program = new Command('caterbook')
  .description(description)
  .version(version, '--version')
  .option('--library <dir>', "the library's folder (default: the desktop app's)")
  .option('--json', 'print one JSON object a line')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

for (const [heading, adders] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const add of adders) add(program);
}

// A reader such as `head` may leave before all is printed, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(error.message);
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.failed);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  } else {
    warn(messageOf(error));
    process.exitCode = EXIT.failed;
  }
});
