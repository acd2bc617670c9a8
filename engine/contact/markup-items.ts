import type { Element, ParentNode } from 'domhandler';
import { eachElement, textOf } from '../web/dom';
import type { Thing } from '../web/json-ld';
import type { Page } from '../web/page';

/** How a vocabulary marks an item and its properties in HTML. */
interface Syntax {
  typeOf(element: Element): string | undefined;
  propertiesOf(element: Element): string[];
}

const namesIn = (attribute = ''): string[] => attribute.split(/\s+/).filter(Boolean);

/** Microdata, and RDFa, which differs only in its attributes' names. */
export const MICRODATA: Syntax = {
  typeOf: ({ attribs }) => ('itemscope' in attribs ? (attribs.itemtype ?? '') : attribs.typeof),
  propertiesOf: ({ attribs }) =>
    namesIn(attribs.itemprop ?? attribs.property).map((name) => name.split(/[:/]/).at(-1)!),
};

const H_CARD_NAMES = new Map(
  Object.entries({
    fn: 'name',
    'p-name': 'name',
    org: 'name',
    tel: 'telephone',
    email: 'email',
    adr: 'address',
    'h-adr': 'address',
    'street-address': 'streetAddress',
    locality: 'addressLocality',
    region: 'addressRegion',
    'postal-code': 'postalCode',
    'country-name': 'addressCountry',
  }),
);

/** h-card and the older hCard, read into schema.org's names. */
export const H_CARD: Syntax = {
  typeOf({ attribs }) {
    const names = namesIn(attribs.class);
    if (names.includes('vcard') || names.includes('h-card')) return 'Card';
    return names.some((name) => /^(?:[hp]-)?adr$/.test(name)) ? 'PostalAddress' : undefined;
  },
  propertiesOf: ({ attribs }) =>
    namesIn(attribs.class).flatMap(
      (name) =>
        H_CARD_NAMES.get(name) ??
        H_CARD_NAMES.get(name.replace(/^[pu]-/, '')) ??
        (name === 'author' ? name : []),
    ),
};

const READ =
  /^(?:name|telephone|faxNumber|email|address\w*|streetAddress|postalCode|openingHours|dayOfWeek|opens|closes|contactType)$/;

function valueOf(element: Element): string {
  const { content, datetime, href = '' } = element.attribs;
  const isLinked = element.name === 'link' || /^mailto:/i.test(href);
  return content ?? datetime ?? (isLinked ? href : textOf(element) || href);
}

/** A page's items, in the shape that JSON-LD would give them. */
export function itemsOf(page: Page, syntax: Syntax): Thing[] {
  const top: Thing[] = [];
  const read = (parent: ParentNode, owner?: Record<string, unknown[]>): void =>
    eachElement(parent, (element) => {
      const type = syntax.typeOf(element);
      const names = syntax.propertiesOf(element);
      const item =
        type === undefined
          ? undefined
          : Object.assign(Object.create(null) as Record<string, unknown[]>, { '@type': [type] });
      const wanted = names.filter((name) => item ?? READ.test(name));
      if (owner) for (const name of wanted) (owner[name] ??= []).push(item ?? valueOf(element));
      if (!item) return !owner || wanted.length === 0;
      if (!owner || names.length === 0)
        top.push(names.includes('author') ? { author: item } : item);
      read(element, item);
      // An address that is not marked part by part is still an address.
      if (type!.endsWith('PostalAddress') && !item.streetAddress) item.text = [textOf(element)];
      return false;
    });
  read(page.document);
  return top;
}
