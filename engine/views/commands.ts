import type { Context, Handlers } from '../host/context';
import { listingOf, positionsIn } from './listing';
import { overviewOf } from './overview';
import { overviewSince } from './overview-changes';
import { rowsOf } from './rows';

export const viewsCommands = ({ library }: Context): Handlers<'views'> => ({
  'views.overview': () => library.remember(overviewOf),
  'views.overviewChanges': ({ since }) => overviewSince(library, since),
  'views.window': async ({ view, sort, offset, limit }) => {
    const { ids, annotate, problem } = await listingOf(library, view, sort);
    const rows = rowsOf(library, ids.slice(offset, offset + limit));
    return { total: ids.length, rows: annotate ? rows.map(annotate) : rows, problem };
  },
  'views.ids': async ({ view, sort, start, end }) =>
    (await listingOf(library, view, sort)).ids.slice(start, end),
  'views.locate': async ({ view, sort, ids }) =>
    positionsIn(library, await listingOf(library, view, sort), ids),
  'views.rows': ({ ids }) => rowsOf(library, ids),
});
