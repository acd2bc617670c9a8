import type { ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import type { Feature } from '../feature';
import { useQuery } from '../host/use-query';
import { revealBookmark } from '../state/navigation';
import { Section } from '../ui/layout';
import { LinkItem } from '../ui/link-list';

const MOST_SHOWN = 4;

function Related({ bookmark: { id } }: { bookmark: BookmarkDetails }): ReactNode {
  const { data: rows = [] } = useQuery('filing.related', { id }, { canWait: true });
  if (rows.length === 0) return null;
  return (
    <Section title="Like this, in your library">
      <ul>
        {rows.slice(0, MOST_SHOWN).map((row) => (
          <LinkItem
            key={row.id}
            title={row.title}
            site={row.site}
            icon={row.icon}
            onPress={() => revealBookmark(row.id)}
          />
        ))}
      </ul>
    </Section>
  );
}

export const relatedFeature: Feature = { Details: Related };
