import type { ReactNode } from 'react';
import { selectionActions } from '../actions/offered';
import { isShowing } from '../state/navigation';
import { attempt } from '../state/toasts';
import { shortcutText } from '../ui/shortcuts';
import styles from './details.module.css';
import { Suggestions } from './filing';

export const SelectionPanel = ({ ids }: { ids: number[] }): ReactNode => (
  <>
    <ul>
      {selectionActions().map(({ id, label, icon: Icon, shortcut, run }) => (
        <li key={id}>
          <button type="button" className={styles.place} onClick={() => void attempt(run)}>
            {Icon && <Icon />}
            <span className={styles.path}>{label}</span>
            {shortcut && <kbd aria-hidden>{shortcutText(shortcut)}</kbd>}
          </button>
        </li>
      ))}
    </ul>
    {!isShowing('trash') && <Suggestions ids={ids} title="Move all to" />}
  </>
);
