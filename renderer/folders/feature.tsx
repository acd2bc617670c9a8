import {
  CheckCheck,
  ChevronsDownUp,
  FolderInput,
  FolderPlus,
  Merge,
  Pencil,
  Split,
  Trash2,
  WandSparkles,
} from 'lucide-react';
import type { Feature } from '../feature';
import { call } from '../host/bridge';
import { setLayout } from '../state/layout';
import {
  bookmarksIn,
  createFolder,
  deleteFolder,
  isOrdinary,
  moveFolder,
  renameFolder,
} from './acts';
import { OfferBanner, OffersStatus, showOffers } from './offers';
import { previewReshaping } from './reshape-dialog';

export const foldersFeature: Feature = {
  Banner: OfferBanner,
  StatusItem: OffersStatus,
  actions: [
    {
      id: 'new-folder',
      label: 'New folder…',
      icon: FolderPlus,
      shortcut: 'N',
      on: 'app',
      run: () => createFolder(),
    },
    {
      id: 'new-subfolder',
      label: 'New subfolder…',
      icon: FolderPlus,
      group: 'open',
      on: 'folder',
      when: isOrdinary,
      run: createFolder,
    },
    {
      id: 'rename-folder',
      label: 'Rename folder…',
      icon: Pencil,
      shortcut: 'F2',
      group: 'open',
      on: 'folder',
      when: isOrdinary,
      run: renameFolder,
    },
    {
      id: 'move-folder',
      label: 'Move folder to…',
      icon: FolderInput,
      group: 'open',
      on: 'folder',
      when: isOrdinary,
      run: moveFolder,
    },
    {
      id: 'split',
      label: 'Split by topic…',
      icon: Split,
      group: 'organise',
      on: 'folder',
      when: (folder) => isOrdinary(folder) && folder.own > 1,
      run: (folder) => previewReshaping(folder, 'split'),
    },
    {
      id: 'merge',
      label: 'Merge into parent…',
      icon: Merge,
      group: 'organise',
      on: 'folder',
      when: ({ parentId }) => parentId !== null,
      run: (folder) => previewReshaping(folder, 'merge'),
    },
    {
      id: 'mark-seen',
      label: 'Mark as seen',
      icon: CheckCheck,
      group: 'organise',
      on: 'folder',
      when: ({ fresh, freshBelow }) => fresh + freshBelow > 0,
      run: async (folder) => call('bookmarks.markSeen', { ids: await bookmarksIn(folder) }),
    },
    {
      id: 'delete-folder',
      label: 'Delete folder',
      icon: Trash2,
      shortcut: 'Delete',
      group: 'remove',
      on: 'folder',
      when: isOrdinary,
      run: deleteFolder,
    },
    { id: 'tidy', label: 'Tidy the folders…', icon: WandSparkles, on: 'app', run: showOffers },
    {
      id: 'collapse-folders',
      label: 'Collapse all folders',
      icon: ChevronsDownUp,
      on: 'app',
      run: () => setLayout({ expandedFolders: [] }),
    },
  ],
};
