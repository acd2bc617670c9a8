import { Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface Titled {
  title: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of a main-area screen. With `fill`, the content takes the whole area and scrolls itself. */
export function Screen({
  title,
  subtitle,
  actions,
  fill,
  children,
}: Titled & { subtitle?: ReactNode; fill?: boolean }): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.screenHeader}>
        <div className={styles.screenTitle}>
          <h1 className="truncate" title={title}>
            {title}
          </h1>
          {subtitle && <div className="note clamp">{subtitle}</div>}
        </div>
        {actions}
      </div>
      {fill ? (
        <div className={styles.filled}>{children}</div>
      ) : (
        <div className={styles.scrolled} tabIndex={0}>
          <div className={styles.page}>{children}</div>
        </div>
      )}
    </div>
  );
}

/** A titled part of the details pane, the preferences or a screen. */
export function Section({ title, actions, children }: Titled): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <div className={styles.sectionHeader}>
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function EmptyState({
  icon: Icon,
  title,
  actions,
  children,
}: Titled & { icon: LucideIcon }): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <h2>{title}</h2>
      {children && <div className="muted">{children}</div>}
      {actions && <Inline>{actions}</Inline>}
    </div>
  );
}

export type Tone = 'neutral' | 'accent' | 'info' | 'warning' | 'danger';

/** A line of news or an offer, such as a banner above the table. `danger` is for errors. */
export function Notice({
  tone = 'neutral',
  icon,
  actions,
  children,
}: Omit<Titled, 'title'> & { tone?: Tone; icon?: LucideIcon }): ReactNode {
  const Icon = icon ?? (tone === 'danger' || tone === 'warning' ? TriangleAlert : Info);
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className={styles.noticeText}>{children}</div>
      {actions && <Inline>{actions}</Inline>}
    </div>
  );
}

/** Things side by side, which wrap. */
export const Inline = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.inline}>{children}</div>
);
