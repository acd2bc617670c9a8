import { identityOf } from '../library/address';

/** Browsers give a page without a title its address as one. */
export const isUntitled = (title: string, url: string): boolean =>
  /^(untitled|no title|new tab)?$/i.test(title.trim()) ||
  [title, `http://${title}`].some((form) => identityOf(form) === identityOf(url));
