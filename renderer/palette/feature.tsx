import { Command, Hash, Keyboard, Search } from 'lucide-react';
import { currentActions } from '../actions/offered';
import { contributions, type Feature } from '../feature';
import { folderOption } from '../folders/looks';
import { FIRST_VIEWS, LAST_VIEWS } from '../sidebar/fixed-views';
import { goTo, openFolder, openFolderId, openView } from '../state/navigation';
import { folderOf, useOverview } from '../state/overview';
import { openTag } from '../tags/tags';
import { matching } from '../ui/matching';
import { pick, type Option } from '../ui/picker';
import { showShortcuts } from './shortcuts-dialog';

function places(): Option[] {
  const { folders, tags, savedSearches } = useOverview.getState();
  return [
    ...[...FIRST_VIEWS, ...contributions('sidebar').flat(), ...LAST_VIEWS].map(
      ({ label, icon, place }) => ({ label, icon, run: () => goTo(place) }),
    ),
    ...savedSearches.map(({ name, query }) => ({
      label: name,
      icon: Search,
      run: () => openView({ kind: 'search', query }),
    })),
    ...folders.map((folder) => folderOption(folder, openFolder)),
    ...tags.map(({ tag }) => ({ label: tag, icon: Hash, run: () => openTag(tag) })),
  ].map((place) => ({ ...place, note: 'Go to' }));
}

function openPalette(): Promise<void> {
  const actions = currentActions()
    .filter(({ id }) => id !== 'palette')
    .map((action) =>
      action.on === 'folder'
        ? { ...action, shortcut: undefined, note: folderOf(openFolderId())?.name }
        : action,
    );
  const options = [...actions, ...places()];
  const searchFor = (query: string): Option => ({
    label: `Search for “${query}”`,
    icon: Search,
    run: () => openView({ kind: 'search', query }),
  });
  return pick({
    title: 'Commands',
    placeholder: 'Type a command, a folder or a tag',
    useOptions: (typed) => [...matching(options, typed), ...(typed ? [searchFor(typed)] : [])],
  });
}

export const paletteFeature: Feature = {
  actions: [
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      shortcut: '?',
      on: 'app',
      run: showShortcuts,
    },
    {
      id: 'palette',
      label: 'Commands…',
      icon: Command,
      shortcut: 'Mod+K',
      on: 'app',
      run: openPalette,
    },
  ],
};
