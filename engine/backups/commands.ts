import type { Context, Handlers } from '../host/context';
import { isKnownDamaged } from '../library/open';
import { backupsPath } from '../library/paths';
import { createBackup } from './create';
import { describeBackup, storedBackups } from './store';

/** The library is not taken from the context up here, since these must work when it cannot open. */
export const backupsCommands = (context: Context): Handlers<'backups'> => ({
  'backups.list': () => ({
    backups: storedBackups(context.directory).map(describeBackup),
    folder: backupsPath(context.directory),
    damaged: isKnownDamaged(context.directory),
  }),
  'backups.create': async () => {
    const made = await createBackup(context.library.directory, 'manual');
    context.emit({ type: 'featureChanged', feature: 'backups' });
    return describeBackup(made);
  },
  'backups.restore': async (input) => (await import('./restore')).restore(context, input),
});
