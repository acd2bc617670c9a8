import { list, LIST, type Library } from '../library/library';

export interface TextBlock {
  ids: number[];
  /** UTF-8, which is scanned as it is: decoding it would take longer than a search. */
  text: Buffer;
  lineStarts: Int32Array;
}

interface SignatureBlock {
  ids: number[];
  signatures: Int32Array;
}

const asWords = (bytes: Uint8Array): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** Keeps some columns of every block in memory, and reads only the blocks that were rewritten. */
function blocksOf<Block>(
  columns: string,
  blockFrom: (ids: number[], ...blobs: Uint8Array[]) => Block,
): (library: Library) => Block[] {
  const loaded = new WeakMap<Library, Map<number, Block>>();
  const current = (library: Library): Block[] => {
    const blocks = loaded.get(library) ?? new Map<number, Block>();
    loaded.set(library, blocks);
    const versions = new Set(library.ids('SELECT version FROM search_blocks'));
    for (const version of blocks.keys()) if (!versions.delete(version)) blocks.delete(version);
    const unread = library.tuples<[number, string, ...Uint8Array[]]>(
      `SELECT version, ids, ${columns} FROM search_blocks WHERE version IN ${LIST}`,
      list(versions),
    );
    for (const [version, ids, ...blobs] of unread)
      blocks.set(version, blockFrom(JSON.parse(ids) as number[], ...blobs));
    return [...blocks.values()];
  };
  return (library) => library.remember(current);
}

export const textBlocks = blocksOf('line_starts, text', (ids, lineStarts, text): TextBlock => ({
  ids,
  text: Buffer.from(text.buffer, text.byteOffset, text.length),
  lineStarts: asWords(lineStarts),
}));

export const signatureBlocks = blocksOf('signatures', (ids, signatures): SignatureBlock => ({
  ids,
  signatures: asWords(signatures),
}));
