import { Clock, Copy, type LucideIcon, Mail, MapPin, Phone, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Detail, DETAIL_NAMES, type Trace } from '../../shared/contact';
import { openLink } from '../host/open-link';
import { toast } from '../state/toasts';
import { Button, IconButton } from '../ui/button';
import styles from './contact.module.css';

const ICONS: Record<Detail['kind'], LucideIcon> = {
  phone: Phone,
  fax: Printer,
  email: Mail,
  address: MapPin,
  hours: Clock,
};
const PLACES: Record<Trace['via'], string> = {
  text: 'In the text of',
  link: 'In a link on',
  script: 'Written by a script on',
  'JSON-LD': 'In the JSON-LD of',
  microdata: 'In the microdata of',
  'h-card': 'In the h-card of',
};

/** A text fragment makes the browser scroll to the line and mark it. In one, a dash has a meaning. */
const placeOnPage = ({ url, quote }: Trace): string =>
  url.split('#')[0]! +
  (quote && `#:~:text=${encodeURIComponent(quote.toWellFormed()).replaceAll('-', '%2D')}`);

export function DetailRow({ detail }: { detail: Detail }): ReactNode {
  const { kind, value, label, trace } = detail;
  const Icon = ICONS[kind];
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(value);
    toast(`Copied ${value}`, { slot: 'contact' });
  };
  const { host, pathname } = new URL(trace.url);
  const note = [kind === 'fax' && DETAIL_NAMES.fax, label].filter(Boolean).join(' · ');
  return (
    <li className={styles.row} data-kind={kind}>
      <Icon role="img" aria-hidden={false} aria-label={DETAIL_NAMES[kind]} />
      <details>
        <summary title="Show where this was found">
          {value} {note && <span className="note">{note}</span>}
        </summary>
        <div className={styles.trace}>
          {trace.quote && <q>{trace.quote}</q>}
          <span>
            {PLACES[trace.via]} {pathname === '/' ? host : pathname}
          </span>
          <Button small variant="link" onPress={() => openLink(placeOnPage(trace))}>
            Show on the page
          </Button>
        </div>
      </details>
      <IconButton small icon={Copy} label={`Copy ${value}`} onPress={copy} />
    </li>
  );
}
