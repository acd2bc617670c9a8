import { plural } from '../../shared/plural';
import { DIRECTORY_JOB } from '../../shared/recommendation';
import { directoryOf, removeDirectory } from '../directory/directory';
import { undoable } from '../history/undoable';
import type { Context, Handlers } from '../host/context';
import { parseAddress, typedAddress } from '../library/address';
import { Marks } from './marks';
import { recommend } from './recommend';

export function recommendCommands(context: Context): Handlers<'recommend'> {
  const { library, jobs, files, emit } = context;
  const marks = new Marks(context);
  const announce = (): void => emit({ type: 'featureChanged', feature: 'recommend' });
  return {
    'recommend.sites': (input) => recommend(library, input),
    'recommend.dismiss': ({ url }) => {
      const { identity } = parseAddress(typedAddress(url));
      undoable(library, `Dismissed ${identity}`, () =>
        library.run('INSERT OR IGNORE INTO dismissed_sites VALUES (?)', identity),
      );
    },
    'recommend.dismissedCount': () => library.number('SELECT count(*) FROM dismissed_sites'),
    'recommend.restoreDismissed': () => {
      undoable(
        library,
        (count: number) => `Restored ${plural(count, 'dismissed site')}`,
        () => library.run('DELETE FROM dismissed_sites').changes,
      );
    },
    'recommend.marked': () => marks.marked(),
    'recommend.markSeen': ({ folderId, urls }) => marks.markSeen(folderId, urls),
    'recommend.clearMarks': () => marks.clear(),

    'recommend.directory': () => directoryOf(library)?.about ?? null,
    'recommend.loadDirectory': async ({ files: handles }) => {
      const chosen = handles.map((handle) => files.get(handle));
      const { loadDump } = await import('../directory/load');
      return jobs
        .run(DIRECTORY_JOB, 'Loading the directory', (progress) =>
          loadDump(library, chosen, progress),
        )
        .finally(announce);
    },
    'recommend.removeDirectory': () => removeDirectory(library).finally(announce),
  };
}
