import type { ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import { formatPath } from '../ui/format';
import { Section } from '../ui/layout';
import styles from './details.module.css';

export function Origins({
  bookmark: { sources, formerAddresses, title },
}: {
  bookmark: BookmarkDetails;
}): ReactNode {
  if (sources.length + formerAddresses.length === 0) return null;
  return (
    <Section title="Came from">
      <ul className={styles.origins}>
        {sources.map((source, at) => (
          <li key={at}>
            {formatPath([source.name, ...source.folder])}
            {source.title && source.title !== title && (
              <span className="muted"> as “{source.title}”</span>
            )}
            {source.gone && <span className="muted"> (no longer there)</span>}
          </li>
        ))}
        {formerAddresses.map((url) => (
          <li key={url} className="muted">
            Once at {url}
          </li>
        ))}
      </ul>
    </Section>
  );
}
