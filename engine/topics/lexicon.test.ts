import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findKey, hashOf, indexKeys } from './keys';
import { Lexicon } from './lexicon';

test('every key is found at its place, and no other', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer()), fc.integer(), (hashes, other) => {
      const { keys, keyStarts } = indexKeys(hashes);
      for (const hash of [...hashes, other])
        expect(findKey(keys, keyStarts, hash)).toBe(keys.indexOf(hash >>> 0));
    }),
  );
});

test('a run of letters splits into its likeliest words, past letters that fit none', () => {
  const costs = { chess: 90, tactics: 100, tac: 130, tics: 130, he: 50, secret: 0 };
  const words = Object.keys(costs).sort((a, b) => (hashOf(a) >>> 0) - (hashOf(b) >>> 0));
  const lexicon = new Lexicon({
    ...indexKeys(words.map((word) => hashOf(word))),
    costs: Uint8Array.from(words, (word) => costs[word]),
  });
  expect(lexicon.split('chesstactics')).toEqual(['chess', 'tactics']);
  expect(lexicon.split('xchessqsecret')).toEqual(['chess']);
});
