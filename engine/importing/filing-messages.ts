import type { MessagePort } from 'node:worker_threads';
import type { Filing } from '../filing/filer';
import type { Clue, Run } from '../filing/source-context';
import { SIGNATURE_BYTES } from '../search/block-store';

export interface HelperData {
  directory: string;
  port: MessagePort;
  memory: SharedArrayBuffer;
  /** Counts the answers, so that the other thread can sleep until there is one. */
  answered: Int32Array<SharedArrayBuffer>;
}

// What crosses between the threads is JSON and bytes, so that no object is cloned for each link.

type PackedClue = [url: string, title: string, note: string, tags: readonly string[]];
type PackedRun = [names: readonly string[], links: PackedClue[], wanted: number[]];
type PackedFiling = [Filing['topic'], Filing['second'], Filing['reason'], number?];

export interface PackedFilings {
  json: string;
  signatures: Uint8Array;
}

export const packRun = ({ names, links, wanted }: Run): string =>
  JSON.stringify([
    names,
    links.map(({ url, title, note, tags }) => [url, title, note, tags]),
    wanted,
  ] satisfies PackedRun);

export function unpackRun(json: string): Run {
  const [names, links, wanted] = JSON.parse(json) as PackedRun;
  const clueOf = (link: PackedClue): Clue => ({
    url: link[0],
    title: link[1],
    note: link[2],
    tags: link[3],
  });
  return { names, links: links.map(clueOf), wanted };
}

export function packFilings(filings: Filing[]): PackedFilings {
  const signatures = new Uint8Array(filings.length * SIGNATURE_BYTES);
  const packed = filings.map(({ topic, second, reason, folderId, signature }, at): PackedFiling => {
    signatures.set(signature, at * SIGNATURE_BYTES);
    return folderId === undefined ? [topic, second, reason] : [topic, second, reason, folderId];
  });
  return { json: JSON.stringify(packed), signatures };
}

/** One string for each topic, where a message brings one for each link. */
const topics = new Map<string | null, string | null>();

export const unpackFilings = ({ json, signatures }: PackedFilings): Filing[] =>
  (JSON.parse(json) as PackedFiling[]).map((packed, at) => {
    if (!topics.has(packed[0])) topics.set(packed[0], packed[0]);
    return {
      topic: topics.get(packed[0]) ?? null,
      second: packed[1],
      reason: packed[2],
      folderId: packed[3],
      signature: signatures.subarray(at * SIGNATURE_BYTES, (at + 1) * SIGNATURE_BYTES),
    };
  });
