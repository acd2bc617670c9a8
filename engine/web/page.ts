import type { Document } from 'domhandler';
import { type Passage, plainText } from '../../shared/passage';
import { type Heading, headingsOf, type Link, linksOf } from './links';
import { mainPassages } from './main-text';
import { type Metadata, metadataOf } from './metadata';

/**
 * A parsed page. Each part is worked out when first asked for, so a crawler that reads only titles
 * and links never pays for the main text. A PDF or a text file has an empty document.
 */
export class Page {
  readonly meta: Metadata;
  #links?: Link[];
  #headings?: Heading[];
  #passages?: Passage[];
  #text?: string;

  constructor(
    readonly url: string,
    /** Every part reads this one tree, so leave it unchanged. */
    readonly document: Document,
    plain?: { title: string; passages: Passage[] },
  ) {
    this.meta = metadataOf(document, url);
    if (plain) this.meta.title = plain.title;
    this.#passages = plain?.passages;
  }

  get title(): string {
    return this.meta.title || (this.headings[0]?.text.slice(0, 500) ?? '');
  }

  get headings(): Heading[] {
    return (this.#headings ??= headingsOf(this.document));
  }

  /** Every link to a web address, in order and with repeats. Frames count as links. */
  get links(): Link[] {
    return (this.#links ??= linksOf(this.document, this.meta.base));
  }

  /** The main content, without menus, comments and other furniture. */
  get passages(): Passage[] {
    return (this.#passages ??= mainPassages(this.document, this.meta.title));
  }

  /** The main content as plain text. */
  get text(): string {
    return (this.#text ??= plainText(this.passages));
  }
}
