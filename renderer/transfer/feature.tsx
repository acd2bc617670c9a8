import { Download, FileUp, FolderUp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { plural } from '../../shared/plural';
import type { Feature } from '../feature';
import { subscribe } from '../host/bridge';
import { isShowing } from '../state/navigation';
import { useOverview } from '../state/overview';
import { attempt } from '../state/toasts';
import { Button } from '../ui/button';
import { Progress } from '../ui/indicators';
import { DropZone } from './drop-zone';
import { askToExport } from './export';
import { chooseAndImport, importFiles, useSavingImport } from './import';

const SavingStatus = (): ReactNode =>
  useSavingImport() && (
    <>
      Saving the import <Progress label="Saving the import" share={null} />
    </>
  );

function OpenedFiles(): ReactNode {
  useEffect(
    () => subscribe('filesOpened', ({ files }) => void attempt(() => importFiles(files))),
    [],
  );
  return null;
}

export const transferFeature: Feature = {
  Welcome: DropZone,
  StatusItem: SavingStatus,
  Overlay: OpenedFiles,
  Tool: () => (
    <Button icon={FileUp} onPress={() => chooseAndImport('files')}>
      Import
    </Button>
  ),
  actions: [
    {
      id: 'import',
      label: 'Import a file…',
      icon: FileUp,
      shortcut: 'Mod+O',
      on: 'app',
      run: () => chooseAndImport('files'),
    },
    {
      id: 'import-folder',
      label: 'Import a folder…',
      icon: FolderUp,
      on: 'app',
      run: () => chooseAndImport('folder'),
    },
    {
      id: 'export',
      label: 'Export everything…',
      icon: Download,
      shortcut: 'Mod+E',
      on: 'app',
      when: () => useOverview.getState().counts.all > 0,
      run: () => askToExport({ title: 'Export all bookmarks', fileName: 'bookmarks' }),
    },
    {
      id: 'export-folder',
      label: 'Export folder…',
      icon: Download,
      on: 'folder',
      when: ({ total }) => total > 0,
      run: ({ id, name }) =>
        askToExport({ title: `Export “${name}”`, fileName: name, part: { folderId: id } }),
    },
    {
      id: 'export-selection',
      label: 'Export selection…',
      icon: Download,
      on: 'bookmarks',
      when: (ids) => ids.length > 1 && !isShowing('trash'),
      run: (ids) =>
        askToExport({
          title: `Export ${plural(ids.length, 'bookmark')}`,
          fileName: 'bookmarks',
          part: { ids },
        }),
    },
  ],
};
