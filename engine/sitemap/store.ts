import type { OutlineFacts } from '../../shared/outline';
import type { Library } from '../library/library';
import { type Outline, type OutlinePage, wasCutShort } from './outline';
import { pageKey } from './scope';

export function listOutlines(library: Library): (OutlineFacts & { id: number })[] {
  return library
    .tuples<[number, string]>('SELECT id, facts FROM outlines ORDER BY id DESC')
    .map(([id, facts]) => ({ id, ...(JSON.parse(facts) as OutlineFacts) }));
}

/** The outline that began at an address or has it as its home page, or else the latest that holds it. */
export function outlineIdFor(library: Library, url: string): number | undefined {
  const key = pageKey(url);
  return library.column<number>(
    `SELECT id FROM (
       SELECT id, 1 AS own FROM outlines WHERE ? IN (home_key, start_key)
       UNION ALL SELECT outline_id, 0 FROM outline_pages WHERE key = ?
     ) ORDER BY own DESC, id DESC LIMIT 1`,
    key,
    key,
  )[0];
}

export function loadOutline(library: Library, id: number): Outline {
  const [facts] = library.column<string>('SELECT facts FROM outlines WHERE id = ?', id);
  const pages = library
    .column<string>('SELECT page FROM outline_pages WHERE outline_id = ? ORDER BY position', id)
    .map((page) => JSON.parse(page) as OutlinePage);
  return { facts: JSON.parse(facts!) as OutlineFacts, pages };
}

/** Replaces the site's outline, unless this reading was cut short and found less. Says whether it did. */
export function saveOutline(library: Library, { facts, pages }: Outline): boolean {
  const homeKey = pages[0]!.key;
  const earlier = library.number(
    "SELECT facts ->> 'size' FROM outlines WHERE home_key = ?",
    homeKey,
  );
  if (wasCutShort(facts) && earlier > facts.size) return false;
  library.write(() => {
    library.run('DELETE FROM outlines WHERE home_key = ?', homeKey);
    const { id } = library.run(
      'INSERT INTO outlines (home_key, start_key, facts) VALUES (?, ?, ?)',
      homeKey,
      pageKey(facts.start),
      JSON.stringify(facts),
    );
    for (const [position, page] of pages.entries())
      library.run(
        'INSERT INTO outline_pages VALUES (?, ?, ?, ?)',
        id,
        position,
        page.key,
        JSON.stringify(page),
      );
  });
  return true;
}
