import type { Passage } from '../../shared/passage';
import { words } from '../text/words';

const ENOUGH_TO_TELL = 80;
/** Frequent in English, and rare as words of other languages. */
const ENGLISH = /^(the|and|of|that|with|you|your|this|are|from|have|it|not|be|which|they|our)$/;
/** The share of a text's letters that they make up. */
const PLAINLY_ENGLISH = 0.06;

function isPlainlyEnglish(sample: string): boolean {
  const all = words(sample);
  const english = all.filter((word) => ENGLISH.test(word));
  // By length, since a run of Chinese is one word.
  return (
    new Set(english).size > 2 && english.join('').length >= PLAINLY_ENGLISH * all.join('').length
  );
}

/** The ISO 639 code of a text's language, or empty. Templates often declare the wrong one, so the text decides. */
export async function languageOf(
  passages: Passage[],
  summary: string,
  declared: string,
): Promise<string> {
  const prose = passages
    .filter(({ kind }) => kind !== 'code')
    .slice(0, 30)
    .map(({ text }) => text.slice(0, 400));
  const sample = [...prose.sort((a, b) => b.length - a.length), summary].join(' ').slice(0, 600);
  if (sample.length < ENOUGH_TO_TELL) return declared;
  // The detector takes longer to load than all the rest of reading a page.
  if (['', 'en'].includes(declared) && isPlainlyEnglish(sample)) return 'en';
  const { eld } = await import('eld/extrasmall');
  if (declared && !Object.values(eld.info().Languages).includes(declared)) return declared;
  const found = eld.detect(sample);
  return found.isReliable() ? found.language : declared;
}
