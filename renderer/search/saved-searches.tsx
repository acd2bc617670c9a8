import { Pencil, Search, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Overview } from '../../shared/commands/views';
import { call } from '../host/bridge';
import { SidebarSection, Tree } from '../sidebar/tree';
import { TreeItem } from '../sidebar/tree-item';
import { openView, useNavigation } from '../state/navigation';
import { useOverview } from '../state/overview';
import { askForText } from '../ui/ask';
import type { MenuItem } from '../ui/menu';
import { queryOf } from './search-field';

export function saveSearch(): Promise<undefined> {
  const query = queryOf(useNavigation.getState().place).trim();
  return askForText({
    title: 'Save this search',
    label: 'Name',
    verb: 'Save',
    initial: query,
    submit: (name) => call('search.save', { name, query }),
  });
}

const menuOf = (saved: Overview['savedSearches'][number]): MenuItem[] => [
  {
    label: 'Rename search…',
    icon: Pencil,
    shortcut: 'F2',
    run: () =>
      askForText({
        title: 'Rename search',
        label: 'Name',
        verb: 'Rename',
        initial: saved.name,
        submit: (name) => call('search.save', { ...saved, name }),
      }),
  },
  {
    label: 'Change query…',
    icon: Search,
    run: () =>
      askForText({
        title: `Change “${saved.name}”`,
        label: 'Query',
        verb: 'Save',
        initial: saved.query,
        submit: (query) => call('search.save', { ...saved, query }),
      }),
  },
  {
    label: 'Delete search',
    icon: Trash2,
    shortcut: 'Delete',
    run: () => call('search.forget', { id: saved.id }),
  },
];

export function SavedSearches(): ReactNode {
  const savedSearches = useOverview((overview) => overview.savedSearches);
  const current = useNavigation(({ place }) => queryOf(place).trim());
  if (savedSearches.length === 0) return null;
  return (
    <SidebarSection title="Saved searches">
      <Tree label="Saved searches">
        {savedSearches.map((saved) => (
          <TreeItem
            key={saved.id}
            label={saved.name}
            icon={Search}
            isCurrent={saved.query === current}
            open={() => openView({ kind: 'search', query: saved.query })}
            menu={() => menuOf(saved)}
          />
        ))}
      </Tree>
    </SidebarSection>
  );
}
