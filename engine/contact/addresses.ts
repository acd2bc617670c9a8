import type { Detail, PostalAddress } from '../../shared/contact';
import { FORMS, POSTCODE_FIRST } from './address-forms';
import { asOneText, type Extractor, labelOf, traceOf } from './extractor';
import * as places from './places';

const REACH = 240;
const MOST_PARTS = 7;
const SEPARATOR = /\n|[,;|•·∙\p{So}]|(?<!\d) [-–—/~*] | [-–—/~*] (?!\d)|(?<![Cc]ode|[Ss]top): /u;
const FIELD_NAME = /^(?:city|town|state|province|county|post(?:al)? ?code|plz|ort)$/i;
const TRAILING_COUNTRY = new RegExp(` (?:${places.ANY_COUNTRY})$`, 'iu');

/** On one line, in the order of its own country. */
export function formatAddress({ street, city, state, zip, country }: PostalAddress): string {
  const join = (separator: string, ...parts: string[]): string =>
    parts.filter(Boolean).join(separator);
  if (POSTCODE_FIRST.test(country))
    return join(', ', street, join(' ', zip, city, state && `(${state})`));
  return state
    ? join(', ', street, city, join(' ', state, zip))
    : join(', ', street, join(' ', city, zip));
}

/** The addresses in a text, each with the offset at which its street starts. */
export function addressesIn(
  text: string,
  countries: string[],
): { parts: PostalAddress; index: number }[] {
  const found: { parts: PostalAddress; index: number }[] = [];
  const isTaken = new Uint8Array(text.length);
  for (const { ending, read } of FORMS) {
    for (const { 0: matched, index, groups } of text.matchAll(ending)) {
      const end = index + matched.length;
      if (isTaken.subarray(index, end).includes(1)) continue;
      const from = Math.max(0, index - REACH);
      const start = from + isTaken.subarray(from, index).lastIndexOf(1) + 1;
      const before = text
        .slice(start, index)
        .split(SEPARATOR)
        .map((part) => part.replace(/^[\s(]+|[\s(:–-]+$/g, ''))
        .filter((part) => part && !FIELD_NAME.test(part))
        .slice(-MOST_PARTS);
      const parts = read(before, groups!, countries);
      if (!parts) continue;
      const trailing = TRAILING_COUNTRY.exec(parts.city)?.[0] ?? '';
      const city = parts.city.slice(0, parts.city.length - trailing.length);
      const country = places.countryNamed(trailing || text.slice(end, end + 30)) ?? parts.country;
      const streetAt = Math.max(start, text.lastIndexOf(parts.street.split(', ')[0]!, index));
      isTaken.fill(1, streetAt, end);
      found.push({
        parts: { street: parts.street, city, state: parts.state, zip: groups!.zip ?? '', country },
        index: streetAt,
      });
    }
  }
  return found.sort((a, b) => a.index - b.index);
}

export const addresses: Extractor = (sheet) => {
  const { text, placeOf } = asOneText(sheet.lines);
  return addressesIn(text, sheet.countries).map(({ parts, index }): Detail => {
    const { at, before } = placeOf(index);
    return {
      kind: 'address',
      value: formatAddress(parts),
      parts,
      label: labelOf(sheet, at, before),
      trace: traceOf(sheet, at, parts.street.split(', ')[0]!),
    };
  });
};
