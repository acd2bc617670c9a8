import { Lexicon } from '../engine/topics/lexicon';
import { packWeights } from '../engine/topics/packed-weights';
import type { Example } from './examples';
import { firstVectors } from './first-vectors';
import { foreignWords } from './foreign-words';
import { meaningsOf } from './meanings';
import { buildMegadocuments } from './megadocuments';
import { principalDirections } from './projection';
import { siteTable } from './site-table';
import { trainStudent } from './student';
import { chooseVocabulary, lexiconOf } from './vocabulary';
import { quantise, writeArrays, writeBytes } from './write-model';

const SAMPLE_EVERY = 16;
/** Words rarer than this in the tables may be foreign themselves. */
const LEAST_ENGLISH_FREQUENCY = 3e-6;

/** Writes the model's files, from examples that the teacher has relabelled. */
export async function buildModel(examples: Example[]): Promise<void> {
  const embedded = examples.filter(({ embedding }) => embedding);
  const embeddings = embedded.map(({ embedding }) => embedding!);
  const directions = await principalDirections(
    embeddings.filter((_, at) => at % SAMPLE_EVERY === 0),
  );
  const meanings = await meaningsOf(embedded, directions);

  const vocabulary = chooseVocabulary(examples);
  const english = lexiconOf(await firstVectors(vocabulary, directions, meanings));
  const { weights, ...biases } = trainStudent(
    examples,
    meanings,
    new Lexicon(english),
    english.features,
  );
  writeArrays('topics', { ...packWeights(weights), ...biases });

  const isEnglish = (word: string): boolean =>
    vocabulary.frequency(word) >= LEAST_ENGLISH_FREQUENCY;
  const foreign = await foreignWords(english.features, isEnglish);
  const { features, ...lexicon } = lexiconOf([...english.features, ...foreign]);
  const { vectors, scales } = quantise(features);
  writeArrays('lexicon', { ...lexicon, scales });
  writeBytes('word-vectors', vectors);
  const names = features.map(({ name }) => name);
  writeArrays('megadocuments', buildMegadocuments(examples, new Lexicon(lexicon), names));
  writeArrays('sites', siteTable(examples));
}
