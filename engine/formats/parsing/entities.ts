import { decodeHTMLStrict } from 'entities/decode';

/** Only entities with their semicolon count, so that `&copy=1` in an address survives. */
export const unescaped = (text: string): string =>
  text.includes('&') ? decodeHTMLStrict(text) : text;
