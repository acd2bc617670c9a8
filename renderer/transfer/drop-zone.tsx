import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useJob } from '../state/jobs';
import { Button } from '../ui/button';
import { Progress } from '../ui/indicators';
import { chooseAndImport, useSavingImport } from './import';
import styles from './transfer.module.css';

export function DropZone(): ReactNode {
  const job = useJob('import');
  const isSaving = useSavingImport();
  return (
    <div className={styles.dropZone}>
      {job || isSaving ? (
        <div className={styles.working}>
          <strong>Reading and filing your links…</strong>
          <Progress label="Import progress" share={job?.share ?? null} />
        </div>
      ) : (
        <>
          <strong>Drop a bookmark file here</strong>
          <p className="muted">An export from any browser, Pocket, Raindrop or Pinboard.</p>
          <Button variant="primary" icon={FileUp} onPress={() => chooseAndImport('files')}>
            Choose a file…
          </Button>
        </>
      )}
    </div>
  );
}
