import type { ReactNode } from 'react';
import type { Row } from '../../shared/bookmark';
import { SiteIcon } from '../ui/site-icon';
import styles from './bookmarks.module.css';

const Line = ({ row: { title, url, site, icon }, note }: { row: Row; note: string }): ReactNode => (
  <>
    <SiteIcon site={site} icon={icon} />
    <span className="truncate" title={url}>
      {title || url}
    </span>
    <small className="muted truncate">{note}</small>
  </>
);

export const RowList = ({ rows }: { rows: Row[] }): ReactNode => (
  <ul>
    {rows.map((row) => (
      <li key={row.id} className={styles.line}>
        <Line row={row} note={row.site} />
      </li>
    ))}
  </ul>
);

interface ChecklistProps {
  rows: Row[];
  checked: number[];
  onChange: (checked: number[]) => void;
  /** What follows the title. The site, unless given. */
  noteOf?: (row: Row) => string;
}

export const RowChecklist = ({
  rows,
  checked,
  onChange,
  noteOf = ({ site }) => site,
}: ChecklistProps): ReactNode => (
  <ul>
    {rows.map((row) => (
      <li key={row.id}>
        <label className={styles.line}>
          <input
            type="checkbox"
            checked={checked.includes(row.id)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...checked, row.id] : checked.filter((id) => id !== row.id),
              )
            }
          />
          <Line row={row} note={noteOf(row)} />
        </label>
      </li>
    ))}
  </ul>
);
