import {
  AppWindow,
  ChevronRight,
  Ellipsis,
  Eye,
  FileText,
  Pause,
  Play,
  RefreshCw,
  Trash2,
  X,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SourceStatus } from '../../shared/commands/sources';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { openView } from '../state/navigation';
import { toast } from '../state/toasts';
import { showImportSummary } from '../transfer/import';
import { Button, IconButton } from '../ui/button';
import { formatCount, formatDate } from '../ui/format';
import { Badge } from '../ui/indicators';
import { Notice } from '../ui/layout';
import { Menu, type MenuItem } from '../ui/menu';
import { SourceTree } from './source-tree';
import styles from './sources.module.css';

interface Props {
  source: SourceStatus;
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

const facts = ({ gone, changed }: SourceStatus): string =>
  [
    gone > 0 && `${formatCount(gone)} deleted there and kept here`,
    changed !== null && `last change ${formatDate(changed)}, ${TIME.format(changed)}`,
  ]
    .filter(Boolean)
    .map((fact) => ` · ${String(fact)}`)
    .join('');

async function reimport({ id, name }: SourceStatus): Promise<void> {
  const outcome = await call('sources.reimport', { id });
  const [summary] = outcome.imported;
  if (summary?.added === 0 && summary.warnings.length === 0) toast(`${name} has nothing new.`);
  else await showImportSummary(outcome);
}

function menuOf(source: SourceStatus): MenuItem[] {
  const remove = (withBookmarks: boolean) => () =>
    call('sources.remove', { id: source.id, withBookmarks });
  return [
    ...(source.isOnDisk
      ? [{ label: 'Import again', icon: RefreshCw, run: () => reimport(source) }]
      : []),
    { label: 'Remove, and keep its bookmarks', icon: X, group: 'remove', run: remove(false) },
    {
      label: 'Remove, and trash what only it brought',
      icon: Trash2,
      group: 'remove',
      run: remove(true),
    },
  ];
}

function WatchButton({ source: { id, watch, isOnDisk } }: Props): ReactNode {
  if (!isOnDisk) return null;
  const [icon, label] =
    watch === 'on' ? [Pause, 'Pause'] : watch ? [Play, 'Resume'] : [Eye, 'Watch'];
  return (
    <Button
      small
      icon={icon}
      onPress={() => call('sources.setWatching', { id, isOn: watch !== 'on' })}
    >
      {label}
    </Button>
  );
}

export function SourceCard({ source }: Props): ReactNode {
  const { id, name, location, watch, error, bookmarks, isOnDisk } = source;
  const [showsFolders, setShowsFolders] = useState(false);
  return (
    <div className={styles.card} role="group" aria-label={name}>
      <div className={styles.source}>
        <span className={styles.emblem} data-live={(watch === 'on' && !error) || undefined}>
          {watch ? <AppWindow /> : <FileText />}
        </span>
        <div className={styles.about}>
          <div className={styles.name}>
            <strong className="truncate">{name}</strong>
            {watch === 'paused' && <Badge>Paused</Badge>}
            {watch === 'on' && (
              <Badge tone={error ? 'warning' : 'accent'}>{error ? 'Waiting' : 'Watching'}</Badge>
            )}
          </div>
          <div className="muted">
            <Button
              variant="link"
              onPress={() => openView({ kind: 'source', sourceId: id, folder: [] }, name)}
            >
              {plural(bookmarks, 'bookmark')}
            </Button>
            {facts(source)}
          </div>
          {isOnDisk && (
            <div className="note truncate" title={location}>
              {location}
            </div>
          )}
        </div>
        <Button
          small
          variant="quiet"
          icon={ChevronRight}
          aria-expanded={showsFolders}
          onPress={() => setShowsFolders(!showsFolders)}
        >
          Folders
        </Button>
        <WatchButton source={source} />
        <Menu label={name} items={menuOf(source)}>
          <IconButton small icon={Ellipsis} label="More" />
        </Menu>
      </div>
      {error && <Notice tone="warning">{error}</Notice>}
      {showsFolders && <SourceTree source={source} />}
    </div>
  );
}
