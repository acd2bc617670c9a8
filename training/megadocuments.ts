import { isStopWord, stem } from '../engine/text/terms';
import { Features } from '../engine/topics/features';
import type { Lexicon } from '../engine/topics/lexicon';
import type { MegadocumentArrays } from '../engine/topics/megadocuments';
import { topicTree } from '../engine/topics/tree';
import { Tally } from '../shared/tally';
import type { Example } from './examples';

/** A stem is listed under the topics where it weighs most. */
const MOST_TOPICS = 10;
const LEAST_WEIGHT = 0.002;

function numberStems(names: string[]): { stems: Uint32Array; count: number } {
  const numbers = new Map([['', 0]]);
  const stems = Uint32Array.from(names, (name) => {
    const word = name.replace(/^[/:]/, '');
    const key = /^[.\d]| /.test(word) || word.length < 2 || isStopWord(word) ? '' : stem(word);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  });
  return { stems, count: numbers.size };
}

/** Joins each topic's examples into one document, and weighs its stems by TF-IDF. */
export function buildMegadocuments(
  examples: Example[],
  lexicon: Lexicon,
  names: string[],
): MegadocumentArrays {
  const { stems, count } = numberStems(names);
  const documents = topicTree().paths.map(() => new Tally<number>());
  for (const { parts, title, description, targets, weight } of examples) {
    const likely = targets.filter(({ share }) => share >= 0.3);
    if (likely.length === 0) continue;
    const { rows, weights } = new Features(lexicon).addLink(parts, title, description);
    for (const { topic, share } of likely) {
      const document = documents[topic]!;
      rows.forEach((row, at) => {
        const stem = stems[row]!;
        if (stem) document.add(stem, weights[at]! * weight * share);
      });
    }
  }
  // In documents this long nearly every stem occurs, so one counts only where it is said often.
  const spread = new Float32Array(count);
  const sizes = documents.map((document) => [...document.values()].reduce((a, b) => a + b, 0));
  documents.forEach((document, topic) => {
    for (const [stem, said] of document)
      spread[stem]! += Math.min(1, (1000 * said) / sizes[topic]!);
  });
  const idfs = spread.map((topics) => (topics ? Math.log(documents.length / (1 + topics)) : 0));
  const postings = Array.from({ length: count }, (): [topic: number, weight: number][] => []);
  documents.forEach((document, topic) => {
    const weighed = [...document].map(
      ([stem, said]) => [stem, Math.sqrt(said) * idfs[stem]!] as const,
    );
    const length = Math.sqrt(weighed.reduce((sum, [, weight]) => sum + weight * weight, 0));
    for (const [stem, weight] of weighed)
      if (weight / length >= LEAST_WEIGHT) postings[stem]!.push([topic, weight / length]);
  });
  const kept = postings.map((list) => list.sort((a, b) => b[1] - a[1]).slice(0, MOST_TOPICS));
  let total = 0;
  return {
    stems,
    idfs,
    starts: Uint32Array.from([0, ...kept.map((list) => (total += list.length))]),
    topics: Uint16Array.from(kept.flat(), ([topic]) => topic),
    roots: Uint8Array.from(kept.flat(), ([, weight]) => Math.round(255 * Math.sqrt(weight))),
  };
}
