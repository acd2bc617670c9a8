import {
  CalendarX,
  CircleCheck,
  Clock,
  FolderOpen,
  SearchX,
  Trash2,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../shared/commands/views';
import { OTHERS_ID } from '../../shared/folder';
import { folderOf } from '../state/overview';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/layout';
import { load, useListing } from './listing';

function wordsFor(view: View): [icon: LucideIcon, title: string, hint?: string] {
  switch (view.kind) {
    case 'search':
      return [
        SearchX,
        'Nothing found',
        'Try fewer words, or a part of one. The Trash is not searched.',
      ];
    case 'recent':
      return [Clock, 'Nothing new', 'What you saved in the last 30 days shows here.'];
    case 'trash':
      return [Trash2, 'The Trash is empty', 'Deleted bookmarks wait here until you empty it.'];
    case 'duplicates':
      return [
        CircleCheck,
        'No duplicates',
        'Pages with one title and nearly the same address, and mobile or AMP twins, show here.',
      ];
    case 'folder':
      if (view.folderId === OTHERS_ID) {
        return [
          CircleCheck,
          'Everything is filed',
          'Links that CaterBook is unsure about wait here.',
        ];
      }
      return !view.withSubfolders && folderOf(view.folderId)?.total
        ? [
            FolderOpen,
            'Everything is in subfolders',
            'Turn on Subfolders to see those bookmarks here.',
          ]
        : [
            FolderOpen,
            'This folder is empty',
            'Drag bookmarks onto it, and it learns what belongs here.',
          ];
    default:
      return [FolderOpen, 'No bookmarks here'];
  }
}

export function EmptyView({ view }: { view: View }): ReactNode {
  const error = useListing((listing) => listing.error);
  const problem = useListing((listing) => listing.problem);
  if (problem?.isUnfinished === false) {
    return (
      <EmptyState icon={CalendarX} title="That date cannot be read">
        {problem.message}
      </EmptyState>
    );
  }
  if (error !== null) {
    return (
      <EmptyState
        icon={TriangleAlert}
        title="The bookmarks could not be listed"
        actions={<Button onPress={load}>Try again</Button>}
      >
        {error}
      </EmptyState>
    );
  }
  const [icon, title, hint] = wordsFor(view);
  return (
    <EmptyState icon={icon} title={title}>
      {hint}
    </EmptyState>
  );
}
