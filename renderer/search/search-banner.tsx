import { BookmarkPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../shared/commands/views';
import { useOverview } from '../state/overview';
import { useListing } from '../table/listing';
import { Button } from '../ui/button';
import { Notice } from '../ui/layout';
import { saveSearch } from './saved-searches';
import { startTyping, useIsTyping } from './search-field';
import styles from './search.module.css';

const OPERATORS = {
  'site:': 'On one site, as in site:github.com',
  'tag:': 'With a tag, as in tag:recipes',
  'in:': 'In a folder, as in in:cooking',
  'after:': 'Added since a date, as in after:2024-06 or after:last week',
  'before:': 'Added before a date, as in before:2020 or before:June',
  '"': 'These very words, in this order',
  '-': 'Without a word, as in -video',
};
const OPERATOR_LABELS: Record<string, string> = { '"': '"phrase"', '-': '-word' };

function Operators({ typed }: { typed: string }): ReactNode {
  const savedSearches = useOverview((overview) => overview.savedSearches);
  return (
    <div className={styles.operators}>
      <span className="muted">Narrow with</span>
      {Object.entries(OPERATORS).map(([operator, meaning]) => (
        <button
          key={operator}
          type="button"
          className={styles.operator}
          title={meaning}
          onClick={() => startTyping(`${typed} ${operator}`)}
        >
          {OPERATOR_LABELS[operator] ?? operator}
        </button>
      ))}
      <span className={styles.save}>
        <Button
          small
          variant="quiet"
          icon={BookmarkPlus}
          isDisabled={savedSearches.some(({ query }) => query === typed)}
          onPress={saveSearch}
        >
          Save search
        </Button>
      </span>
    </div>
  );
}

/** Half a date is no mistake until the user leaves it so. */
function UnfinishedFilter(): ReactNode {
  const problem = useListing((listing) => listing.problem);
  const isTyping = useIsTyping();
  if (!problem?.isUnfinished || isTyping) return null;
  return <Notice tone="warning">{problem.message} These results are for any date.</Notice>;
}

export const SearchBanner = ({ view }: { view: View }): ReactNode =>
  view.kind === 'search' && (
    <>
      <Operators typed={view.query.trim()} />
      <UnfinishedFilter />
    </>
  );
