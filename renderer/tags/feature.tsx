import { Hash } from 'lucide-react';
import type { Feature } from '../feature';

import { useOverview } from '../state/overview';
import { addTag, removeTag } from './choose-tag';
import { TagsSection } from './tags-section';

export const tagsFeature: Feature = {
  SidebarSection: TagsSection,
  actions: [
    {
      id: 'add-tag',
      label: 'Add a tag…',
      icon: Hash,
      shortcut: 'T',
      group: 'organise',
      on: 'bookmarks',
      run: addTag,
    },
    {
      id: 'remove-tag',
      label: 'Remove a tag…',
      icon: Hash,
      group: 'organise',
      on: 'bookmarks',
      when: (ids) => ids.length > 1 && useOverview.getState().tags.length > 0,
      run: removeTag,
    },
  ],
};
