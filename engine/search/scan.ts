import type { Library } from '../library/library';
import { FIELDS, LINES_A_BLOCK } from './block-store';
import { textBlocks, type TextBlock } from './blocks';
import type { Matcher } from './matcher';
import { Needle } from './needle';
import type { Scores } from './scores';
import { SPACE, Vocabulary } from './vocabulary';
import { wordIndexOf, type WordIndex } from './word-index';

const FIELD_WEIGHTS: Record<(typeof FIELDS)[number], number> = {
  title: 1,
  tags: 0.9,
  address: 0.6,
  note: 0.5,
};
const WEIGHTS = FIELDS.map((field) => FIELD_WEIGHTS[field]);

function raiseLine(scores: Scores, block: TextBlock, line: number, quality: number): void {
  // Of two titles that hold a word, the shorter is more about it.
  const length = block.lineStarts[line + 1]! - 1 - block.lineStarts[line]!;
  const weight = WEIGHTS[line % WEIGHTS.length]! * (1 + 6 / (length + 30));
  scores.raise(block.ids[(line / WEIGHTS.length) | 0]!, quality * weight);
}

/** Raises the scores by the text of these blocks. */
export function scanText(blocks: TextBlock[], matcher: Matcher, scores: Scores): void {
  const finds = new Vocabulary();
  const qualities: number[] = [];
  /** Of the whole words that a find touches. */
  const qualityOf = (text: Buffer, start: number, last: number): number => {
    while (text[start] !== SPACE) start--;
    while (text[last] !== SPACE) last++;
    const found = finds.numberOf(text, start + 1, last);
    return (qualities[found] ??= matcher.quality(finds.wordOf(found)));
  };
  const scanBlock = (block: TextBlock, needle: Needle): void => {
    const { text, lineStarts } = block;
    for (let line = 0, at = needle.find(text, 0); at >= 0; at = needle.find(text, at + 1)) {
      while (lineStarts[line + 1]! <= at) line++;
      raiseLine(scores, block, line, qualityOf(text, at, at + needle.length - 1));
    }
  };
  for (const needle of matcher.needles.map((text) => new Needle(text)))
    for (const block of blocks) scanBlock(block, needle);
}

/** Raises the scores by those of the index's blocks that are among `current`. */
function lookUp(index: WordIndex, current: Set<TextBlock>, matcher: Matcher, scores: Scores): void {
  const { vocabulary, lines, starts } = index;
  const blocks = index.blocks.map((block) => (current.has(block) ? block : undefined));
  const raiseLinesOf = (word: number, quality: number): void => {
    for (let at = starts[word]!; at < starts[word + 1]!; at++) {
      const block = blocks[(lines[at]! / LINES_A_BLOCK) | 0];
      if (block) raiseLine(scores, block, lines[at]! % LINES_A_BLOCK, quality);
    }
  };
  const { text } = vocabulary;
  for (const needle of matcher.needles.map((one) => new Needle(one))) {
    for (let word = 0, at = needle.find(text, 0); at >= 0; at = needle.find(text, at + 1)) {
      while (vocabulary.starts[word + 1]! <= at + 1) word++;
      const quality = matcher.quality(vocabulary.wordOf(word));
      if (quality > 0) raiseLinesOf(word, quality);
    }
  }
}

/** Raises the scores to each bookmark's best match in its own text. */
export function scanBookmarks(library: Library, matcher: Matcher, scores: Scores): void {
  const blocks = new Set(textBlocks(library));
  const index = wordIndexOf(library);
  if (index && !matcher.text.includes(' ')) {
    lookUp(index, blocks, matcher, scores);
    for (const block of index.blocks) blocks.delete(block);
  }
  scanText([...blocks], matcher, scores);
}
