import { Hash, Plus } from 'lucide-react';
import type { Overview } from '../../shared/commands/views';
import { plural } from '../../shared/plural';
import { Tally } from '../../shared/tally';
import { call } from '../host/bridge';
import { useOverview } from '../state/overview';
import { toast } from '../state/toasts';
import { formatCount } from '../ui/format';
import { matching } from '../ui/matching';
import { pick, type Option } from '../ui/picker';
import { mostUsedTags } from './tags';

/** Reading more rows than this for their tags would keep the user waiting. */
const MOST_INSPECTED = 1000;

const tagOptions = (run: (tag: string) => unknown, tags = useOverview.getState().tags): Option[] =>
  mostUsedTags(tags).map(({ tag, count }) => ({
    label: tag,
    icon: Hash,
    note: formatCount(count),
    run: () => run(tag),
  }));

export function chooseTag(
  title: string,
  run: (tag: string) => unknown,
  tags?: Overview['tags'],
): Promise<void> {
  const options = tagOptions(run, tags);
  return pick({ title, placeholder: title, useOptions: (typed) => matching(options, typed) });
}

export function addTag(ids: number[]): Promise<void> {
  const apply = (tag: string): Promise<unknown> =>
    call('tags.apply', { ids, add: tag.split(','), remove: [] });
  const options = tagOptions(apply);
  return pick({
    title: 'Add a tag',
    placeholder: `Tag ${plural(ids.length, 'bookmark')}`,
    useOptions: (typed) => {
      const isNew =
        typed && !options.some(({ label }) => label.toLowerCase() === typed.toLowerCase());
      const created = { label: `New tag “${typed}”`, icon: Plus, run: () => apply(typed) };
      return [...matching(options, typed).slice(0, 50), ...(isNew ? [created] : [])];
    },
  });
}

async function tagsOn(ids: number[]): Promise<Overview['tags']> {
  if (ids.length > MOST_INSPECTED) return useOverview.getState().tags;
  const rows = await call('views.rows', { ids });
  return [...new Tally(rows.flatMap(({ tags }) => tags))].map(([tag, count]) => ({ tag, count }));
}

export async function removeTag(ids: number[]): Promise<void> {
  const tags = await tagsOn(ids);
  const remove = (tag: string): Promise<unknown> =>
    call('tags.apply', { ids, add: [], remove: [tag] });
  if (tags.length === 0) toast('These bookmarks have no tags.');
  else await chooseTag('Remove a tag', remove, tags);
}
