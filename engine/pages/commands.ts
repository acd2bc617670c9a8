import type { Context, Handlers } from '../host/context';
import { fetchingJob } from '../web/consent';
import { backgroundOf } from './background';
import { savedCopy } from './copies';
import { applyMoves } from './moves';
import { answerOffers, describeOffers, openOffers } from './offers';
import { countHealth, pageState } from './status';

export function pagesCommands(context: Context): Handlers<'pages'> {
  const { library } = context;
  const background = context.single(backgroundOf);
  return {
    'pages.status': () => ({
      paused: background.paused,
      offline: background.offline,
      health: library.remember(countHealth),
      offers: library.remember(openOffers).length,
    }),
    'pages.pause': ({ paused }) => background.setPaused(paused),
    'pages.read': ({ ids }) =>
      fetchingJob(context, 'pages-now', 'Reading pages', async (access, progress) => {
        const { readPages } = await import('./reading');
        return (await readPages(library, ids, access, progress)).health;
      }),
    'pages.state': ({ id }) => pageState(library, id),
    'pages.copy': ({ id }) => savedCopy(library, id),
    'pages.applyMoves': ({ ids }) => ({ applied: applyMoves(library, ids) }),
    'pages.offers': ({ limit }) => describeOffers(library, limit),
    'pages.answerOffers': ({ ids, accept }) => answerOffers(library, ids, accept),
  };
}
