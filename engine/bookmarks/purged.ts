import type { Library } from '../library/library';

// A digest is enough to know an address again, and does not say what the user deleted.
// Most commands need none, so the module is not loaded for them.
const digestOf = (identity: string): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', identity, 'base64').slice(0, 22);

export function rememberPurged(library: Library, identity: string): void {
  library.run('INSERT OR IGNORE INTO purged_addresses VALUES (?)', digestOf(identity));
}

/** Returns a test for addresses that were deleted for good. */
export function purgedTest(library: Library): (identity: string) => boolean {
  const digests = new Set(library.column<string>('SELECT digest FROM purged_addresses'));
  return (identity) => digests.size > 0 && digests.has(digestOf(identity));
}
