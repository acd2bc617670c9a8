import { Merge, Split, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../shared/commands/views';
import type { CountedFolder, Reshaping } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { showDialog } from '../state/dialogs';
import { folderOf, useOverview } from '../state/overview';
import { Button } from '../ui/button';
import { CardItem, CardList } from '../ui/card-list';
import { Dialog } from '../ui/dialog';
import { formatPath } from '../ui/format';
import { Notice } from '../ui/layout';
import { previewReshaping, reshape, VERBS } from './reshape-dialog';

interface Offer {
  kind: Reshaping['kind'];
  folder: CountedFolder;
}

function useOffers(): Offer[] {
  const folderById = useOverview((overview) => overview.folderById);
  const { data = [] } = useQuery('folders.offers', {}, { canWait: true });
  return data.flatMap(({ kind, folderId }) => {
    const folder = folderById.get(folderId);
    return folder ? { kind, folder } : [];
  });
}

const ICONS = { split: Split, merge: Merge };

/** Follows the folder's name. */
function questionOf({ kind, folder: { own, parentId } }: Offer): string {
  if (kind === 'split') return `has grown to ${plural(own, 'bookmark')}. Split it by topic?`;
  const parent = folderOf(parentId);
  const size = own === 0 ? 'is empty' : `has only ${plural(own, 'bookmark')}`;
  return `${size}. ${parent ? `Merge it into “${parent.name}”?` : 'Remove it?'}`;
}

const Answers = ({ kind, folder, isAlone }: Offer & { isAlone?: boolean }): ReactNode => (
  <>
    <Button
      small
      variant="quiet"
      onPress={() => call('folders.declineOffers', { folderIds: [folder.id] })}
    >
      Keep as it is
    </Button>
    <Button small onPress={() => previewReshaping(folder, kind)}>
      Preview
    </Button>
    <Button small variant={isAlone ? 'primary' : 'plain'} onPress={() => reshape(folder.id, kind)}>
      {VERBS[kind]}
    </Button>
  </>
);

export function OfferBanner({ view }: { view: View }): ReactNode {
  const offer = useOffers().find(
    ({ folder }) => view.kind === 'folder' && folder.id === view.folderId,
  );
  return (
    offer && (
      <Notice tone="accent" icon={ICONS[offer.kind]} actions={<Answers {...offer} isAlone />}>
        This folder {questionOf(offer)}
      </Notice>
    )
  );
}

function OffersDialog({ close }: { close: () => void }): ReactNode {
  const offers = useOffers().sort((a, b) => b.folder.own - a.folder.own);
  return (
    <Dialog
      wide
      title="Tidy the folders"
      onClose={close}
      footer={
        <>
          <Button onPress={close}>Done</Button>
          <Button
            variant="primary"
            isDisabled={offers.length === 0}
            onPress={() => call('folders.acceptOffers', {}).then(() => close())}
          >
            Accept all
          </Button>
        </>
      }
    >
      {offers.length === 0 && <p className="muted">No folder needs splitting or merging.</p>}
      <CardList label="Offers">
        {offers.map((offer) => (
          <CardItem
            key={offer.folder.id}
            icon={ICONS[offer.kind]}
            title={formatPath(offer.folder.path)}
            detail={`It ${questionOf(offer)}`}
          >
            <Answers {...offer} />
          </CardItem>
        ))}
      </CardList>
    </Dialog>
  );
}

export const showOffers = (): Promise<undefined> =>
  showDialog((close) => <OffersDialog close={close} />);

export function OffersStatus(): ReactNode {
  const { length } = useOffers();
  if (length === 0) return null;
  return (
    <Button small variant="quiet" icon={WandSparkles} onPress={showOffers}>
      {plural(length, 'folder')} to tidy
    </Button>
  );
}
