import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../shared/plural';
import { topicLabel } from '../../shared/topic-label';
import { topicNames } from '../../shared/topic-names';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { openScreen } from '../state/navigation';
import { Button } from '../ui/button';
import { CardList } from '../ui/card-list';
import { formatPath } from '../ui/format';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { LinkItem } from '../ui/link-list';
import { useReadingStatus } from './health';
import styles from './pages.module.css';

const SHOWN = 200;

const answer = (accept: boolean, ids?: number[]): Promise<unknown> =>
  call('pages.answerOffers', { ids, accept });

export function OffersScreen(): ReactNode {
  const { data: offers, error } = useQuery('pages.offers', { limit: SHOWN });
  const total = useReadingStatus()?.offers ?? 0;
  return (
    <Screen
      title="Better topics"
      subtitle="These pages turned out to be about something else."
      actions={
        total > 0 && (
          <>
            <Button onPress={() => answer(false)}>Leave all</Button>
            <Button variant="primary" onPress={() => answer(true)}>
              Move {plural(total, 'bookmark')}
            </Button>
          </>
        )
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {offers?.length === 0 && (
        <EmptyState icon={Sparkles} title="Nothing to suggest">
          When a page’s text shows that it belongs elsewhere, you are asked here.
        </EmptyState>
      )}
      <CardList label="Offers">
        {offers?.map(({ bookmark: { id, title, site, icon }, from, topic }) => (
          <LinkItem
            key={id}
            title={title}
            site={site}
            icon={icon}
            detail={
              <span title={formatPath(topicNames(topic))}>
                {from.at(-1)} → <b className={styles.offered}>{topicLabel(topic)}</b>
                {topic.includes('/') && ` in ${topicNames(topic)[0]!}`}
              </span>
            }
            onPress={() => openScreen('reader', { id })}
          >
            <Button
              small
              variant="quiet"
              aria-label={`Leave “${title || site}”`}
              onPress={() => answer(false, [id])}
            >
              Leave
            </Button>
            <Button small aria-label={`Move “${title || site}”`} onPress={() => answer(true, [id])}>
              Move
            </Button>
          </LinkItem>
        ))}
      </CardList>
      {total > SHOWN && (
        <p className="muted">
          {plural(total - SHOWN, 'more offer follows', 'more offers follow')} these.
        </p>
      )}
    </Screen>
  );
}
