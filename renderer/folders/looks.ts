import { Folder as TopicFolder, FolderHeart, Inbox, type LucideIcon } from 'lucide-react';
import { OTHERS_ID, type CountedFolder } from '../../shared/folder';
import { formatPath } from '../ui/format';
import type { Option } from '../ui/picker';

export const folderIcon = ({ id, isOwn }: CountedFolder): LucideIcon =>
  id === OTHERS_ID ? Inbox : isOwn ? FolderHeart : TopicFolder;

export const namedByPath = (path: string[]): Pick<Option, 'label' | 'detail'> => ({
  label: path.at(-1)!,
  detail: formatPath(path.slice(0, -1)),
});

export const folderOption = (
  folder: CountedFolder,
  run: (folderId: number) => unknown,
): Option => ({
  ...namedByPath(folder.path),
  icon: folderIcon(folder),
  run: () => run(folder.id),
});
