import { Ellipsis, Hash, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../shared/plural';
import { dropTarget, tagDrop } from '../drag/targets';
import { call } from '../host/bridge';
import { SidebarSection, Tree } from '../sidebar/tree';
import { TreeItem } from '../sidebar/tree-item';
import { goTo, HOME, useNavigation } from '../state/navigation';
import { useOverview } from '../state/overview';
import { askForText } from '../ui/ask';
import { IconButton } from '../ui/button';
import type { MenuItem } from '../ui/menu';
import { chooseTag } from './choose-tag';
import { mostUsedTags, openTag } from './tags';

const MOST_IN_SIDEBAR = 15;

function menuOf(tag: string, isOpen: boolean): MenuItem[] {
  const rename = async (name: string): Promise<void> => {
    await call('tags.rename', { tag, name });
    if (isOpen) goTo({ view: { kind: 'tag', tag: name } }, { replace: true });
  };
  const remove = async (): Promise<void> => {
    await call('tags.delete', { tag });
    if (isOpen) goTo(HOME, { replace: true });
  };
  return [
    {
      label: 'Rename tag…',
      icon: Pencil,
      shortcut: 'F2',
      run: () =>
        askForText({
          title: 'Rename tag',
          label: 'Name',
          verb: 'Rename',
          initial: tag,
          submit: rename,
        }),
    },
    { label: 'Delete tag', icon: Trash2, shortcut: 'Delete', run: remove },
  ];
}

export function TagsSection(): ReactNode {
  const tags = useOverview((overview) => overview.tags);
  const current = useNavigation(({ place: { view } }) => (view?.kind === 'tag' ? view.tag : null));
  if (tags.length === 0) return null;
  const shown = mostUsedTags(tags)
    .filter(({ tag }, rank) => rank < MOST_IN_SIDEBAR || tag === current)
    .sort((a, b) => a.tag.localeCompare(b.tag));
  return (
    <SidebarSection
      title="Tags"
      actions={
        shown.length < tags.length && (
          <IconButton
            small
            icon={Ellipsis}
            label={`All ${plural(tags.length, 'tag')}`}
            onPress={() => chooseTag('Go to a tag', openTag)}
          />
        )
      }
    >
      <Tree label="Tags">
        {shown.map(({ tag, count }) => (
          <TreeItem
            key={tag}
            label={tag}
            icon={Hash}
            count={count}
            isCurrent={tag === current}
            open={() => openTag(tag)}
            menu={() => menuOf(tag, tag === current)}
            {...dropTarget(tagDrop(tag))}
          />
        ))}
      </Tree>
    </SidebarSection>
  );
}
