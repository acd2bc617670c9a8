import { parseAddress } from '../library/address';
import type { Library } from '../library/library';
import type { Fetcher } from '../web/fetcher';
import { isPublic } from '../web/private-address';

// An office's names often look public and resolve only in the office. Away from it they must not
// pass for dead sites, whose addresses an archive may be told, so the library remembers them.

/** By the address's spelling, or by where its name led before. */
export const isKnownAsPrivate = (library: Library, url: string): boolean =>
  !isPublic(url) ||
  library.number('SELECT count(*) FROM private_sites WHERE site = ?', parseAddress(url).site) > 0;

/** By where the address's name leads now, or else by what is known of it. */
export async function isPrivate(library: Library, fetcher: Fetcher, url: string): Promise<boolean> {
  const reach = URL.canParse(url) ? await fetcher.reachOf(url) : undefined;
  return reach ? reach !== 'public' : isKnownAsPrivate(library, url);
}

export function rememberPrivacy(library: Library, site: string, isPrivate: boolean): void {
  library.run(
    isPrivate
      ? 'INSERT OR IGNORE INTO private_sites VALUES (?)'
      : 'DELETE FROM private_sites WHERE site = ?',
    site,
  );
}
