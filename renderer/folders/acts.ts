import { Library } from 'lucide-react';
import { OTHERS_ID, type CountedFolder } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { setExpanded } from '../state/layout';
import { useOverview } from '../state/overview';
import { askForText, askToConfirm } from '../ui/ask';
import { matching } from '../ui/matching';
import { pick } from '../ui/picker';
import { folderOption } from './looks';
import { isInside } from './relations';

export const isOrdinary = ({ id }: CountedFolder): boolean => id !== OTHERS_ID;

/** The table stays as it is, since what is in it is likely to be dragged to the new folder. */
export const createFolder = (parent?: CountedFolder): Promise<undefined> =>
  askForText({
    title: parent ? `New folder in “${parent.name}”` : 'New folder',
    label: 'Name',
    verb: 'Create',
    submit: async (name) => {
      await call('folders.create', { parentId: parent?.id ?? null, name });
      if (parent) setExpanded([parent.id], true);
    },
  });

export const renameFolder = ({ id, name: initial }: CountedFolder): Promise<undefined> =>
  askForText({
    title: 'Rename folder',
    label: 'Name',
    verb: 'Rename',
    initial,
    submit: (name) => call('folders.rename', { folderId: id, name }),
  });

export function moveFolder(folder: CountedFolder): Promise<void> {
  const into = (parentId: number | null): Promise<unknown> =>
    call('folders.move', { folderId: folder.id, parentId });
  const options = [
    ...(folder.parentId === null
      ? []
      : [{ label: 'Top level', icon: Library, run: () => into(null) }]),
    ...useOverview
      .getState()
      .folders.filter(
        (other) => isOrdinary(other) && other.id !== folder.parentId && !isInside(other, folder.id),
      )
      .map((other) => folderOption(other, into)),
  ];
  return pick({
    title: 'Move folder to',
    placeholder: `Move “${folder.name}” into a folder`,
    useOptions: (typed) => matching(options, typed),
  });
}

export async function deleteFolder({ id, name, total }: CountedFolder): Promise<void> {
  const message = `It holds ${plural(total, 'bookmark')}. Those that are in no other folder go to the Trash. You can undo this.`;
  if (
    total === 0 ||
    (await askToConfirm({ title: `Delete “${name}”?`, verb: 'Delete', message }))
  ) {
    await call('folders.delete', { folderId: id });
  }
}

/** With those in its subfolders. */
export const bookmarksIn = ({ id }: CountedFolder): Promise<number[]> =>
  call('views.ids', { view: { kind: 'folder', folderId: id, withSubfolders: true } });
