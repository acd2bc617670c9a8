import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './card-list.module.css';

/** A framed list of things to act on, one `CardItem` or `LinkItem` to a line. */
export const CardList = ({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode => (
  <ul className={styles.list} aria-label={label}>
    {children}
  </ul>
);

interface ItemProps {
  icon: LucideIcon;
  title: string;
  detail: string;
  /** Buttons at the end of the line. */
  children: ReactNode;
}

export const CardItem = ({ icon: Icon, title, detail, children }: ItemProps): ReactNode => (
  <li className={styles.item}>
    <Icon />
    <div>
      <div>{title}</div>
      <div className="note">{detail}</div>
    </div>
    {children}
  </li>
);
