import { Folder, FolderHeart, Inbox, WandSparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ImportPreview } from '../../shared/commands/transfer';
import { plural } from '../../shared/plural';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';
import { formatCount } from '../ui/format';
import { Notice, Section } from '../ui/layout';
import styles from './transfer.module.css';

const MOST_LISTED = 8;

export const describeRepeats = (count: number): string =>
  `${plural(count, 'link is', 'links are')} already in the library, or listed twice.`;

function Shares({
  preview,
  keepsFolders,
}: {
  preview: ImportPreview;
  keepsFolders: boolean;
}): ReactNode {
  const all = keepsFolders ? preview.folders : preview.topics;
  const lines = all.slice(0, MOST_LISTED).map((line) => ({
    ...line,
    Icon: keepsFolders ? FolderHeart : line.name === 'Others' ? Inbox : Folder,
  }));
  const rest = all.slice(MOST_LISTED);
  if (rest.length > 0) {
    const links = rest.reduce((sum, line) => sum + line.links, 0);
    lines.push({ name: plural(rest.length, 'more folder'), links, Icon: Folder });
  }
  if (keepsFolders && preview.looseLinks > 0) {
    lines.push({
      name: 'Loose links, filed by topic',
      links: preview.looseLinks,
      Icon: WandSparkles,
    });
  }
  const most = Math.max(...lines.map(({ links }) => links));
  return (
    <ul className={styles.shares}>
      {lines.map(({ name, links, Icon }, at) => (
        <li key={at}>
          <Icon />
          <span className="truncate">{name}</span>
          <span className={styles.bar} style={{ width: `${(links / most) * 100}%` }} />
          <span className="muted">{formatCount(links)}</span>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  preview: ImportPreview;
  /** With nothing, the import is cancelled. */
  close: (keepFolders?: boolean) => void;
}

export function PreviewDialog({ preview, close }: Props): ReactNode {
  const [way, setWay] = useState<'topics' | 'folders'>('topics');
  const repeated = preview.topics.reduce((rest, { links }) => rest - links, preview.links);
  return (
    <Dialog
      wide
      title={`Import ${plural(preview.links, 'link')}`}
      onClose={close}
      footer={
        <>
          <Button onPress={() => close()}>Cancel</Button>
          <Button autoFocus variant="primary" onPress={() => close(way === 'folders')}>
            Import
          </Button>
        </>
      }
    >
      {preview.unreadable.length > 0 && (
        <Notice tone="warning">
          {plural(preview.unreadable.length, 'file')} could not be read, and will be left out.
        </Notice>
      )}
      <div className={styles.preview}>
        <Choice
          hideLabel
          label="How to file them"
          value={way}
          onChange={setWay}
          options={[
            {
              value: 'topics',
              label: 'File everything by topic',
              description:
                'A fresh, tidy tree. Each link still remembers the folder that it came from.',
            },
            {
              value: 'folders',
              label: 'Keep my folders',
              description:
                'They stay as they are, and learn what belongs in them. Only loose links are filed by topic.',
            },
          ]}
        />
        <Section title="You will get">
          <Shares preview={preview} keepsFolders={way === 'folders'} />
          {repeated > 0 && <p className="note">{describeRepeats(repeated)}</p>}
        </Section>
      </div>
    </Dialog>
  );
}
