import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { checkedCall } from './checked-call';
import { Engine } from './engine';
import { READER_FLAG, type HostSide, type WorkerSide } from './worker-protocol';

const FOLLOW_INTERVAL_MS = 500;

const port = parentPort!;
const engine = new Engine(workerData as string);

const host = createBirpc<HostSide, WorkerSide>(
  {
    call: (name, input) => checkedCall(engine.call, name, input),
    grant: (file) => engine.files.grant(file),
    close: () => {
      clearInterval(following);
      return engine.close();
    },
  },
  {
    post: (message) => port.postMessage(message),
    on: (receive) => port.on('message', receive),
    eventNames: ['event'],
  },
);

engine.subscribe((event) => void host.event(event));
const following = setInterval(() => void engine.followLibraryFile(), FOLLOW_INTERVAL_MS);
if (!process.argv.includes(READER_FLAG)) void engine.startServices();
