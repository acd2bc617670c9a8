import type { Match, Range, Row } from '../../shared/bookmark';
import { topicNames } from '../../shared/topic-names';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { readableAddress } from '../text/readable-address';
import { isStopWord } from '../text/terms';
import { fold } from '../text/words';
import { mayMatch, type Matcher } from './matcher';
import { forPages, likelyPassages } from './page-text';
import type { Hits } from './search';

const WORD = /[\p{L}\p{N}\p{M}]+(?:\+\+|#)?/gu;
const LONGEST_MARKED = 20_000;
/** Short enough that the match still shows in a narrow column. */
const BEFORE_MARK = 20;
const SNIPPET_LENGTH = 160;

/** Where the matchers match in text as the user sees it, in order and without overlaps. */
function marksIn(text: string, matchers: Matcher[]): Range[] {
  if (!mayMatch(matchers)(text)) return [];
  const tokens = [...text.slice(0, LONGEST_MARKED).matchAll(WORD)].map(({ 0: word, index }) => ({
    folded: fold(word),
    start: index,
    end: index + word.length,
  }));
  const marks: Range[] = [];
  const wordCounts = matchers.map((matcher) => matcher.text.split(' ').length);
  for (let at = 0; at < tokens.length; at++) {
    for (const [index, { text: term, quality }] of matchers.entries()) {
      const last = Math.min(at + wordCounts[index]!, tokens.length) - 1;
      let found = tokens[at]!.folded;
      for (let next = at + 1; next <= last; next++) found += ` ${tokens[next]!.folded}`;
      if (quality(found) === 0) continue;
      const [start, end] = [tokens[at]!.start, tokens[last]!.end];
      const offset = found.length === end - start ? found.indexOf(term) : -1;
      marks.push(offset < 0 ? [start, end] : [start + offset, start + offset + term.length]);
      at = last;
      break;
    }
  }
  return marks;
}

function snippetOf(text: string, matchers: Matcher[]): Match['snippet'] {
  const [first] = marksIn(text, matchers);
  if (!first) return null;
  const lead = text.slice(Math.max(0, first[0] - BEFORE_MARK), first[0]);
  const start = first[0] <= BEFORE_MARK ? 0 : first[0] - lead.replace(/^\S*\s/, '').length;
  const end = start + SNIPPET_LENGTH;
  const cut = `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
  const shown = cut.toWellFormed().replace(/\s+/g, ' ');
  return { text: shown, marks: marksIn(shown, matchers) };
}

/** Where else a bookmark can match, the most telling first. Read only as far as needed. */
function* otherTexts(library: Library, row: Row): Generator<string> {
  yield row.tags.join(', ');
  yield* library.column<string>(
    'SELECT note FROM bookmarks WHERE id = ?1 UNION ALL SELECT text FROM extra_texts WHERE bookmark_id = ?1',
    row.id,
  );
  yield readableAddress(row.url);
  if (row.topic) yield topicNames(row.topic).join(' › ');
  for (const folderId of row.folderIds) yield folderTree(library).path(folderId).join(' › ');
  const sourceFolders = library.column<string>(
    'SELECT path FROM entries JOIN source_folders ON source_folders.id = source_folder_id WHERE bookmark_id = ?',
    row.id,
  );
  for (const path of sourceFolders) yield (JSON.parse(path) as string[]).join(' › ');
}

/** Shows why a row is among the hits. */
export function matchOf(library: Library, row: Row, { matchers, byMeaning }: Hits): Match {
  const match = {
    title: marksIn(row.title, matchers),
    site: marksIn(row.site, matchers),
    byMeaning: byMeaning.has(row.id),
  };
  const missing = matchers.filter(
    (matcher) => marksIn(`${row.title} ${row.site}`, [matcher]).length === 0,
  );
  // A small word would put the snippet wherever it first occurs.
  const isTelling = ({ text }: Matcher): boolean => !isStopWord(text);
  const unseen = matchers.some(isTelling) ? missing.filter(isTelling) : missing;
  if (unseen.length > 0 && !match.byMeaning) {
    for (const text of otherTexts(library, row)) {
      const snippet = snippetOf(text, unseen);
      if (snippet) return { ...match, snippet };
    }
    const inPage = forPages(unseen);
    for (const passage of likelyPassages(library, row.id, inPage)) {
      const snippet = snippetOf(passage, inPage);
      if (snippet) return { ...match, snippet };
    }
  }
  return { ...match, snippet: null };
}
