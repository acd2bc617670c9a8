import { parentPort, workerData } from 'node:worker_threads';
import { Filer } from '../filing/filer';
import { fileFolder } from '../filing/source-context';
import { openSnapshot } from '../library/snapshot';
import { topicModel } from '../topics/model';
import type { Answer, Run } from './shared-filer';

const library = openSnapshot(workerData as string);
const filer = new Filer(library);
topicModel();
const send = (answer: Answer): void => parentPort!.postMessage(answer);

parentPort!.on('message', (run: Run | null) => {
  if (!run) {
    library.close();
    parentPort!.close();
    return;
  }
  const filings = fileFolder(filer, run.entries, run.neighbours);
  send({
    filings: filings.map((filing) => ({ ...filing, signature: undefined })),
    // Each is a view of a pool, which would be copied whole.
    signatures: new Uint8Array(Buffer.concat(filings.map(({ signature }) => signature))),
  });
});
send({ filings: [], signatures: new Uint8Array() });
