import { Hash, Plus } from 'lucide-react';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { useOverview } from '../state/overview';
import { formatCount } from '../ui/format';
import { matching } from '../ui/matching';
import { pick, type Option } from '../ui/picker';
import { mostUsedTags } from './tags';

const tagOptions = (run: (tag: string) => unknown): Option[] =>
  mostUsedTags(useOverview.getState().tags).map(({ tag, count }) => ({
    label: tag,
    icon: Hash,
    note: formatCount(count),
    run: () => run(tag),
  }));

export function chooseTag(title: string, run: (tag: string) => unknown): Promise<void> {
  const options = tagOptions(run);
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
