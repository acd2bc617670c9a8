import { Check, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Discovery } from '../../shared/discovery';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { attempt } from '../state/toasts';
import { Button } from '../ui/button';
import { SiteIcon } from '../ui/site-icon';
import styles from './discover.module.css';

type Found = Discovery['finds'][number];

const PAGE_SIZE = 100;

export const addFinds = (finds: Found[], folderId: number): Promise<unknown> =>
  call('bookmarks.add', { links: finds.map(({ url, title }) => ({ url, title })), folderId });

function reasonOf({ words, via, linkedFrom }: Found): string {
  const others = linkedFrom > 1 ? ` and ${plural(linkedFrom - 1, 'other page')}` : '';
  const shared = words.length > 0 ? `Shares ${words.join(', ')} · ` : '';
  return `${shared}Linked from “${via}”${others}`;
}

function FindItem({ find, folderId }: { find: Found; folderId: number }): ReactNode {
  const { url, site, score, summary, isBookmarked } = find;
  const title = find.title || url;
  return (
    <li className={styles.find}>
      <SiteIcon site={site} />
      <div className={styles.about}>
        <div className={styles.heading}>
          <button
            type="button"
            className="truncate"
            title={url}
            onClick={() => void attempt(() => openLink(url))}
          >
            {title}
          </button>
          <span className="muted truncate">{site}</span>
        </div>
        {summary && <p className="clamp">{summary}</p>}
        <p className="note truncate">{reasonOf(find)}</p>
      </div>
      <span className={styles.score} title="How like the folder it is">
        {Math.round(score * 100)}%
      </span>
      <Button
        small
        icon={isBookmarked ? Check : Plus}
        variant={isBookmarked ? 'quiet' : 'plain'}
        isDisabled={isBookmarked}
        aria-label={`${isBookmarked ? 'Added' : 'Add'} ${title}`}
        onPress={() => addFinds([find], folderId)}
      >
        {isBookmarked ? 'Added' : 'Add'}
      </Button>
    </li>
  );
}

export function FindList({ finds, folderId }: { finds: Found[]; folderId: number }): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul>
        {finds.slice(0, shown).map((find) => (
          <FindItem key={find.url} find={find} folderId={folderId} />
        ))}
      </ul>
      {finds.length > shown && (
        <Button small onPress={() => setShown(shown + PAGE_SIZE)}>
          Show more
        </Button>
      )}
    </>
  );
}
