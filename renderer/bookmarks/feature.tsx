import {
  CheckCheck,
  ClipboardCopy,
  CopyPlus,
  ExternalLink,
  FolderInput,
  FolderMinus,
  FolderSearch,
  Link2,
  Sparkles,
  WandSparkles,
} from 'lucide-react';
import type { Feature } from '../feature';
import { call } from '../host/bridge';
import { isShowing, openFolderId, revealBookmark } from '../state/navigation';
import { useOverview } from '../state/overview';
import { useSelection } from '../state/selection';
import { focusField } from '../ui/tool-field';
import { copyAddresses, openBookmarks, refile } from './acts';
import { ADD_FIELD_ID, AddField } from './add-field';
import { chooseDestination } from './choose-destination';
import { hasFollowers, reviewFollowers } from './followers';
import { Listeners } from './listeners';
import { moveTo } from './move';

const MOST_OPENED = 50;

const isFiled = (): boolean => !isShowing('trash');

export const bookmarksFeature: Feature = {
  Tool: AddField,
  Overlay: Listeners,
  actions: [
    {
      id: 'add-link',
      label: 'Add a link',
      icon: Link2,
      shortcut: 'Mod+D',
      on: 'app',
      run: () => focusField(ADD_FIELD_ID),
    },
    {
      id: 'open',
      label: 'Open',
      icon: ExternalLink,
      shortcut: 'Enter',
      group: 'open',
      on: 'bookmarks',
      when: (ids) => ids.length <= MOST_OPENED,
      run: openBookmarks,
    },
    {
      id: 'copy-address',
      label: 'Copy address',
      icon: ClipboardCopy,
      shortcut: 'Mod+C',
      group: 'open',
      on: 'bookmarks',
      when: () => !getSelection()?.toString(),
      run: copyAddresses,
    },
    {
      id: 'reveal',
      label: 'Show in its folder',
      icon: FolderSearch,
      group: 'open',
      on: 'bookmark',
      when: ({ folderIds }) => isFiled() && !folderIds.includes(openFolderId() ?? 0),
      run: ({ id }) => revealBookmark(id),
    },
    {
      id: 'move',
      label: 'Move to…',
      icon: FolderInput,
      shortcut: 'M',
      group: 'organise',
      on: 'bookmarks',
      run: (ids) => chooseDestination('Move', ids, (to) => moveTo(ids, to)),
    },
    {
      id: 'copy',
      label: 'Copy to…',
      icon: CopyPlus,
      shortcut: 'Shift+M',
      group: 'organise',
      on: 'bookmarks',
      when: isFiled,
      run: (ids) => chooseDestination('Copy', ids, (to) => moveTo(ids, to, { copy: true })),
    },
    {
      id: 'refile',
      label: 'File again',
      icon: WandSparkles,
      group: 'organise',
      on: 'bookmarks',
      when: isFiled,
      run: refile,
    },
    {
      id: 'remove-from-folder',
      label: 'Remove from this folder',
      icon: FolderMinus,
      group: 'remove',
      on: 'bookmarks',
      when: () => {
        const folderIds = useSelection.getState().cursor?.row.folderIds ?? [];
        return folderIds.length > 1 && folderIds.includes(openFolderId() ?? 0);
      },
      run: (ids) => call('bookmarks.removeFrom', { ids, folderId: openFolderId()! }),
    },
    {
      id: 'review-followers',
      label: 'Move similar bookmarks too…',
      icon: Sparkles,
      shortcut: 'S',
      on: 'app',
      when: hasFollowers,
      run: reviewFollowers,
    },
    {
      id: 'mark-all-seen',
      label: 'Mark everything as seen',
      icon: CheckCheck,
      on: 'app',
      when: () => useOverview.getState().counts.all > 0,
      run: () => Promise.all([call('bookmarks.markSeen', {}), call('recommend.clearMarks', {})]),
    },
    {
      id: 'refile-all',
      label: 'File everything again',
      icon: WandSparkles,
      on: 'app',
      when: () => useOverview.getState().counts.all > 0,
      run: () => refile(),
    },
  ],
};
