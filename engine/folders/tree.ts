import { UserError } from '../../shared/errors';
import { OTHERS_ID, type Folder } from '../../shared/folder';
import { parentTopic } from '../../shared/topic-names';
import type { Library } from '../library/library';
import { fold } from '../text/words';

export interface StoredFolder extends Folder {
  adoptedAs: string | null;
  /** The user renamed it, moved it or declined an offer, so it is not reshaped unasked. */
  settled: boolean;
}

type FolderTuple = [number, number | null, string, string | null, number, string | null, number];

/** The folders in memory. Changes made through it go to the library and to this copy alike. */
export class FolderTree {
  private readonly byId = new Map<number, StoredFolder>();
  private readonly byTopic = new Map<string, StoredFolder>();
  private readonly byParent = new Map<number | null, Set<StoredFolder>>();
  private readonly byName = new Map<string, StoredFolder>();
  /** Topics whose folder the user deleted (true) or merged away (false). */
  readonly retired: Map<string, boolean>;

  constructor(readonly library: Library) {
    const rows = library.gather<FolderTuple>(
      'json_array(id, parent_id, name, topic, is_own, adopted_as, settled)',
      'folders',
    );
    for (const [id, parentId, name, topic, isOwn, adoptedAs, settled] of rows) {
      this.index({ id, parentId, name, topic, isOwn: !!isOwn, adoptedAs, settled: !!settled });
    }
    const retired = library.tuples<[string, number]>('SELECT topic, deleted FROM retired_topics');
    this.retired = new Map(retired.map(([topic, deleted]) => [topic, !!deleted]));
  }

  get all(): StoredFolder[] {
    return [...this.byId.values()];
  }

  has(id: number): boolean {
    return this.byId.has(id);
  }

  get(id: number): StoredFolder {
    const folder = this.byId.get(id);
    if (!folder) throw new UserError('That folder no longer exists.');
    return folder;
  }

  children(parentId: number | null): StoredFolder[] {
    return [...(this.byParent.get(parentId) ?? [])];
  }

  /** As they are shown: by name, with Others last. */
  sortedChildren(parentId: number | null): StoredFolder[] {
    return this.children(parentId)
      .map((folder) => ({ folder, key: folder.id === OTHERS_ID ? '\uffff' : sortKey(folder.name) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ folder }) => folder);
  }

  childNamed(parentId: number | null, name: string): StoredFolder | undefined {
    return this.byName.get(nameKey(parentId, name));
  }

  /** The folder and all below it, parents first. */
  subtree(id: number): StoredFolder[] {
    const found = [this.get(id)];
    for (const folder of found) for (const child of this.children(folder.id)) found.push(child);
    return found;
  }

  /** The folders from the root down to this one. */
  lineage(id: number): StoredFolder[] {
    const folder = this.get(id);
    return folder.parentId === null ? [folder] : [...this.lineage(folder.parentId), folder];
  }

  path(id: number): string[] {
    return this.lineage(id).map(({ name }) => name);
  }

  ofTopic(topic: string): StoredFolder | undefined {
    return this.byTopic.get(topic);
  }

  /** The deepest folder that exists on a topic's path. */
  nearestTo(topic: string): StoredFolder | undefined {
    return topic ? (this.byTopic.get(topic) ?? this.nearestTo(parentTopic(topic))) : undefined;
  }

  /** `name`, or "name 2" and so on when a sibling has it. */
  freeName(parentId: number | null, name: string): string {
    let free = name;
    for (let count = 2; this.childNamed(parentId, free); count++) free = `${name} ${count}`;
    return free;
  }

  create(fields: Pick<Folder, 'parentId' | 'name'> & Partial<StoredFolder>): StoredFolder {
    const { id } = this.library.run("INSERT INTO folders (name) VALUES ('')");
    const folder = { topic: null, isOwn: false, adoptedAs: null, settled: false, ...fields, id };
    this.store(folder);
    return folder;
  }

  update(folder: StoredFolder, changes: Partial<StoredFolder>): void {
    this.unindex(folder);
    this.store(Object.assign(folder, changes));
  }

  /** Removes an emptied folder. When the user did it, its topic is retired. */
  remove(folder: StoredFolder, how: 'deleted' | 'merged' | 'automatically'): void {
    this.library.run('DELETE FROM folders WHERE id = ?', folder.id);
    this.unindex(folder);
    if (folder.topic === null || how === 'automatically') return;
    const deleted = how === 'deleted';
    this.retired.set(folder.topic, deleted);
    this.library.run('INSERT OR REPLACE INTO retired_topics VALUES (?, ?)', folder.topic, +deleted);
  }

  private store(folder: StoredFolder): void {
    const { id, parentId, name, topic, isOwn, adoptedAs, settled } = folder;
    this.library.run(
      'UPDATE folders SET (parent_id, name, topic, is_own, adopted_as, settled) = (?, ?, ?, ?, ?, ?) WHERE id = ?',
      ...[parentId, name, topic, +isOwn, adoptedAs, +settled, id],
    );
    if (topic !== null && this.retired.delete(topic)) {
      this.library.run('DELETE FROM retired_topics WHERE topic = ?', topic);
    }
    this.index(folder);
  }

  private index(folder: StoredFolder): void {
    this.byId.set(folder.id, folder);
    this.byName.set(nameKey(folder.parentId, folder.name), folder);
    if (folder.topic !== null) this.byTopic.set(folder.topic, folder);
    const siblings = this.byParent.get(folder.parentId) ?? new Set();
    this.byParent.set(folder.parentId, siblings.add(folder));
  }

  private unindex(folder: StoredFolder): void {
    this.byId.delete(folder.id);
    this.byName.delete(nameKey(folder.parentId, folder.name));
    if (folder.topic !== null) this.byTopic.delete(folder.topic);
    this.byParent.get(folder.parentId)?.delete(folder);
  }
}

/** Names in the order that people expect: case and accents aside, and "Box 2" before "Box 10". */
const sortKey = (name: string): string =>
  fold(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

const nameKey = (parentId: number | null, name: string): string =>
  `${parentId ?? ''}/${name.toLowerCase()}`;

const load = (library: Library): FolderTree => new FolderTree(library);

/** The present tree: shared between readers, and a fresh copy inside a transaction. */
export const folderTree = (library: Library): FolderTree => library.remember(load);

export function refuseOthers(folderId: number | null, action: string): void {
  if (folderId === OTHERS_ID) throw new UserError(`Others cannot ${action}.`);
}
