import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { BACKUP_REASONS, backupContents, backupTime } from '../../shared/backup-words';
import type { Backup } from '../../shared/commands/backups';
import { Button } from '../ui/button';
import { CardItem, CardList } from '../ui/card-list';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function BackupList({
  backups,
  onRestore,
}: {
  backups: Backup[];
  onRestore: (backup: Backup) => Promise<void>;
}): ReactNode {
  return (
    <CardList label="Backups">
      {backups.map((backup) => (
        <CardItem
          key={backup.name}
          icon={History}
          title={backupTime(backup.made)}
          detail={`${backupContents(backup.bookmarks)} · ${BACKUP_REASONS[backup.reason]} · ${megabytes(backup.bytes)}`}
        >
          <Button small isDisabled={backup.bookmarks === null} onPress={() => onRestore(backup)}>
            Restore
          </Button>
        </CardItem>
      ))}
    </CardList>
  );
}
