import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Tally } from '../../shared/tally';
import { FULLER_NAMES, topicLabel } from '../../shared/topic-label';
import { assetPath } from '../assets';

const topics = readFileSync(assetPath('topics.txt'), 'utf8').trim().split(/\r?\n/);

test('no two topics have the same label', () => {
  expect([...new Tally(topics.map(topicLabel))].filter(([, count]) => count > 1)).toEqual([]);
  expect(topicLabel('Home/Cooking/World_Cuisines/Asian')).toBe('Asian Cooking');
});

test('each fuller name is that of exactly one topic', () => {
  const endings = new Tally(topics.map((topic) => topic.split('/').slice(-2).join('/')));
  expect(Object.keys(FULLER_NAMES).filter((ending) => endings.of(ending) !== 1)).toEqual([]);
});
