import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { openLink } from '../host/open-link';
import { useQuery } from '../host/use-query';
import { attempt } from '../state/toasts';
import { formatPath } from '../ui/format';
import { EmptyState } from '../ui/layout';
import { PageBookmark } from './page-bookmark';
import styles from './sitemap.module.css';

export function SiteHits({ url, query }: { url: string; query: string }): ReactNode {
  const hits = useQuery('sitemap.search', { url, query }, { keepPrevious: true }).data;
  if (hits?.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No page matches">
        Whole words are looked for in the pages that were read.
      </EmptyState>
    );
  }
  return (
    <ul className={styles.hits} aria-label="Matching pages">
      {hits?.map((hit) => (
        <li key={hit.url} className={styles.hit}>
          <button
            type="button"
            title={hit.url}
            onClick={() => void attempt(() => openLink(hit.url))}
          >
            <span className="note truncate">{formatPath(hit.path)}</span>
            <strong className="truncate">{hit.label}</strong>
            <span className="muted truncate">{hit.summary}</span>
          </button>
          <PageBookmark page={hit} />
        </li>
      ))}
    </ul>
  );
}
