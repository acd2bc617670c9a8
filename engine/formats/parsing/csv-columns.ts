import { NotBookmarks } from '../input';

/** The names that services and people give each column, best first, without spaces or case. */
const NAMES = {
  url: ['url', 'uri', 'link', 'href', 'webaddress', 'address', 'website', 'site'],
  title: ['title', 'name', 'pagetitle', 'titel', 'titre', 'título'],
  note: ['note', 'notes', 'comment', 'comments', 'description', 'selection', 'excerpt'],
  tags: ['tags', 'tag', 'labels', 'keywords', 'documenttags'],
  folder: ['folder', 'folders', 'folderpath', 'category', 'collection', 'path'],
  added: [
    'added',
    'timeadded',
    'dateadded',
    'created',
    'createdat',
    'timestamp',
    'saveddate',
    'saved',
    'date',
  ],
};

type Field = keyof typeof NAMES;

export interface Columns {
  /** For each field, the columns that can hold it, best first. */
  of: Record<Field, number[]>;
  service?: 'pocket' | 'instapaper';
}

const columnsBy = (find: (field: Field) => number[]): Columns['of'] => ({
  url: find('url'),
  title: find('title'),
  note: find('note'),
  tags: find('tags'),
  folder: find('folder'),
  added: find('added'),
});

const isAddress = (cell: string): boolean => /^\s*(https?:\/\/|www\.)\S+\s*$/i.test(cell);

/** The columns, if this row is a header. */
export function namedColumns(row: string[]): Columns | undefined {
  const names = row.map((cell) => cell.toLowerCase().replace(/[\s_-]/g, ''));
  const of = columnsBy((field) =>
    NAMES[field].map((name) => names.indexOf(name)).filter((at) => at >= 0),
  );
  if (of.url.length === 0 || row.some(isAddress)) return undefined;
  // Browsers export passwords and history in the same form, and often in the same zip.
  if (names.some((name) => /password|^visit(count|time)$/.test(name))) {
    throw new NotBookmarks('it holds passwords or history, not bookmarks');
  }
  if (names.includes('timeadded')) return { of, service: 'pocket' };
  return { of, service: names.includes('selection') ? 'instapaper' : undefined };
}

/** For a table without a header that we know: an address, and the first other cell as its title. */
export function guessedColumns(row: string[]): Columns | undefined {
  const url = row.findIndex(isAddress);
  if (url < 0) return undefined;
  const title = row.findIndex((cell, at) => at !== url && /\p{L}/u.test(cell));
  const known: Partial<Columns['of']> = { url: [url], title: [title] };
  return { of: columnsBy((field) => known[field] ?? []) };
}
