import { DatabaseSync } from '@photostructure/sqlite';
import { messageOf, UserError } from '../../../shared/errors';
import { valueOf } from '../../library/connection';
import type { Collector } from '../collector';
import { NotBookmarks, type Reader } from '../input';
import type { Loose } from '../loose';
import { withDatabaseCopy } from '../parsing/database-copy';
import { read as readTree } from './firefox-tree';

/** By the start of their GUID, which is also their name in the oldest files' table of roots. */
const ROOTS = new Map([
  ['menu', 'bookmarksMenuFolder'],
  ['toolbar', 'toolbarFolder'],
  ['unfiled', 'unfiledBookmarksFolder'],
  ['mobile', 'mobileFolder'],
  ['tags', 'tagsFolder'],
]);
const FOLDER = 2;
const PAGE_ROWS = 5000;

type Row = [
  id: number,
  parent: number,
  position: number,
  type: number,
  title: unknown,
  uri: unknown,
  added: unknown,
];
type Node = Loose & { parent: number; position: number; children?: Node[]; annos?: Loose[] };
type Select = <Columns>(sql: string) => Columns[];

/** Of `moz_places`, which is mostly history, only the rows that bookmarks point at are read. */
async function nodesById(select: Select, found: Collector): Promise<Map<number, Node>> {
  const nodes = new Map<number, Node>();
  for (let after = -1, rows; ; after = rows.at(-1)![0]) {
    rows = select<Row>(
      `SELECT json_array(b.id, b.parent, b.position, b.type, CAST(coalesce(b.title, p.title) AS TEXT),
                         CAST(p.url AS TEXT), b.dateAdded) AS row
       FROM moz_bookmarks b LEFT JOIN moz_places p ON p.id = b.fk
       WHERE b.id > ${Math.trunc(after)} AND b.type IN (1, 2) ORDER BY b.id LIMIT ${PAGE_ROWS}`,
    );
    for (const [id, parent, position, type, title, uri, dateAdded] of rows) {
      const children = type === FOLDER ? [] : undefined;
      nodes.set(id, { parent, position, title, uri, dateAdded, children });
    }
    if (rows.length < PAGE_ROWS || rows.at(-1)![0] <= after) return nodes;
    await found.pause();
  }
}

async function treeOf(select: Select, found: Collector): Promise<Loose> {
  const tables = select<string>(
    "SELECT json_quote(name) AS row FROM sqlite_master WHERE type = 'table'",
  );
  if (!tables.includes('moz_bookmarks') || !tables.includes('moz_places')) {
    throw new NotBookmarks('it is a database, but not the one with Firefox’s bookmarks');
  }
  const nodes = await nodesById(select, found);
  const roots = tables.includes('moz_bookmarks_roots')
    ? 'SELECT json_array(folder_id, root_name) AS row FROM moz_bookmarks_roots'
    : "SELECT json_array(id, rtrim(guid, '_')) AS row FROM moz_bookmarks WHERE type = 2";
  for (const [id, name] of select<[number, string]>(roots)) {
    const node = nodes.get(id);
    if (node) node.root = ROOTS.get(name);
  }
  if (tables.includes('moz_items_annos')) {
    const annotations = select<[number, string, string]>(
      `SELECT json_array(item_id, name, CAST(content AS TEXT)) AS row
       FROM moz_items_annos JOIN moz_anno_attributes a ON a.id = anno_attribute_id`,
    );
    for (const [id, name, value] of annotations) {
      const node = nodes.get(id);
      if (node) (node.annos ??= []).push({ name, value });
    }
  }
  // An entry whose folder is missing is kept, at the top.
  const children: Node[] = [];
  for (const node of nodes.values()) {
    if (node.parent === 0 && node.children) continue;
    const parent = nodes.get(node.parent);
    ((parent?.parent !== 0 && parent?.children) || children).push(node);
  }
  for (const node of nodes.values()) node.children?.sort((a, b) => a.position - b.position);
  return { children };
}

export const read: Reader = async (input, found) => {
  const tree = await withDatabaseCopy(input, async (path) => {
    const database = new DatabaseSync(path);
    // One JSON text crosses from SQLite several times faster than its rows would.
    const select: Select = (sql) => {
      const json = valueOf(database, `SELECT '[' || group_concat(row) || ']' FROM (${sql})`);
      return JSON.parse((json as string | null) ?? '[]') as never[];
    };
    try {
      return await treeOf(select, found);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(`the database is cut off or damaged (${messageOf(error)})`);
    } finally {
      database.close();
    }
  });
  await readTree(tree, found);
  return undefined;
};
