import { undoable } from '../history/undoable';
import type { Context, Handlers } from '../host/context';
import { removeSource } from './remove';
import { getSource, getSourceOnDisk, listSources, sourceFolders } from './status';

export const sourcesCommands = (context: Context): Handlers<'sources'> => {
  const { library } = context;
  return {
    'sources.list': () => listSources(library),
    'sources.unreadable': () => library.column("SELECT name FROM sources WHERE trouble != ''"),
    'sources.folders': ({ id }) => sourceFolders(library, id),
    'sources.findBrowsers': async () => (await import('./found')).findBrowsers(library),
    'sources.add': async (input) => (await import('./add')).addSources(context, input),
    'sources.reimport': async ({ id }) => (await import('./add')).reimportSource(context, id),
    'sources.setWatching': ({ id, isOn }) => {
      const { name } = getSourceOnDisk(library, id);
      undoable(library, `${isOn ? 'Started' : 'Paused'} watching ${name}`, () =>
        library.run(
          'UPDATE sources SET watch = ?, trouble = NULL WHERE id = ?',
          isOn ? 'on' : 'paused',
          id,
        ),
      );
    },
    'sources.remove': ({ id, withBookmarks }) =>
      undoable(library, `Removed the source ${getSource(library, id).name}`, () =>
        removeSource(library, id, withBookmarks),
      ),
  };
};
