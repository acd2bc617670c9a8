import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import { OTHERS_ID } from '../../shared/folder';
import type { Action, Feature } from '../feature';
import { isInTrouble } from '../pages/health';
import { useLayout } from '../state/layout';
import { isShowing } from '../state/navigation';
import { Contributed } from '../ui/contributed';
import { AboutFolder } from './about-folder';
import { editTitle, Fields } from './fields';
import { FiledIn, Suggestions, takeSuggestion } from './filing';
import { Origins } from './origins';
import { SelectionPanel } from './selection-panel';

const Details = ({ bookmark }: { bookmark: BookmarkDetails }): ReactNode => (
  <>
    <Fields bookmark={bookmark} />
    {isInTrouble(bookmark) && <Contributed part="TroubleDetails" bookmark={bookmark} />}
    {!bookmark.trashed && (
      <>
        <FiledIn bookmark={bookmark} />
        <Suggestions
          ids={[bookmark.id]}
          title={bookmark.folderIds.includes(OTHERS_ID) ? 'File it under' : 'Or move to'}
        />
      </>
    )}
    <Origins bookmark={bookmark} />
  </>
);

const suggestionKey = (rank: number): Action => ({
  id: `suggestion-${rank + 1}`,
  label: `Move to suggestion ${rank + 1}`,
  shortcut: String(rank + 1),
  keyOnly: true,
  on: 'bookmarks',
  when: () => useLayout.getState().showsDetails && !isShowing('trash'),
  run: (ids) => takeSuggestion(ids, rank),
});

export const detailsFeature: Feature = {
  Details,
  SelectionPanel,
  FolderPanel: AboutFolder,
  actions: [
    {
      id: 'edit',
      label: 'Rename or edit',
      icon: Pencil,
      shortcut: 'F2',
      group: 'organise',
      on: 'bookmark',
      run: ({ id }) => editTitle(id),
    },
    ...[0, 1, 2].map(suggestionKey),
  ],
};
