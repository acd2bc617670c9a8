import { BookOpen, RefreshCw, Sparkles, Unlink } from 'lucide-react';
import { isWebAddress } from '../../shared/web-address';
import type { Feature } from '../feature';
import { bookmarksIn } from '../folders/acts';
import { call } from '../host/bridge';
import { openScreen } from '../state/navigation';
import { BrokenBanner } from './broken-banner';
import { ConsentBanner } from './consent';
import { checkNow, isInTrouble, placeOf, useReadingStatus } from './health';
import { OffersScreen } from './offers-screen';
import { PageDetails } from './page-details';
import { ReaderScreen } from './reader-screen';
import { NetworkPreferences, ReadingStatusItem } from './reading-controls';

/** Hidden until some link has been checked. */
function useDeadCount(): number | null {
  const health = useReadingStatus()?.health;
  return health && Object.values(health).some(Boolean) ? health.dead : null;
}

const useOfferCount = (): number | null => useReadingStatus()?.offers || null;

export const pagesFeature: Feature = {
  sidebar: [
    {
      label: 'Broken',
      icon: Unlink,
      place: placeOf('dead'),
      covers: ({ view, screen }) => view?.kind === 'health' || screen === 'rescue',
      useCount: useDeadCount,
    },
    {
      label: 'Better topics',
      icon: Sparkles,
      place: { screen: 'topic-offers' },
      useCount: useOfferCount,
    },
  ],
  screens: {
    reader: ReaderScreen,
    'topic-offers': OffersScreen,
  },
  actions: [
    {
      id: 'pages.reader',
      label: 'Read saved copy',
      icon: BookOpen,
      group: 'open',
      on: 'bookmark',
      when: ({ url }) => isWebAddress(url),
      run: ({ id }) => openScreen('reader', { id }),
    },
    {
      id: 'pages.check',
      label: 'Check links now',
      icon: RefreshCw,
      group: 'more',
      on: 'bookmarks',
      run: checkNow,
    },
    {
      id: 'pages.checkFolder',
      label: 'Check this folder’s links',
      icon: RefreshCw,
      group: 'more',
      on: 'folder',
      run: async (folder) => checkNow(await bookmarksIn(folder)),
    },
    {
      id: 'pages.checkAll',
      label: 'Check all links',
      icon: RefreshCw,
      on: 'app',
      run: async () => checkNow(await call('views.ids', { view: { kind: 'all' } })),
    },
  ],
  Banner: ({ view }) =>
    view.kind === 'health' ? (
      <BrokenBanner view={view} />
    ) : (
      view.kind === 'all' && <ConsentBanner />
    ),
  Details: ({ bookmark }) => !isInTrouble(bookmark) && <PageDetails bookmark={bookmark} />,
  TroubleDetails: PageDetails,
  StatusItem: ReadingStatusItem,
  Preferences: NetworkPreferences,
};
