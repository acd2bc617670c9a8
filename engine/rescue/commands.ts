import type { Rescue } from '../../shared/commands/rescue';
import type { Context, Handlers } from '../host/context';
import { readPreferences } from '../library/preferences';
import { fetchingJob } from '../web/consent';
import { acceptCandidates } from './accept';
import { listRescues, saveRescues, unsoughtIds } from './store';

export function rescueCommands(context: Context): Handlers<'rescue'> {
  const { library } = context;
  return {
    'rescue.find': ({ ids }) =>
      fetchingJob(context, 'rescue', 'Looking for lost pages', async (access, progress) => {
        const { rescue } = await import('./search');
        const { searxngAddress } = readPreferences(library);
        let found = 0;
        const onSite = (rescues: Rescue[]): void => {
          saveRescues(library, rescues);
          found += rescues.filter(({ candidates }) => candidates?.length).length;
        };
        await rescue(library, ids, { ...access, searxngAddress, onSite }, progress);
        return { found };
      }),
    'rescue.list': ({ id, limit }) => listRescues(library, id, limit),
    'rescue.unsought': () => unsoughtIds(library),
    'rescue.accept': ({ choices }) => acceptCandidates(library, choices),
  };
}
