import { OTHERS_ID } from '../../shared/folder';
import type { Reason } from '../folders/placements';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { because } from '../topics/because';
import { meaningOf } from '../topics/meaning';
import { lessonsOf } from './lessons';
import type { Link } from './link-vectors';
import { sourceHints } from './source-context';

interface Placed extends Link {
  topic: string | null;
  folderId: number;
  reason: Reason;
}

const quoted = (words: string[]): string => words.map((word) => `“${word}”`).join(', ');

function byWords({ url, title, topic }: Placed): string {
  const words = topic === null ? [] : because(meaningOf({ url, title }), topic);
  return words.length > 0 ? `Filed by ${quoted(words)}.` : 'Filed by its title and address.';
}

function byLesson(library: Library, placed: Placed): string {
  const { name } = folderTree(library).get(placed.folderId);
  const example = lessonsOf(library).closestExample(placed, placed.folderId);
  return example
    ? `It is like “${example.title || example.url}”, which you keep in ${name}.`
    : `It fits the name of your folder ${name}.`;
}

function byContext(library: Library, id: number): string {
  const hints = sourceHints(library, id);
  return `Filed by ${hints.length > 0 ? `${quoted(hints)} and ` : ''}the links beside it in its source.`;
}

/** Why a bookmark is where it is, in one line. */
export function explainPlacement(library: Library, id: number): string {
  const [placed] = library.all<Placed>(
    `SELECT url, title, topic, folder_id AS folderId, reason
     FROM bookmarks JOIN placements ON bookmark_id = id WHERE id = ? ORDER BY reason = 'second'`,
    id,
  );
  if (!placed) return 'It is in the Trash.';
  if (placed.reason === 'user') return 'You put it here.';
  if (placed.folderId === OTHERS_ID && placed.reason !== 'kept')
    return 'Its title and address say too little to be sure of a topic.';
  switch (placed.reason) {
    case 'user-topic':
      return 'You chose its topic.';
    case 'kept':
      return 'You had it in this folder when it was imported.';
    case 'lesson':
      return byLesson(library, placed);
    case 'context':
      return byContext(library, id);
    case 'page':
      return 'Filed by the text of its page.';
    case 'directory':
      return 'The Open Directory lists it under this topic.';
    case 'model':
    case 'second':
      return byWords(placed);
  }
}
