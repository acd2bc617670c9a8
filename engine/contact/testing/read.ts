import type { ContactCard, Detail } from '../../../shared/contact';
import { parseHtml } from '../../web/dom';
import { Page } from '../../web/page';
import { cardOf } from '../card';

type ByKind = { [Kind in Detail['kind']]: (Detail & { kind: Kind })[] };

/** The card of some HTML, with its details by kind. */
export function read(html: string, url = 'https://example.com/contact'): ContactCard & ByKind {
  const card = cardOf(new Page(url, parseHtml(html)));
  const byKind: Record<string, Detail[]> = {
    phone: [],
    fax: [],
    email: [],
    address: [],
    hours: [],
  };
  for (const detail of card.details) byKind[detail.kind]!.push(detail);
  return { ...card, ...(byKind as ByKind) };
}
