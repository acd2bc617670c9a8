import { type Passage, PASSAGE_BREAK } from '../../shared/passage';
import { languageOf } from './language';
import type { Page } from './page';
import type { Surroundings } from './surroundings';
import { contentPassages } from './walls';

const LONGEST_TEXT = 200_000;

/** What is kept of a page. It holds no part of the parsed document. */
export interface Content {
  url: string;
  title: string;
  description: string;
  keywords: string[];
  language: string;
  icon: string | null;
  passages: Passage[];
  /** Text from the pages that it links to, when it has too little of its own. */
  nearby: string;
}

function withinLimit(passages: Passage[]): Passage[] {
  let room = LONGEST_TEXT;
  return passages.flatMap(({ kind, text }) => {
    const kept = room > 0 ? [{ kind, text: text.slice(0, room) }] : [];
    room -= text.length + PASSAGE_BREAK.length;
    return kept;
  });
}

export async function contentOf(
  page: Page,
  { frames, nearby }: Surroundings = { frames: [], nearby: '' },
): Promise<Content> {
  const parts = [page, ...frames];
  const passages = withinLimit(parts.flatMap(contentPassages));
  const title = parts.find((part) => part.title)?.title ?? '';
  const { description, keywords, icon, declaredLanguage } = page.meta;
  const language = await languageOf(passages, `${description} ${title}`, declaredLanguage);
  return { url: page.url, title, description, keywords, language, icon, passages, nearby };
}
