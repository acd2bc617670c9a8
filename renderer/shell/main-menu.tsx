import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { appActions } from '../actions/offered';
import { useOverview } from '../state/overview';
import { IconButton } from '../ui/button';
import { Menu, type MenuItem } from '../ui/menu';

const GROUPS = [
  ['undo', 'redo'],
  ['new-folder', 'tidy', 'triage'],
  ['import', 'import-folder', 'export', 'backups'],
  ['palette', 'shortcuts', 'preferences'],
];

export function MainMenu(): ReactNode {
  // Each change to the library renews this, and with it which actions apply.
  const steps: Record<string, string | null> = useOverview(({ history }) => history);
  const actions = appActions();
  const items = GROUPS.flatMap((ids, group): MenuItem[] =>
    ids
      .flatMap((id) => actions.filter((action) => action.id === id))
      .map(({ id, label, ...action }) => ({
        ...action,
        label: steps[id] ? `${label}: ${steps[id]}` : label,
        group: String(group),
      })),
  );
  return (
    <Menu label="Main menu" items={items}>
      <IconButton label="Main menu" icon={Ellipsis} />
    </Menu>
  );
}
