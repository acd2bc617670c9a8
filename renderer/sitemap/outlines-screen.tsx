import { ListTree, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { openScreen } from '../state/navigation';
import { IconButton } from '../ui/button';
import { CardList } from '../ui/card-list';
import { formatDate } from '../ui/format';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { LinkItem } from '../ui/link-list';

export function OutlinesScreen(): ReactNode {
  const { data: outlines, error } = useQuery('sitemap.list', {});
  return (
    <Screen title="Site outlines" subtitle="They can be browsed and searched offline.">
      {error && <Notice tone="danger">{error}</Notice>}
      {outlines?.length === 0 && (
        <EmptyState icon={ListTree} title="No outlines">
          Select a bookmark and choose “Outline this site”.
        </EmptyState>
      )}
      <CardList label="Site outlines">
        {outlines?.map(({ id, start, home, title, size, madeAt }) => (
          <LinkItem
            key={id}
            title={title}
            site={new URL(home).host}
            detail={`${home} · ${plural(size, 'page')} · read ${formatDate(madeAt)}`}
            onPress={() => openScreen('outline', { url: start })}
          >
            <IconButton
              small
              icon={Trash2}
              label={`Delete the outline of ${title}`}
              onPress={() => call('sitemap.delete', { id })}
            />
          </LinkItem>
        ))}
      </CardList>
    </Screen>
  );
}
