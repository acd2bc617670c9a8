import type { BookmarkDetails, Health } from '../../shared/bookmark';
import type { ReadingStatus } from '../../shared/commands/pages';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import type { Place } from '../state/navigation';
import { toast } from '../state/toasts';
import { formatCount } from '../ui/format';
import type { Tone } from '../ui/layout';
import { askConsent } from './consent';

export const HEALTH: Record<Health, { label: string; tone: Tone }> = {
  ok: { label: 'Working', tone: 'accent' },
  moved: { label: 'Moved', tone: 'info' },
  dead: { label: 'Dead', tone: 'danger' },
  unreachable: { label: 'Unreachable', tone: 'warning' },
};

export const isInTrouble = ({ health }: BookmarkDetails): boolean =>
  Boolean(health) && health !== 'ok';

export const placeOf = (health: Health): Place => ({
  view: { kind: 'health', health: [health] },
  title: 'Broken',
});

export const useReadingStatus = (): ReadingStatus | undefined =>
  useQuery('pages.status', {}, { canWait: true }).data;

/** Reads pages now, with consent, and says what came of it. */
export async function checkNow(ids: number[]): Promise<void> {
  if (!(await askConsent())) return;
  const counts = Object.entries(await call('pages.read', { ids })) as [Health, number][];
  const found = counts
    .filter(([, count]) => count > 0)
    .map(([health, count]) => `${formatCount(count)} ${HEALTH[health].label.toLowerCase()}`);
  toast(found.length > 0 ? `Checked: ${found.join(', ')}` : 'There is no web address to check.');
}
