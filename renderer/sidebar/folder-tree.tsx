import { CircleDot, CornerDownRight, Plus } from 'lucide-react';
import { memo, useEffect, type ReactNode } from 'react';
import { OTHERS_ID, type CountedFolder } from '../../shared/folder';
import { folderActions, runAction } from '../actions/offered';
import { startFolderDrag } from '../drag/dragged';
import { dropTarget, folderDrop, topLevelDrop } from '../drag/targets';
import { folderIcon } from '../folders/looks';
import { ancestorsOf } from '../folders/relations';
import { setExpanded, useLayout } from '../state/layout';
import { openFolder, useNavigation } from '../state/navigation';
import { folderOf, useOverview } from '../state/overview';
import { IconButton } from '../ui/button';
import { Contributed } from '../ui/contributed';
import { Marker } from '../ui/indicators';
import styles from './sidebar.module.css';
import { SidebarSection, Tree } from './tree';
import { TreeItem } from './tree-item';

interface ItemProps {
  folder: CountedFolder;
  isCurrent: boolean;
  isExpanded: boolean | undefined;
}

const FolderItem = memo(function FolderItem({
  folder,
  isCurrent,
  isExpanded,
}: ItemProps): ReactNode {
  const { id, name, path, total, fresh, freshBelow } = folder;
  return (
    <TreeItem
      label={name}
      icon={folderIcon(folder)}
      count={total}
      level={path.length}
      isCurrent={isCurrent}
      isExpanded={isExpanded}
      setExpanded={(expands) => setExpanded([id], expands)}
      open={() => openFolder(id)}
      menu={() => folderActions(folder)}
      draggable={id !== OTHERS_ID}
      onDragStart={(event) => startFolderDrag(event, folder)}
      {...dropTarget(folderDrop(folder), () => setExpanded([id], true))}
    >
      {fresh > 0 && <Marker icon={CircleDot} tone="accent" label={`${fresh} new here`} />}
      {freshBelow > 0 && (
        <Marker icon={CornerDownRight} tone="info" label={`${freshBelow} new in subfolders`} />
      )}
      <Contributed part="FolderMarker" folder={folder} />
    </TreeItem>
  );
});

/** The folder whose table is showing, or that the open screen is about. */
const useOpenFolderId = (): number | undefined =>
  useNavigation(({ place }) => {
    if (place.view) return place.view.kind === 'folder' ? place.view.folderId : undefined;
    return place.params?.folderId as number | undefined;
  });

/** Others is a folder, but is listed with the views, where it stays in sight. */
export function OthersItem(): ReactNode {
  const others = useOverview(({ folderById }) => folderById.get(OTHERS_ID));
  const isCurrent = useOpenFolderId() === OTHERS_ID;
  return others && <FolderItem folder={others} isCurrent={isCurrent} isExpanded={undefined} />;
}

export function FolderTree(): ReactNode {
  const folders = useOverview((overview) => overview.folders);
  const expanded = new Set(useLayout((layout) => layout.expandedFolders));
  const currentId = useOpenFolderId();
  const parentId = useOverview(({ folderById }) => folderById.get(currentId ?? 0)?.parentId);
  useEffect(
    () =>
      setExpanded(
        ancestorsOf(folderOf(currentId)).map(({ id }) => id),
        true,
      ),
    [currentId, parentId],
  );

  const parents = new Set(folders.map((folder) => folder.parentId));
  const showing = new Set<number | null>([null]);
  const visible = folders.filter((folder) => {
    if (folder.id === OTHERS_ID || !showing.has(folder.parentId)) return false;
    if (expanded.has(folder.id)) showing.add(folder.id);
    return true;
  });
  return (
    <SidebarSection
      title="Folders"
      headerProps={dropTarget(topLevelDrop)}
      actions={
        <IconButton
          small
          label="New folder"
          icon={Plus}
          onPress={() => void runAction('new-folder')}
        />
      }
    >
      {visible.length === 0 ? (
        <p className={styles.none}>Topics appear here as you add bookmarks.</p>
      ) : (
        <Tree label="Folders">
          {visible.map((folder) => (
            <FolderItem
              key={folder.id}
              folder={folder}
              isCurrent={folder.id === currentId}
              isExpanded={parents.has(folder.id) ? expanded.has(folder.id) : undefined}
            />
          ))}
        </Tree>
      )}
    </SidebarSection>
  );
}
