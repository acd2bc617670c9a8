import { workerData } from 'node:worker_threads';
import { Filer } from '../filing/filer';
import { fileRun } from '../filing/source-context';
import { openSnapshot } from '../library/snapshot';
import { topicModel } from '../topics/model';
import { tableMemory, wordTable } from '../topics/word-table';
import { packFilings, unpackRun, type HelperData } from './filing-messages';

const { directory, port, answered, memory } = workerData as HelperData;
tableMemory(memory);
// The other thread may still be reading the file, so this is the time to load the model.
wordTable().readAhead();
topicModel();
const library = openSnapshot(directory);
const filer = new Filer(library);

port.on('message', (run: string | null) => {
  if (run === null) {
    library.close();
    port.close();
    return;
  }
  port.postMessage(packFilings(fileRun(filer, unpackRun(run))));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
