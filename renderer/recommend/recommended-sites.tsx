import { Plus, Sparkle, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import { OTHERS_ID, type CountedFolder } from '../../shared/folder';
import type { Recommendation } from '../../shared/recommendation';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { useQuery } from '../host/use-query';
import { attempt } from '../state/toasts';
import { Button, IconButton } from '../ui/button';
import { Marker } from '../ui/indicators';
import { Section } from '../ui/layout';
import { LinkItem } from '../ui/link-list';
import { Credit } from './credit';
import styles from './recommend.module.css';

/** A bookmark's details are long, so its sites start folded. */
const FOLDED = 3;

/** Without a folder, an added site is filed like any new bookmark. */
function SiteList({ sites, folderId }: { sites: Recommendation[]; folderId?: number }): ReactNode {
  const publisher = sites.map(({ source }) => source).find((source) => source !== 'catalogue');
  return (
    <>
      <ul>
        {sites.map(({ url, title, description, site }, place) => (
          // Keyed by place, so that the focus stays in the list when a site leaves it.
          <LinkItem
            key={place}
            title={title}
            site={site}
            description={description}
            tooltip={`${url}\n${description}`}
            onPress={() => openLink(url)}
          >
            <IconButton
              small
              icon={Plus}
              label={`Add ${title || site}`}
              onPress={() => call('bookmarks.add', { links: [{ url, title }], folderId })}
            />
            <IconButton
              small
              icon={X}
              label={`Dismiss ${title || site}`}
              onPress={() => call('recommend.dismiss', { url })}
            />
          </LinkItem>
        ))}
      </ul>
      {publisher && <Credit publisher={publisher} />}
    </>
  );
}

export function FolderSites({ folder: { id: folderId } }: { folder: CountedFolder }): ReactNode {
  // Others has no subject to go by.
  const isOthers = folderId === OTHERS_ID;
  const { data, error } = useQuery('recommend.sites', isOthers ? null : { like: { folderId } }, {
    canWait: true,
  });
  useEffect(() => {
    const urls = data?.sites.map(({ url }) => url);
    if (urls?.length) void attempt(() => call('recommend.markSeen', { folderId, urls }));
  }, [data, folderId]);
  if (!data && !error) return null;
  return (
    <Section title="Recommended sites">
      {data?.sites.length ? (
        <SiteList sites={data.sites} folderId={folderId} />
      ) : (
        <p className="muted">{data?.why ?? error}</p>
      )}
    </Section>
  );
}

export function BookmarkSites({ bookmark }: { bookmark: BookmarkDetails }): ReactNode {
  const [isFolded, setFolded] = useState(true);
  const input = bookmark.trashed ? null : { like: { bookmarkId: bookmark.id } };
  const sites = useQuery('recommend.sites', input).data?.sites ?? [];
  if (sites.length === 0) return null;
  const toggle = (
    <Button small variant="quiet" onPress={() => setFolded(!isFolded)}>
      {isFolded ? `Show all ${sites.length}` : 'Show fewer'}
    </Button>
  );
  return (
    <Section title="Recommended sites" actions={sites.length > FOLDED && toggle}>
      <SiteList sites={isFolded ? sites.slice(0, FOLDED) : sites} />
    </Section>
  );
}

export function NewSitesMarker({ folder }: { folder: CountedFolder }): ReactNode {
  const { data } = useQuery('recommend.marked', {}, { canWait: true });
  if (!data?.includes(folder.id)) return null;
  return (
    <span className={styles.mark}>
      <Marker icon={Sparkle} tone="neutral" label="New recommendations" />
    </span>
  );
}
