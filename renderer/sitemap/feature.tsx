import { ListTree } from 'lucide-react';
import { lazy } from 'react';
import { isWebAddress } from '../../shared/web-address';
import type { Feature } from '../feature';
import { useQuery } from '../host/use-query';
import { OutlinesScreen } from './outlines-screen';
import { showOutline } from './reading';
import { SiteDetails } from './site-details';

const useOutlineCount = (): number | null => useQuery('sitemap.list', {}).data?.length || null;

export const sitemapFeature: Feature = {
  sidebar: [
    {
      label: 'Site outlines',
      icon: ListTree,
      place: { screen: 'outlines' },
      covers: ({ screen }) => screen === 'outline',
      useCount: useOutlineCount,
    },
  ],
  screens: {
    // Its virtual tree is a large part of React Aria that nothing else uses.
    outline: lazy(async () => ({ default: (await import('./outline-screen')).OutlineScreen })),
    outlines: OutlinesScreen,
  },
  actions: [
    {
      id: 'sitemap.show',
      label: 'Outline this site',
      icon: ListTree,
      group: 'more',
      on: 'bookmark',
      when: ({ url }) => isWebAddress(url),
      run: ({ url }) => showOutline(url),
    },
  ],
  Details: SiteDetails,
};
