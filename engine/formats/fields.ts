import { oneLine, storable } from '../text/clean';

const scratch = Buffer.alloc(1 << 14);

/**
 * V8 keeps a whole chunk of a file alive for as long as one slice of it is, and at two bytes a
 * letter if any letter in the chunk needs them. A copy by way of bytes ends both. Latin-1 is
 * quicker, for text that is known to fit it.
 */
export function detached(text: string, encoding: 'utf8' | 'latin1' = 'utf8'): string {
  if (text.length < 13) return text;
  if (3 * text.length > scratch.length) return Buffer.from(text, encoding).toString(encoding);
  return scratch.toString(encoding, 0, scratch.write(text, 0, scratch.length, encoding));
}

/** A field of someone else's file can hold anything. */
export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';

/** Most titles and addresses are printable ASCII, which needs no tidying. */
const TIDY_NAME = /^[!-~]+(?: [!-~]+){0,200}$/;
const TIDY_ADDRESS = /^[!-~]*$/;

export function asName(value: unknown): string {
  const text = asText(value);
  if (!text) return '';
  return TIDY_NAME.test(text) ? detached(text, 'latin1') : detached(oneLine(text));
}

export const asNote = (value: unknown): string =>
  detached(storable(asText(value)).replace(/\r\n?/g, '\n').trim());

/** Browsers ignore tabs and line breaks in an address. */
export function asAddress(value: unknown): string {
  const text = asText(value);
  if (TIDY_ADDRESS.test(text)) return detached(text, 'latin1');
  const url = storable(text).replace(/[\t\n\r]/g, '');
  return detached(url.trim());
}
