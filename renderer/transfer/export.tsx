import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../shared/commands/transfer';
import { safeFileName } from '../../shared/file-name';
import { plural } from '../../shared/plural';
import { bridge, call } from '../host/bridge';
import { showDialog } from '../state/dialogs';
import { toast } from '../state/toasts';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';

const FORMATS: { value: ExportFormat; label: string; description: string }[] = [
  {
    value: 'xbel',
    label: 'XBEL',
    description: 'The open exchange format: folders, notes and dates.',
  },
  { value: 'html', label: 'HTML', description: 'What every browser can import.' },
  { value: 'json', label: 'JSON', description: 'Everything that CaterBook knows, for scripts.' },
  { value: 'csv', label: 'CSV', description: 'One row for each bookmark, for spreadsheets.' },
  {
    value: 'markdown',
    label: 'Markdown',
    description: 'A list of links under headings, to read or share.',
  },
];

interface Export {
  title: string;
  fileName: string;
  /** The whole library, unless given. */
  part?: { folderId: number } | { ids: number[] };
}

function ExportDialog({ title, fileName, part, close }: Export & { close: () => void }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('xbel');
  const save = async (): Promise<void> => {
    const name = `${safeFileName(fileName)}.${format === 'markdown' ? 'md' : format}`;
    let count = 0;
    const isSaved = await bridge.saveFile(name, async (file) => {
      count = (await call('transfer.export', { file, format, ...part })).bookmarks;
    });
    if (!isSaved) return;
    close();
    toast(`Exported ${plural(count, 'bookmark')}`);
  };
  return (
    <Dialog
      title={title}
      onClose={close}
      footer={
        <>
          <Button onPress={close}>Cancel</Button>
          <Button autoFocus variant="primary" onPress={save}>
            Export
          </Button>
        </>
      }
    >
      <Choice hideLabel label="Format" value={format} options={FORMATS} onChange={setFormat} />
    </Dialog>
  );
}

export const askToExport = (what: Export): Promise<undefined> =>
  showDialog((close) => <ExportDialog {...what} close={close} />);
