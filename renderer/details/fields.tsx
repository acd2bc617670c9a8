import { ArchiveRestore, Ellipsis, ExternalLink } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import type { BookmarkDetails } from '../../shared/bookmark';
import { isWebAddress } from '../../shared/web-address';
import { runAction, selectionActions } from '../actions/offered';
import { call } from '../host/bridge';
import { setLayout } from '../state/layout';
import { Button, IconButton } from '../ui/button';
import { formatDate } from '../ui/format';
import { Menu } from '../ui/menu';
import { focusField } from '../ui/tool-field';
import styles from './details.module.css';
import { Editable } from './editable';
import { TagEditor } from './tag-editor';

const TITLE_FIELD_ID = 'bookmark-title';

/** The bookmark whose title should take the keyboard, as soon as the pane shows it. */
const useEditRequest = create<{ id: number | null }>(() => ({ id: null }));

export function editTitle(id: number): void {
  setLayout({ showsDetails: true });
  useEditRequest.setState({ id });
}

export function Fields({ bookmark }: { bookmark: BookmarkDetails }): ReactNode {
  const { id, title, url, note, tags, added, trashed } = bookmark;
  const isRequested = useEditRequest((request) => request.id === id);
  useEffect(() => {
    if (!isRequested) return;
    useEditRequest.setState({ id: null });
    focusField(TITLE_FIELD_ID);
  }, [isRequested]);
  const saver = (field: 'title' | 'url' | 'note') => (text: string) =>
    call('bookmarks.edit', { id, [field]: text });
  return (
    <div className={styles.fields}>
      <Editable
        id={TITLE_FIELD_ID}
        look="title"
        label="Title"
        placeholder="Untitled"
        value={title}
        save={saver('title')}
      />
      <Editable
        look="address"
        label="Address"
        placeholder="Address"
        value={url}
        save={saver('url')}
      />
      <div className={styles.buttons}>
        <Button
          icon={ExternalLink}
          isDisabled={!isWebAddress(url)}
          onPress={() => runAction('open')}
        >
          Open
        </Button>
        {trashed && (
          <Button icon={ArchiveRestore} onPress={() => runAction('restore')}>
            Restore
          </Button>
        )}
        <Menu label="Bookmark actions" items={selectionActions()}>
          <IconButton label="Bookmark actions" icon={Ellipsis} />
        </Menu>
        {added && <time dateTime={added}>Added {formatDate(added)}</time>}
      </div>
      <Editable
        look="note"
        label="Note"
        placeholder="Add a note"
        value={note}
        save={saver('note')}
      />
      <TagEditor id={id} tags={tags} />
    </div>
  );
}
