import type { ReactNode } from 'react';
import { dropTarget, trashDrop } from '../drag/targets';
import { contributions, type SidebarEntry } from '../feature';
import { isSame } from '../host/is-same';
import { setLayout, useLayout } from '../state/layout';
import { goTo, useNavigation } from '../state/navigation';
import { Contributed } from '../ui/contributed';
import logo from '../ui/logo.svg';
import { Resizer } from '../ui/resizer';
import { FIRST_VIEWS, LAST_VIEWS } from './fixed-views';
import { FolderTree, OthersItem } from './folder-tree';
import styles from './sidebar.module.css';
import { Tree } from './tree';
import { TreeItem } from './tree-item';

const useNoCount = (): undefined => undefined;

function Entry({ entry }: { entry: SidebarEntry }): ReactNode {
  const { label, icon, place, covers, useCount = useNoCount } = entry;
  const count = useCount();
  const isCurrent = useNavigation(
    ({ place: open }) =>
      (covers?.(open) ?? false) ||
      (place.view ? isSame(open.view, place.view) : open.screen === place.screen),
  );
  if (count === null && !isCurrent) return null;
  return (
    <TreeItem
      label={label}
      icon={icon}
      count={count ?? 0}
      isCurrent={isCurrent}
      open={() => goTo(place)}
      {...(place.view?.kind === 'trash' && dropTarget(trashDrop))}
    />
  );
}

const entries = (list: SidebarEntry[]): ReactNode =>
  list.map((entry) => <Entry key={entry.label} entry={entry} />);

export function Sidebar(): ReactNode {
  const width = useLayout((layout) => layout.sidebarWidth);
  return (
    <nav className={styles.sidebar} style={{ width }} aria-label="Sidebar">
      <div className={styles.brand}>
        <img src={logo} alt="" width={22} height={22} />
        CaterBook
      </div>
      <div className={styles.scrolled}>
        <Tree label="Views">
          {entries(FIRST_VIEWS)}
          <OthersItem />
          {entries([...contributions('sidebar').flat(), ...LAST_VIEWS])}
        </Tree>
        <FolderTree />
        <Contributed part="SidebarSection" />
      </div>
      <Resizer
        label="Sidebar width"
        edge="right"
        width={width}
        min={180}
        max={480}
        onChange={(sidebarWidth) => setLayout({ sidebarWidth })}
      />
    </nav>
  );
}
