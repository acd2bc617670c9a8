import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isWithin } from '../../shared/topic-names';
import { because } from './because';
import { classify } from './classifier';
import { meaningOf } from './meaning';
import { topicPaths } from './tree';
import { embedText, similarity } from './word-vectors';

const page = 'https://example.com/p/1';
const topicOf = (title, url = page, method = undefined) => classify({ url, title }, method).topic;

const PLAIN = [
  ['Sourdough bread recipe for beginners', 'Home/Cooking'],
  ['Understanding ownership and lifetimes in Rust', 'Computers/Programming'],
  ['Exoplanet found by the Webb telescope', 'Science/Astronomy'],
  ['Sicilian defence: chess openings explained', 'Games/Board_Games'],
];

describe.each(['combined', 'megadocument'])('the %s method', (method) => {
  it.each(PLAIN)('files "%s"', (title, subject) => {
    expect(topicOf(title, page, method)).toMatch(new RegExp(`^${subject}`));
  });

  it('names the words that decided', () => {
    const evidence = { url: page, title: 'Some thoughts about sourdough' };
    expect(because(meaningOf(evidence), classify(evidence, method).topics[0], method)[0]).toBe(
      'sourdough',
    );
  });

  it.each(['', '🎉🎉🎉', 'xq7 zzkv 90812', 'ሰላም ለዓለም'])('leaves "%s" in Others', (title) => {
    const { topic, topics } = classify({ url: 'http://10.1.2.3/a8f3', title }, method);
    expect(topic).toBeNull();
    expect(new Set(topics).size).toBe(3);
  });

  it('answers any text with three real topics', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl(), fc.lorem());
    fc.assert(
      fc.property(text, text, text, (url, title, text) => {
        const { topic, topics, confidence } = classify({ url, title, text }, method);
        expect(topics.filter((path) => topicPaths().includes(path))).toHaveLength(3);
        expect(topic === null || isWithin(topics[0], topic)).toBe(true);
        expect(confidence).toBeGreaterThanOrEqual(0);
        expect(confidence).toBeLessThanOrEqual(1);
      }),
    );
  });
});

describe('the default method', () => {
  it('reads a bare address: run-together host names, paths and known sites', () => {
    expect(topicOf('', 'https://easyveganrecipes.net/')).toMatch(/^Home\/Cooking/);
    expect(topicOf('', 'https://example.com/marathon-training-plan')).toMatch(/^Sports\/Running/);
    expect(topicOf('', 'https://docs.python.org/3/')).toMatch(/Python$/);
  });

  it('takes nothing from a site that carries every subject', () => {
    expect(topicOf('YouTube', 'https://www.youtube.com/watch?v=Zx81kQ0a')).not.toMatch(/^Home/);
    const title = 'How to repot an orchid';
    expect(
      topicOf(`${title} - The New York Times`, 'https://www.nytimes.com/2020/01/a.html'),
    ).toMatch(/^Home\/Gardening/);
    expect(topicOf('The New York Times', 'https://www.nytimes.com/')).toMatch(/^News/);
  });

  it.each([
    'Die besten Rezepte zum Kochen und Backen',
    'Recettes de cuisine faciles',
    'Recetas de cocina con pollo',
  ])('files "%s"', (title) => {
    expect(topicOf(title)).toMatch(/^Home\/Cooking/);
  });

  it('files an opaque link by its description or its text, short or long', () => {
    const text = 'Prune tomato seedlings, add compost to the raised bed and mulch the soil. ';
    for (const extra of [{ description: text }, { text }, { text: text.repeat(5000) }])
      expect(classify({ url: page, title: 'Part 3', ...extra }).topic).toMatch(/^Home\/Gardening/);
  });

  it('reads the start of a very long title', () => {
    expect(topicOf('Tennis serve and backhand drills. '.repeat(400))).toMatch(/^Sports\/Tennis/);
  });
});

it('gives words of one meaning like vectors', () => {
  const likeness = (a, b) => similarity(embedText(a), embedText(b));
  expect(likeness('insomnia', "Why you can't sleep")).toBeGreaterThan(0.5);
  expect(likeness('insomnia', 'Rebuilding a carburettor')).toBeLessThan(0.25);
});
