import { eng } from 'stopword';
import { readProfiles } from '../../training/profiles';
import { seededRandom } from '../../training/random';

const WORDS_A_PARAGRAPH = 60;

/** Small words, then the words of real subjects, in order of how often the made-up pages use them. */
const VOCABULARY = [
  ...new Set([
    'the',
    'of',
    ...eng,
    ...readProfiles().flatMap(
      ({ titles, terms }) =>
        [...titles, ...terms]
          .join(' ')
          .toLowerCase()
          .match(/[a-z]{3,}/g) ?? [],
    ),
  ]),
];

const ranked = (rank: number): string => VOCABULARY.slice(rank).find(({ length }) => length > 5)!;

export const PAGE_QUERIES = {
  'Common words': `${ranked(130)} ${ranked(150)} ${ranked(170)}`,
  'Rare words': `${ranked(9000)} ${ranked(15_000)}`,
  'A phrase': `"the ${ranked(140)} of ${ranked(200)}"`,
  'A word left out, and a filter': `${ranked(400)} -${ranked(135)} after:2015`,
};

/** Paragraphs whose words follow Zipf's law, as those of real pages do. The same ones for a seed. */
export function paragraphs(seed: number, count: number): string[] {
  const random = seededRandom(seed);
  const word = (): string => VOCABULARY[Math.floor(VOCABULARY.length ** random()) - 1]!;
  return Array.from(
    { length: count },
    () => `${Array.from({ length: WORDS_A_PARAGRAPH }, word).join(' ')}.`,
  );
}

/** About 130 kB, like a news page: 900 words among menus, teasers, styles and scripts. */
export function newsPage(seed: number): string {
  const [title, ...body] = paragraphs(seed, 16);
  const repeat = (count: number, part: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => part(at)).join('\n');
  const item = (at: number): string =>
    `<li class="list-item list-item--plain" data-position="${at}"><div class="wrap"><a class="link" href="/section/${seed}/${at}"><span>${VOCABULARY[200 + at]!}</span></a></div></li>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title!.slice(0, 60)}</title>
    <style>${repeat(500, (at) => `.rule-${at}{margin:0 ${at}px;color:#333;display:flex}`)}</style>
    <script>${repeat(900, (at) => `window.settings[${at}] = { slot: "unit-${at}", lazy: true };`)}</script></head>
    <body><nav><ul>${repeat(150, item)}</ul></nav><main><article><h1>${title!.slice(0, 60)}</h1>
    ${body.map((text) => `<p>${text}</p>`).join('')}</article><aside><ul>${repeat(100, item)}</ul></aside></main>
    <footer><ul>${repeat(60, item)}</ul></footer></body></html>`;
}
