import { plural } from '../../shared/plural';
import { isWebAddress } from '../../shared/web-address';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { toast } from '../state/toasts';
import { askToConfirm } from '../ui/ask';

const OPENED_UNASKED = 10;

export async function openBookmarks(ids: number[]): Promise<void> {
  const question = {
    title: `Open ${ids.length} pages?`,
    verb: 'Open all',
    message: 'Each opens in a tab of its own.',
  };
  if (ids.length > OPENED_UNASKED && !(await askToConfirm(question))) return;
  const urls = (await call('views.rows', { ids })).map(({ url }) => url);
  const openable = urls.filter(isWebAddress);
  // With nothing to open, the first address is tried so that the user is told why.
  for (const url of openable.length > 0 ? openable : urls) await openLink(url);
  await call('bookmarks.markSeen', { ids });
}

export async function copyAddresses(ids: number[]): Promise<void> {
  const bookmarks = await call('bookmarks.get', { ids });
  await navigator.clipboard.writeText(bookmarks.map(({ url }) => url).join('\n'));
  toast(`Copied ${plural(ids.length, 'address', 'addresses')}`);
}

export async function refile(ids?: number[]): Promise<void> {
  const { moved } = await call('filing.refile', { ids });
  if (moved === 0) toast('Nothing moved. What you placed yourself always stays.');
}
