import { LifeBuoy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { useReadingStatus } from '../pages/health';
import { useJob } from '../state/jobs';
import { Button } from '../ui/button';
import { EmptyState, Inline, Notice, Screen } from '../ui/layout';
import { Findings } from './findings';
import { lookFor } from './look-for';
import styles from './rescue.module.css';

const AT_A_TIME = 50;

export function RescueScreen(): ReactNode {
  const [limit, setLimit] = useState(AT_A_TIME);
  const { data: rescues, error } = useQuery('rescue.list', { limit }, { keepPrevious: true });
  const unsought = useQuery('rescue.unsought', {}).data ?? [];
  const dead = useReadingStatus()?.health.dead ?? 0;
  const isLooking = useJob('rescue') !== undefined;
  const sure = (rescues ?? []).flatMap(({ id, candidates }) =>
    candidates?.[0]?.isSure ? [{ id, url: candidates[0].url }] : [],
  );
  return (
    <Screen
      title="Lost pages"
      subtitle="A bookmark keeps its old address and its saved copy when you accept a new one."
      actions={
        <>
          {sure.length > 1 && (
            <Button onPress={() => call('rescue.accept', { choices: sure })}>
              Use {plural(sure.length, 'sure match', 'sure matches')}
            </Button>
          )}
          {unsought.length > 0 && (
            <Button
              variant="primary"
              icon={LifeBuoy}
              isDisabled={isLooking}
              onPress={() => lookFor(unsought)}
            >
              Look for {plural(unsought.length, 'page')}
            </Button>
          )}
        </>
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {rescues?.length === 0 && <EmptyState icon={LifeBuoy} title="No page is lost" />}
      {rescues?.map((rescue) => (
        <section key={rescue.id} className={styles.lost} aria-label={rescue.title || rescue.url}>
          <header>
            <h2>{rescue.title || rescue.url}</h2>
            {rescue.title && <span className="note">{rescue.url}</span>}
          </header>
          <Findings rescue={rescue} />
        </section>
      ))}
      {dead > limit && (
        <Inline>
          <Button onPress={() => setLimit(limit + AT_A_TIME)}>Show more</Button>
        </Inline>
      )}
    </Screen>
  );
}
