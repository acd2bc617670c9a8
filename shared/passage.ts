/** One block of a page's text. It is plain text, so showing it can run and load nothing. */
export interface Passage {
  kind: 'paragraph' | 'heading' | 'item' | 'quote' | 'code';
  /** Never holds an empty line. */
  text: string;
}

export const PASSAGE_BREAK = '\n\n';

export const plainText = (passages: Passage[]): string =>
  passages.map(({ text }) => text).join(PASSAGE_BREAK);
