import { workerData } from 'node:worker_threads';
import { Filer } from '../filing/filer';
import { fileRun } from '../filing/source-context';
import type { Library } from '../library/library';
import { openSnapshot } from '../library/snapshot';
import { topicModel } from '../topics/model';
import { tableMemory, wordTable } from '../topics/word-table';
import { packFilings, unpackRun, type HelperData } from './filing-messages';

const { directory, port, answered, memory } = workerData as HelperData;
tableMemory(memory);
// The other thread may still be reading the file, so this is the time to load the model.
wordTable().readAhead();
topicModel();
// Opened at the first run, since a reader that outlasts the engine leaves the library's log behind.
let library: Library | undefined;
let filer: Filer | undefined;

port.on('message', (run: string | null) => {
  if (run === null) {
    library?.close();
    port.close();
    return;
  }
  filer ??= new Filer((library = openSnapshot(directory)));
  port.postMessage(packFilings(fileRun(filer, unpackRun(run))));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
