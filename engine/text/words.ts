const NOT_ASCII = /[\x80-\uffff]/;
const ACCENTS = /[\u0300-\u036f]/g;
const ASCII_WORD = /[a-z0-9]+(?:\+\+|(?<=\b[cf])#)?/g;
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー';
const ANY_WORD = `(?:[a-z0-9]+|(?![\\0-\\x7f${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+(?:\\+\\+|(?<=\\b[cf])#)?|[${UNSPACED}]+`;
/** Made when first needed, which spares most small commands two milliseconds. */
let anyWord: RegExp | undefined;

/** Lower case without accents, so that "Café" and "CAFE" are one word. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC').toLowerCase();
}

/** The folded words of a text. A run of Chinese or Japanese characters is one word. */
export function words(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const folded = fold(text);
  return (
    folded.match(NOT_ASCII.test(folded) ? (anyWord ??= new RegExp(ANY_WORD, 'gu')) : ASCII_WORD) ??
    []
  );
}
