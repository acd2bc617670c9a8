import { BookOpen, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import { isWebAddress } from '../../shared/web-address';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { openScreen } from '../state/navigation';
import { Button, IconButton } from '../ui/button';
import { formatDate } from '../ui/format';
import { Badge } from '../ui/indicators';
import { Inline, Section } from '../ui/layout';
import { checkNow, HEALTH } from './health';
import styles from './pages.module.css';

const asSentence = (reason: string): string =>
  `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;

export function PageDetails({ bookmark }: { bookmark: BookmarkDetails }): ReactNode {
  const { id, url, health, trashed } = bookmark;
  const state = useQuery('pages.state', isWebAddress(url) ? { id } : null).data;
  if (!state) return null;
  const { check, copy } = state;
  return (
    <Section
      title="Page"
      actions={
        !trashed && (
          <IconButton small icon={RefreshCw} label="Check now" onPress={() => checkNow([id])} />
        )
      }
    >
      <Inline>
        {health && <Badge tone={HEALTH[health].tone}>{HEALTH[health].label}</Badge>}
        <span className="muted">
          {health && check ? `Checked ${formatDate(check.at)}` : 'Not read yet'}
        </span>
      </Inline>
      {check?.movedTo ? (
        <>
          <p>Now at {check.movedTo}</p>
          <Button
            small
            isDisabled={trashed}
            onPress={() => call('pages.applyMoves', { ids: [id] })}
          >
            Use the new address
          </Button>
        </>
      ) : (
        check?.reason && <p>{asSentence(check.reason)}</p>
      )}
      {copy?.description && <p className={styles.description}>{copy.description}</p>}
      {copy?.hasText && (
        <Button small icon={BookOpen} onPress={() => openScreen('reader', { id })}>
          Read saved copy
        </Button>
      )}
    </Section>
  );
}
