/**
 * An address in running text. A bar or a quote ends it, as in tables and cells. linkify-it would
 * miss one that follows `=` or Japanese text, or has an underscore in its host.
 */
export const BARE_LINK = /\b(?:(?:https?|ftp|file):\/\/|www\.(?=\w))[^\s<>"|。，]+/gi;

/** Drops the punctuation of the sentence around an address, and a bracket that it did not open. */
export function withoutPunctuation(address: string): string {
  let unopened = address.includes(')') ? address.split(')').length - address.split('(').length : 0;
  let end = address.length;
  while (
    ".,;:!?*'`".includes(address[end - 1] ?? ' ') ||
    (address[end - 1] === ')' && unopened-- > 0)
  )
    end--;
  return address.slice(0, end);
}

const DECORATION = ' \t|:;,-–—*•"<>';

/** The words beside an address, without the bullet and separators around them. */
export function label(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && DECORATION.includes(text[start]!)) start++;
  while (start < end && `${DECORATION}(`.includes(text[end - 1]!)) end--;
  return text.slice(start, end).replace(/^\d{1,6}[.)](\s|$)|^[).]+$/, '');
}
