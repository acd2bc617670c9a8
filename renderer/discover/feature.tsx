import { Telescope } from 'lucide-react';
import type { Feature } from '../feature';
import { DiscoverPanel } from './discover-panel';
import { DiscoverScreen } from './discover-screen';
import { canDiscover, findMoreLike } from './start';

export const discoverFeature: Feature = {
  screens: { discover: DiscoverScreen },
  actions: [
    {
      id: 'discover.folder',
      label: 'Find more like this folder',
      icon: Telescope,
      group: 'more',
      on: 'folder',
      when: canDiscover,
      run: ({ id }) => findMoreLike(id),
    },
  ],
  FolderPanel: DiscoverPanel,
};
