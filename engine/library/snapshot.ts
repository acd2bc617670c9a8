import { connectToRead, mapIntoMemory } from './connection';
import { Library } from './library';

/** The library as it is now, to be read for as long as it takes while others change it. */
export function openSnapshot(directory: string): Library {
  const nothing = (): void => undefined;
  const snapshot = new Library(connectToRead(directory), directory, {
    emit: nothing,
    beforeCommit: nothing,
  });
  mapIntoMemory(snapshot.database);
  // The state is fixed by the first read.
  snapshot.database.exec('BEGIN; PRAGMA schema_version');
  return snapshot;
}
