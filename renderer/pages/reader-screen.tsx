import { BookOpen, ExternalLink, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Passage } from '../../shared/passage';
import { useKeys } from '../actions/use-keys';
import { useQuery } from '../host/use-query';
import { openLink } from '../host/open-link';
import { goBack, useNavigation, type ScreenParams } from '../state/navigation';
import { Button, IconButton } from '../ui/button';
import { formatDate } from '../ui/format';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { checkNow } from './health';
import styles from './reader.module.css';

const CHARACTERS_A_MINUTE = 1300;
const TAGS = {
  paragraph: 'p',
  heading: 'h2',
  item: 'li',
  quote: 'blockquote',
  code: 'pre',
} as const;

/** Passages are only ever text nodes, so nothing from the page can run or load. */
function Passages({ passages }: { passages: Passage[] }): ReactNode {
  const runs: { isList: boolean; elements: ReactNode[] }[] = [];
  passages.forEach(({ kind, text }, at) => {
    const isList = kind === 'item';
    if (runs.at(-1)?.isList !== isList) runs.push({ isList, elements: [] });
    const Tag = TAGS[kind];
    runs.at(-1)!.elements.push(
      <Tag key={at} dir="auto" tabIndex={kind === 'code' ? 0 : undefined}>
        {text}
      </Tag>,
    );
  });
  return runs.map(({ isList, elements }, at) => (isList ? <ul key={at}>{elements}</ul> : elements));
}

/** It takes the focus, so that the keys scroll it. */
const focus = (article: HTMLElement | null): void => article?.focus({ preventScroll: true });

export function ReaderScreen({ params }: { params: ScreenParams }): ReactNode {
  const id = Number(params.id);
  const close = (): void => {
    goBack();
    useNavigation.setState({ revealing: id });
  };
  useKeys([{ label: 'Close', shortcut: 'Escape', run: close }]);
  const { data: copy, error } = useQuery('pages.copy', { id });
  const bookmark = useQuery('bookmarks.details', { id }).data;
  const length = copy?.passages.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
  return (
    <Screen
      title={bookmark?.title || copy?.title || 'Saved copy'}
      subtitle={
        copy &&
        `${new URL(copy.url).host} · saved ${formatDate(copy.at)} · ${Math.ceil(length / CHARACTERS_A_MINUTE)} min`
      }
      actions={
        <>
          {bookmark && (
            <Button icon={ExternalLink} onPress={() => openLink(bookmark.url)}>
              Open
            </Button>
          )}
          <IconButton icon={X} label="Close the saved copy" onPress={close} />
        </>
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {copy && bookmark?.health === 'dead' && (
        <Notice tone="warning">The page is gone. This copy is kept.</Notice>
      )}
      {copy && (
        <article
          ref={focus}
          tabIndex={-1}
          className={styles.article}
          lang={copy.language || undefined}
        >
          <Passages passages={copy.passages} />
        </article>
      )}
      {copy === null && (
        <EmptyState
          icon={BookOpen}
          title="No saved copy"
          actions={
            <Button variant="primary" onPress={() => checkNow([id])}>
              Read the page now
            </Button>
          }
        >
          The page has not been read yet, or it had no text to keep.
        </EmptyState>
      )}
    </Screen>
  );
}
