import { UserError } from '../../shared/errors';
import { undoable } from '../history/undoable';
import type { Context, Handlers } from '../host/context';
import { oneLine } from '../text/clean';

export const searchCommands = ({ library }: Context): Handlers<'search'> => ({
  'search.prepare': async () => (await import('./prepare')).prepareSearch(library),
  'search.save': (typed) => {
    const query = oneLine(typed.query);
    if (!query) throw new UserError('Type something to search for before saving it.');
    const name = oneLine(typed.name) || query;
    const { id } = undoable(library, `Saved the search “${name}”`, () =>
      library.run(
        'INSERT INTO saved_searches VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, query = excluded.query',
        typed.id ?? null,
        name,
        query,
      ),
    );
    return { id: typed.id ?? id };
  },
  'search.forget': ({ id }) =>
    undoable(library, 'Deleted a saved search', () => {
      library.run('DELETE FROM saved_searches WHERE id = ?', id);
    }),
});
