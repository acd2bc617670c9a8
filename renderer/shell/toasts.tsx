import { TriangleAlert, X } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { soonAfterUrgentWork } from '../host/turns';
import { attempt, dismissToast, useToasts, type Toast } from '../state/toasts';
import styles from './toasts.module.css';

const LIFE_MS = 8000;
const ERROR_LIFE_MS = 20_000;

function ToastItem({
  toast: { message, isError, buttons = [], slot },
}: {
  toast: Toast;
}): ReactNode {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => dismissToast(slot), isError ? ERROR_LIFE_MS : LIFE_MS);
    return () => clearTimeout(timer);
  }, [isHeld, isError, slot]);
  return (
    <li
      className={styles.toast}

      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      // The table keeps the keyboard when a toast is clicked.
      onMouseDown={(event) => event.preventDefault()}
    >
      {isError && <TriangleAlert />}
      <span role={isError ? 'alert' : undefined}>{message}</span>
      {buttons.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          onClick={() => {
            dismissToast(slot);
            void attempt(run);
          }}
        >
          {label}
        </button>
      ))}
      <button type="button" aria-label="Dismiss" onClick={() => dismissToast(slot)}>
        <X />
      </button>
    </li>
  );
}

/** What an act changed is drawn before the toast that tells of it. */
const followToasts = (redraw: () => void): (() => void) =>
  useToasts.subscribe(() => void soonAfterUrgentWork().then(redraw));

/** React Aria leaves its top layer readable and clickable while a dialog is open. */
export const Toasts = (): ReactNode => (
  <section
    className={styles.toasts}
    aria-label="Notifications"
    aria-live="polite"
    data-react-aria-top-layer
  >
    <ul>
      {useSyncExternalStore(followToasts, useToasts.getState).map((toast) => (
        <ToastItem key={toast.id} toast={toast} />
      ))}
    </ul>
  </section>
);
