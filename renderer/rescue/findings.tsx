import { ExternalLink, LifeBuoy, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Candidate, Rescue, Via } from '../../shared/commands/rescue';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { Button } from '../ui/button';
import { Badge } from '../ui/indicators';
import { Inline } from '../ui/layout';
import { lookFor } from './look-for';
import styles from './rescue.module.css';

const FOUND: Record<Via, string> = {
  sitemap: 'In the site’s sitemap',
  crawl: 'On the site',
  library: 'Among your bookmarks',
  searxng: 'By SearXNG',
  archive: 'In the Wayback Machine',
};

function CandidateItem({ id, candidate }: { id: number; candidate: Candidate }): ReactNode {
  const { url, title, via, isSure, evidence } = candidate;
  return (
    <li className={styles.candidate}>
      <div className={styles.about}>
        <Inline>
          <Badge tone={isSure ? 'accent' : via === 'archive' ? 'info' : 'neutral'}>
            {isSure ? 'Sure match' : via === 'archive' ? 'Archived copy' : 'Possible match'}
          </Badge>
          <span className="muted">{FOUND[via]}</span>
        </Inline>
        {title && <strong>{title}</strong>}
        <span className="note">{url}</span>
        <ul className={styles.evidence}>
          {evidence.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </div>
      <Inline>
        <Button
          small
          variant={isSure ? 'primary' : 'plain'}
          onPress={() => call('rescue.accept', { choices: [{ id, url }] })}
        >
          {via === 'library' ? 'Merge with this' : 'Use this address'}
        </Button>
        <Button small variant="quiet" icon={ExternalLink} onPress={() => openLink(url)}>
          Open
        </Button>
      </Inline>
    </li>
  );
}

/** What the search for one lost page found, and the ways to go on. */
export function Findings({ rescue }: { rescue: Rescue }): ReactNode {
  const { id, candidates, notes, signature, webSearch } = rescue;
  return (
    <>
      {candidates?.length === 0 && <p>Nothing that CaterBook found fits this page.</p>}
      {!!candidates?.length && (
        <ul className={styles.candidates} aria-label="Candidates">
          {candidates.map((candidate) => (
            <CandidateItem key={candidate.url} id={id} candidate={candidate} />
          ))}
        </ul>
      )}
      <Inline>
        <Button small icon={LifeBuoy} onPress={() => lookFor([id])}>
          {candidates ? 'Look again' : 'Look for this page'}
        </Button>
        <Button small icon={Search} onPress={() => openLink(webSearch)}>
          Search the web
        </Button>
      </Inline>
      <p className="note">
        {[...notes, signature.length > 0 ? `Search words: ${signature.join(', ')}.` : ''].join(' ')}
      </p>
    </>
  );
}
