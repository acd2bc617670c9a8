import { UserError } from '../../shared/errors';
import { writeWhole } from '../formats/write';
import { undoable } from '../history/undoable';
import type { Context, Handlers } from '../host/context';
import { fetchingJob } from '../web/consent';
import { removeCard, storedCard } from './store';
import { vCardOf } from './vcard';

export function contactCommands(context: Context): Handlers<'contact'> {
  const { library, files } = context;
  return {
    'contact.get': ({ id }) => storedCard(library, id),
    'contact.find': ({ ids }) =>
      fetchingJob(context, 'contact', 'Looking for contact details', async (access, progress) => {
        const { lookUpCards } = await import('./look-up');
        return lookUpCards(library, ids, access, progress);
      }),
    'contact.export': async ({ ids, file, format }) => {
      const cards = ids.flatMap((id) => storedCard(library, id)?.card ?? []);
      if (cards.length === 0)
        throw new UserError('There is no contact card to export. Find contact details first.');
      const content =
        format === 'vcard'
          ? cards.map(vCardOf).join('')
          : (await import('./card-graph')).cardGraph(cards);
      await writeWhole(files.get(file).path, [content]);
    },
    'contact.remove': ({ id }) =>
      undoable(library, 'Removed a contact card', () => removeCard(library, id)),
  };
}
