import { quietProgress } from '../host/jobs';
import type { Library } from '../library/library';
import { LINES_A_BLOCK } from './block-store';
import { textBlocks, type TextBlock } from './blocks';
import { SPACE, Vocabulary } from './vocabulary';

/**
 * The lines that hold each word. It pays only where the user types, so it is built in memory, and
 * costs an import nothing. Blocks that are written later are not in it, and are scanned instead.
 */
export interface WordIndex {
  blocks: TextBlock[];
  vocabulary: Vocabulary;
  /** Lines are counted through all the blocks. Those of one word stand together. */
  lines: Int32Array;
  /** Where each word's lines start in `lines`, and where the last word's end. */
  starts: Int32Array;
}

/** Scanning this many blocks takes no time to speak of. */
const MOST_UNINDEXED = 16;

const indexes = new WeakMap<Library, { built?: WordIndex; building?: Promise<void> }>();

export const wordIndexOf = (library: Library): WordIndex | undefined => indexes.get(library)?.built;

/** The number of each word, with a -1 at the end of each line. */
function numberWords({ text, lineStarts }: TextBlock, vocabulary: Vocabulary): Int32Array {
  const words = new Int32Array(text.length);
  let count = 0;
  for (let line = 1; line < lineStarts.length; line++) {
    const lineEnd = lineStarts[line]!;
    for (let start = lineStarts[line - 1]! + 1, end = start; end < lineEnd; end++) {
      if (text[end] !== SPACE) continue;
      words[count++] = vocabulary.numberOf(text, start, end);
      start = end + 1;
    }
    words[count++] = -1;
  }
  return words.slice(0, count);
}

async function build(blocks: TextBlock[]): Promise<WordIndex> {
  const { breathe } = quietProgress();
  const vocabulary = new Vocabulary();
  const numbered: Int32Array[] = [];
  for (const block of blocks) {
    numbered.push(numberWords(block, vocabulary));
    await breathe();
  }
  const eachWord = async (visit: (word: number, line: number) => void): Promise<void> => {
    for (const [block, words] of numbered.entries()) {
      visitWords(words, block * LINES_A_BLOCK, visit);
      await breathe();
    }
  };
  // A counting sort: each word's place moves from the end of its stretch to the start.
  const starts = new Int32Array(vocabulary.starts.length);
  await eachWord((word) => starts[word]!++);
  for (let word = 1; word < starts.length; word++) starts[word]! += starts[word - 1]!;
  const lines = new Int32Array(starts.at(-1)!);
  await eachWord((word, line) => (lines[--starts[word]!] = line));
  return { blocks, vocabulary, lines, starts };
}

function visitWords(
  words: Int32Array,
  firstLine: number,
  visit: (word: number, line: number) => void,
): void {
  for (let line = firstLine, at = 0; at < words.length; at++) {
    if (words[at]! < 0) line++;
    else visit(words[at]!, line);
  }
}

/** Builds the index, unless it is nearly up to date. Searches go on meanwhile. */
export async function refreshWordIndex(library: Library): Promise<void> {
  const state = indexes.get(library) ?? {};
  indexes.set(library, state);
  const blocks = textBlocks(library);
  const indexed = new Set(state.built?.blocks);
  if (state.built && blocks.filter((block) => !indexed.has(block)).length <= MOST_UNINDEXED) return;
  await (state.building ??= build(blocks).then((built) => void indexes.set(library, { built })));
}
