import { BookmarkPlus, Globe, Search } from 'lucide-react';
import type { Feature } from '../feature';
import { isShowing, openView } from '../state/navigation';
import { focusField } from '../ui/tool-field';
import { SavedSearches, saveSearch } from './saved-searches';
import { SearchBanner } from './search-banner';
import { SEARCH_FIELD_ID, SearchField, startTyping } from './search-field';

export const searchFeature: Feature = {
  Tool: SearchField,
  Banner: SearchBanner,
  SidebarSection: SavedSearches,
  actions: [
    {
      id: 'search',
      label: 'Search',
      icon: Search,
      shortcut: 'Mod+F',
      on: 'app',
      run: () => focusField(SEARCH_FIELD_ID),
    },
    {
      id: 'save-search',
      label: 'Save this search…',
      icon: BookmarkPlus,
      on: 'app',
      when: () => isShowing('search'),
      run: saveSearch,
    },
    {
      id: 'search-folder',
      label: 'Search in this folder',
      icon: Search,
      on: 'folder',
      when: ({ total }) => total > 0,
      run: ({ path }) => startTyping(`in:"${path.join('/')}" `),
    },
    {
      id: 'search-site',
      label: 'More from this site',
      icon: Globe,
      on: 'bookmark',
      when: ({ site }) => site !== '',
      run: ({ site }) => openView({ kind: 'search', query: `site:${site}` }),
    },
  ],
};
