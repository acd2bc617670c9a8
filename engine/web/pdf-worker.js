// Plain JavaScript, so that a thread can start it by the same name from the source and from dist/.
import { parentPort, workerData } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

async function extract({ bytes, mostPages }) {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false });
  const pages = [];
  for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(items.map((item) => [item.str, item.height, item.transform[5], item.hasEOL]));
  }
  return { title: (await pdf.getMetadata()).info.Title, pages };
}

extract(workerData).then(
  (text) => parentPort.postMessage(text),
  (error) => {
    // PDF.js's own errors lose their message on the way out of a thread.
    throw new Error(error.message, { cause: error });
  },
);
