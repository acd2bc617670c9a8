import type { ReactNode } from 'react';
import { attempt } from '../state/toasts';
import styles from './link-list.module.css';
import { SiteIcon } from './site-icon';

interface Props {
  title: string;
  site: string;
  icon?: string | null;
  /** The second line. The site, unless given. */
  detail?: ReactNode;
  /** Takes the second line, and a third if need be. The site then follows the title. */
  description?: string;
  tooltip?: string;
  onPress: () => unknown;
  /** Buttons at the end of the line. */
  children?: ReactNode;
}

/** A page as an item of a short list. It goes in a `ul`. */
export function LinkItem({
  title,
  site,
  icon,
  detail = site,
  description,
  tooltip,
  onPress,
  children,
}: Props): ReactNode {
  return (
    <li className={styles.item}>
      <button
        type="button"
        className={styles.link}
        title={tooltip}
        onClick={() => void attempt(onPress)}
      >
        <SiteIcon site={site} icon={icon} />
        <span className="truncate">
          {title || site} {description && <span className={styles.site}>{site}</span>}
        </span>
        {description ? (
          <span className="note clamp">{description}</span>
        ) : (
          <span className="note truncate">{detail}</span>
        )}
      </button>
      {children}
    </li>
  );
}
