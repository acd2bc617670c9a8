import { ChevronRight, type LucideIcon } from 'lucide-react';
import {
  useEffect,
  useRef,
  type CSSProperties,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { plural } from '../../shared/plural';
import { openContextMenu } from '../state/context-menu';
import { runShortcut } from '../actions/keyboard';
import { focusTable } from '../table/select';
import { formatCount } from '../ui/format';
import type { MenuItem } from '../ui/menu';
import styles from './sidebar.module.css';

interface Props extends HTMLAttributes<HTMLElement> {
  label: string;
  icon: LucideIcon;
  count?: number;
  isCurrent: boolean;
  level?: number;
  /** Undefined for an item without children. */
  isExpanded?: boolean;
  setExpanded?: (isExpanded: boolean) => void;
  open: () => void;
  menu?: () => MenuItem[];
  /** Markers after the name. */
  children?: ReactNode;
}

export function TreeItem({
  label,
  icon: Icon,
  count,
  isCurrent,
  level = 1,
  isExpanded,
  setExpanded,
  open,
  menu,
  children,
  ...rest
}: Props): ReactNode {
  const item = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCurrent) item.current!.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    if (event.key === (isExpanded ? 'ArrowLeft' : 'ArrowRight') && isExpanded !== undefined) {
      setExpanded?.(!isExpanded);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (isCurrent) focusTable();
      else open();
    } else {
      runShortcut(event.nativeEvent, menu?.() ?? []);
      return;
    }
    event.preventDefault();
  };

  return (
    <div
      ref={item}
      role="treeitem"
      tabIndex={-1}
      className={styles.item}
      style={{ '--level': level } as CSSProperties}
      aria-label={label}
      aria-description={count ? plural(count, 'item') : undefined}
      aria-level={level}
      aria-selected={isCurrent}
      aria-expanded={isExpanded}
      onClick={open}
      onDoubleClick={() => setExpanded?.(!isExpanded)}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => {
        event.preventDefault();
        openContextMenu({ label, items: menu?.() ?? [], x: event.clientX, y: event.clientY });
      }}
      {...rest}
    >
      <span
        className={styles.twisty}

        onDoubleClick={(event) => event.stopPropagation()}
        onClick={(event) => {
          if (isExpanded === undefined) return;
          event.stopPropagation();
          setExpanded?.(!isExpanded);
        }}
      >
        {isExpanded !== undefined && <ChevronRight />}
      </span>
      <Icon />
      <span className="truncate" title={label}>
        {label}
      </span>
      {children}
      <span className={styles.count}>{count ? formatCount(count) : ''}</span>
    </div>
  );
}
