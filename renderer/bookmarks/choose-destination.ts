import { FolderPlus, History, Sparkles, Tag } from 'lucide-react';
import { useMemo } from 'react';
import type { Destination } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { topicNames } from '../../shared/topic-names';
import { folderOption, namedByPath } from '../folders/looks';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { useLayout } from '../state/layout';
import { folderOf, useOverview } from '../state/overview';
import { matching } from '../ui/matching';
import { pick, type Option } from '../ui/picker';

/** The engine looks at no more than this to suggest a place. */
export const sampleOf = (ids: number[]): { ids: number[] } => ({ ids: ids.slice(0, 20) });

/** Asks where bookmarks should go: suggestions first, then folders, then topics without a folder. */
export function chooseDestination(
  verb: 'Move' | 'Copy',
  ids: number[],
  go: (to: Destination) => Promise<unknown>,
): Promise<void> {
  const toFolder = (folderId: number): Promise<unknown> => go({ folderId });
  const toNewFolder = async (name: string): Promise<unknown> =>
    go(await call('folders.create', { parentId: null, name }));

  function useOptions(typed: string): Option[] {
    const folders = useOverview((overview) => overview.folders);
    const suggestions = useQuery('filing.suggest', sampleOf(ids));
    const { data: topics } = useQuery('filing.topics', {});
    const places = useMemo(() => {
      const withFolder = new Set(folders.map(({ topic }) => topic));
      return [
        ...folders.map((folder) => folderOption(folder, toFolder)),
        ...(topics ?? [])
          .filter((topic) => !withFolder.has(topic))
          .map((topic) => ({
            ...namedByPath(topicNames(topic)),
            icon: Tag,
            note: 'New topic folder',
            run: () => go({ topic }),
          })),
      ];
    }, [folders, topics]);
    if (typed) {
      const isTaken = folders.some(
        ({ name, parentId }) => parentId === null && name.toLowerCase() === typed.toLowerCase(),
      );
      const created = {
        label: `New folder “${typed}”`,
        icon: FolderPlus,
        run: () => toNewFolder(typed),
      };
      return [...matching(places, typed).slice(0, 50), ...(isTaken ? [] : [created])];
    }
    // Until the suggestions are here, Enter must not take whichever folder comes first.
    if (!suggestions.data && !suggestions.error) return [];
    const suggested = (suggestions.data ?? []).map(({ path, destination }) => ({
      ...namedByPath(path),
      icon: Sparkles,
      note: 'Suggested',
      run: () => go(destination),
    }));
    const recent = useLayout
      .getState()
      .recentDestinations.flatMap((id) => folderOf(id) ?? [])
      .map((folder) => ({ ...folderOption(folder, toFolder), icon: History, note: 'Recent' }));
    return [...suggested, ...recent, ...places];
  }

  return pick({
    title: `${verb} to`,
    placeholder: `${verb} ${plural(ids.length, 'bookmark')} to a folder or topic`,
    useOptions,
    leavesFocus: true,
  });
}
