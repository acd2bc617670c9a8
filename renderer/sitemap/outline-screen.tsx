import { CornerLeftUp, Download, ListTree, RefreshCw, Search, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MOST_PAGES, type OutlineFacts, shortfallsOf } from '../../shared/outline';
import { plural } from '../../shared/plural';
import { bridge, call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import type { ScreenParams } from '../state/navigation';
import { Button, IconButton } from '../ui/button';
import { formatCount, formatDate } from '../ui/format';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { ToolField } from '../ui/tool-field';
import { OutlineTree } from './outline-tree';
import { readSite, showOutline, useReadings } from './reading';
import { SiteHits } from './site-hits';
import styles from './sitemap.module.css';

function Actions({ url, facts }: { url: string; facts: OutlineFacts }): ReactNode {
  const { above, home, limit, ending } = facts;
  if (ending === 'reading') {
    return (
      <Button icon={Square} onPress={() => call('sitemap.stop', { url })}>
        Stop
      </Button>
    );
  }
  const save = (): Promise<boolean> =>
    bridge.saveFile(`${new URL(home).hostname}.ttl`, (file) =>
      call('sitemap.export', { url, file }),
    );
  return (
    <>
      {above && (
        <IconButton
          icon={CornerLeftUp}
          label="Outline the site around this one"
          onPress={() => showOutline(above)}
        />
      )}
      <IconButton icon={Download} label="Export as Turtle" onPress={save} />
      <Button icon={RefreshCw} onPress={() => readSite(facts.start, limit)}>
        Refresh
      </Button>
    </>
  );
}

function Shortfalls({ facts }: { facts: OutlineFacts }): ReactNode {
  const lines = shortfallsOf(facts);
  const more = Math.min(MOST_PAGES, 4 * facts.limit);
  const readMore = facts.ending === 'limit' && more > facts.limit && (
    <Button small onPress={() => readSite(facts.start, more)}>
      Read up to {formatCount(more)} pages
    </Button>
  );
  return lines.length > 0 && <Notice actions={readMore}>{lines.join(' ')}</Notice>;
}

function Outline({ url }: { url: string }): ReactNode {
  const { data: outline, error } = useQuery('sitemap.outline', { url });
  const failure = useReadings((readings) => readings[url]);
  const [query, setQuery] = useState('');
  if (!outline) {
    const isReading = failure === null;
    const retry = !isReading && <Button onPress={() => readSite(url)}>Read the site</Button>;
    return (
      <Screen title="Site outline" subtitle={url} fill>
        {error && <Notice tone="danger">{error}</Notice>}
        {outline === null && (
          <EmptyState
            icon={ListTree}
            title={isReading ? 'Reading the site…' : 'No outline'}
            actions={retry}
          >
            {failure}
          </EmptyState>
        )}
      </Screen>
    );
  }
  const { facts, rows, current } = outline;
  const state = facts.ending === 'reading' ? 'reading…' : `read ${formatDate(facts.madeAt)}`;
  return (
    <Screen
      title={facts.title}
      subtitle={`${facts.home} · ${plural(facts.size, 'page')} · ${state}`}
      actions={<Actions url={url} facts={facts} />}
      fill
    >
      <div className={styles.tools}>
        <ToolField
          label="Search this site"
          icon={Search}
          value={query}
          onChange={setQuery}
          onKeyDown={({ key }) => key === 'Escape' && setQuery('')}
        />
        {failure ? <Notice tone="danger">{failure}</Notice> : <Shortfalls facts={facts} />}
      </div>
      {query.trim() && <SiteHits url={url} query={query} />}
      <div className={styles.outline} hidden={query.trim() !== ''}>
        <OutlineTree url={url} rows={rows} current={current} />
      </div>
    </Screen>
  );
}

export const OutlineScreen = ({ params }: { params: ScreenParams }): ReactNode => (
  <Outline key={params.url} url={String(params.url)} />
);
