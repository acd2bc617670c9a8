import { parentPort, workerData } from 'node:worker_threads';
import { Filer } from '../filing/filer';
import { fileRun } from '../filing/source-context';
import { openSnapshot } from '../library/snapshot';
import { packFilings, unpackRun } from './filing-messages';

const port = parentPort!;
const library = openSnapshot(workerData as string);
const filer = new Filer(library);

port.on('message', (run: string | null) => {
  if (run === null) {
    library.close();
    port.close();
  } else port.postMessage(packFilings(fileRun(filer, unpackRun(run))));
});
