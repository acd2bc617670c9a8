import { Search, type LucideIcon } from 'lucide-react';
import {
  useDeferredValue,
  useEffect,
  useId,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { showDialog } from '../state/dialogs';
import { Dialog } from './dialog';
import { focusRestored } from './focus';
import { Keys } from './indicators';
import styles from './picker.module.css';

export interface Option {
  label: string;
  icon?: LucideIcon;
  /** Shown after the label, and searched too. */
  detail?: string;
  /** A word at the end of the line. */
  note?: string;
  shortcut?: string;
  run: () => unknown;
}

interface Question {
  title: string;
  placeholder: string;
  /** A hook that gives the options for what has been typed, best first. */
  useOptions: (typed: string) => Option[];
  /** No choice moves the focus, so it need not wait for the dialog to give that back. */
  leavesFocus?: boolean;
}

const MOST_SHOWN = 60;
/** As many as are in sight. The rest are drawn after the dialog has opened. */
const FIRST_SHOWN = 12;

function Picker({
  title,
  placeholder,
  useOptions,
  close,
}: Question & { close: (chosen?: Option) => void }): ReactNode {
  const list = useId();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const options = useOptions(typed.trim()).slice(0, useDeferredValue(MOST_SHOWN, FIRST_SHOWN));
  const active = Math.min(position, options.length - 1);
  useEffect(() => {
    document.getElementById(`${list}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [list, active]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || options.length === 0) return;
    if (event.key === 'Enter') close(options[active]);
    else if (event.key === 'ArrowDown') setPosition((active + 1) % options.length);
    else if (event.key === 'ArrowUp') setPosition((active || options.length) - 1);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog bare wide title={title} onClose={close}>
      <div className={styles.field}>
        <Search />
        <input
          autoFocus
          role="combobox"
          aria-label={title}
          aria-expanded={options.length > 0}
          aria-controls={list}
          aria-activedescendant={active < 0 ? undefined : `${list}-${active}`}
          placeholder={placeholder}
          spellCheck={false}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setPosition(0);
          }}
        />
      </div>
      <div
        id={list}
        role="listbox"
        aria-label={title}
        className={styles.list}
        hidden={options.length === 0}
      >
        {options.map((option, at) => (
          <div
            key={at}
            id={`${list}-${at}`}
            role="option"
            className={styles.option}
            aria-selected={at === active}
            onPointerMove={() => setPosition(at)}
            onClick={() => close(option)}
          >
            {option.icon ? <option.icon /> : <span className={styles.blank} />}
            <span className="truncate">{option.label}</span>
            <span className={styles.detail}>{option.detail}</span>
            {option.note && <span className={styles.remark}>{option.note}</span>}
            {option.shortcut && <Keys shortcut={option.shortcut} />}
          </div>
        ))}
      </div>
      {options.length === 0 && typed && <p className={styles.nothing}>Nothing matches.</p>}
    </Dialog>
  );
}

/** Lets the user type and choose. The choice runs once the dialog has given the focus back. */
export async function pick(question: Question): Promise<void> {
  const chosen = await showDialog<Option>((close) => <Picker {...question} close={close} />);
  if (!chosen) return;
  if (!question.leavesFocus) await focusRestored();
  await chosen.run();
}
